import { isolateHistory } from "@codemirror/commands";
import { ChangeSet, type EditorState, Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { batch, useSignal } from "@preact/signals";
import { textOf } from "../state/files";
import { editFile, project } from "../state/project";
import { build } from "../state/session";
import { toast } from "../state/toasts";
import { Prose, withoutBackticks } from "../ui/Prose";
import { ask, type FileEdits, fileName } from "./guide";
import { closeSheet, openSheet } from "./sheet";

export async function rename(view: EditorView) {
  const { state } = view;
  const found = await ask(state, "rename", state.selection.main.head);
  if (found?.refusal) toast(withoutBackticks(found.refusal));
  else if (found) openSheet(view, { title: "Rename", body: <Form view={view} state={state} old={found.name} /> });
}

function Form({ view, state, old }: { view: EditorView; state: EditorState; old: string }) {
  const refusal = useSignal<string>();
  const name = useSignal(old);

  async function onSubmit(event: Event) {
    event.preventDefault();
    const { files } = project.peek();
    const renaming = await ask(state, "rename", state.selection.main.head, name.value.trim());
    refusal.value = renaming?.refusal;
    if (!renaming || renaming.refusal || project.peek().files !== files) return;
    closeSheet();
    apply(view, renaming.files);
    view.focus();
  }

  return (
    <>
      <form onSubmit={onSubmit}>
        <input
          class="text-box"
          aria-label="New name"
          value={name}
          autocapitalize="off"
          spellcheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
        <button type="submit" class="button outlined">
          Rename
        </button>
      </form>
      <p class="remark refusal" role="alert">
        <Prose text={refusal.value ?? ""} />
      </p>
    </>
  );
}

function textNamed(name: string) {
  const file = build.peek()?.files.find((it) => it.name === name);
  return file ? textOf(file) : "";
}

/** The editor's own Undo reaches only the file on show, so a change to others comes with one of its own. */
function apply(view: EditorView, files: FileEdits[]) {
  const before = files.map(({ file }) => [file, textNamed(file)] as const);
  const shown = view.state.facet(fileName);
  batch(() => {
    for (const { file, edits } of files) {
      if (file === shown) view.dispatch({ changes: edits, annotations: isolateHistory.of("full") });
      else {
        const text = Text.of(textNamed(file).split(/\r\n?|\n/));
        editFile(file, ChangeSet.of(edits, text.length).apply(text).toString());
      }
    }
  });
  if (files.every(({ file }) => file === shown)) return;

  const after = project.peek().files;
  function run() {
    if (project.peek().files !== after) toast("The files have changed since. Rename it back instead.");
    else batch(() => before.map(([file, text]) => editFile(file, text)));
  }
  toast(`Renamed in ${files.length} files.`, { action: { label: "Undo", run } });
}
