// The code editor, bound to the open project. It is loaded apart, so that the field never waits for it.

import { Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { textOf } from "../state/files";
import { jump } from "../state/jump";
import { chosenFile, editFile, project } from "../state/project";
import { activeFile, buildIsCurrent, engine, entry, problems } from "../state/session";
import { toastMissing } from "../state/toasts";
import { debugging } from "./debugging";
import { editing } from "./editing";
import { highlighting, tokenizer } from "./highlight";
import { tweakableNumbers } from "./numbers";
import { problemNotes, showProblems } from "./problems";
import { onEdit, reload } from "./reload";
import "./styles";

const tokenize = computed(() => {
  const current = engine.value;
  return tokenizer((text) => current.call("highlight", text));
});

const guide = signal<typeof import("../guide/assist")>();
const assistance = new Compartment();
const NO_ASSISTANCE: [] = [];

/** Help comes after the first build, so that the first frame does not share the network with it. */
function loadGuide(view: EditorView, tools: HTMLElement) {
  effect(function () {
    if (!activeFile.value) return;
    this.dispose();
    import("../guide/assist").then(
      (loaded) => {
        loaded.mountTools(tools, view);
        guide.value = loaded;
      },
      () => toastMissing("Editor help"),
    );
  });
}

function stateFor(name: string, doc: string) {
  const saving = onEdit((text) => {
    // Half-typed text can move the entry point to another file, and the tab must not follow it.
    chosenFile.value = name;
    editFile(name, text);
  });
  const colours = highlighting((request) => tokenize.peek()(request));
  return EditorState.create({
    doc,
    extensions: [
      editing,
      colours,
      problemNotes,
      tweakableNumbers,
      debugging(name),
      assistance.of(NO_ASSISTANCE),
      saving,
    ],
  });
}

const AT_TOP = { y: "start", yMargin: 64 } as const;

/** A mod opens at the sub that is playing. An example or a lesson is read from its title down. */
function firstSight(name: string, text: string) {
  const { file, span } = entry.peek() ?? {};
  return file === name && span && !project.peek().example && !project.peek().lesson
    ? Math.min(span.from, text.length)
    : 0;
}

export function mountEditor(parent: HTMLElement, tools: HTMLElement) {
  const view = new EditorView({ parent });
  loadGuide(view, tools);
  /** Each tab keeps its own undo history, selection and scroll position. */
  const hiddenTabs = new Map<string, { state: EditorState; scroll: ReturnType<EditorView["scrollSnapshot"]> }>();
  let shownTab = "";

  effect(() => {
    const file = activeFile.value;
    // Until the engine has read a new project, the text on show belongs to the old one.
    view.dom.inert = !file;
    if (!file) return;

    const tab = `${project.peek().id}/${file.name}`;
    const text = textOf(file);
    if (tab === shownTab) {
      // Until it is built, a file that was replaced has no text.
      if (buildIsCurrent.value) reload(view, text);
    } else {
      hiddenTabs.set(shownTab, { state: view.state, scroll: view.scrollSnapshot() });
      shownTab = tab;
      const kept = hiddenTabs.get(tab);
      const resumed = kept?.state.doc.toString() === text ? kept : undefined;
      view.setState(resumed?.state ?? stateFor(file.name, text));
      view.dispatch({ effects: resumed?.scroll ?? EditorView.scrollIntoView(firstSight(file.name, text), AT_TOP) });
    }

    if (guide.value && assistance.get(view.state) === NO_ASSISTANCE)
      view.dispatch({ effects: assistance.reconfigure(guide.value.assistance(file.name)) });

    if (!buildIsCurrent.value) return;
    const inFile = problems.value.filter((problem) => problem.file === file.name);
    view.dispatch(showProblems(view.state, inFile));

    const target = jump.value;
    if (target?.file !== file.name) return;
    const anchor = Math.min(target.offset, view.state.doc.length);
    const placing = target.focus ? ({ y: "center" } as const) : AT_TOP;
    if (target.focus) view.focus();
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, placing) });
    untracked(() => {
      jump.value = undefined;
    });
  });
}
