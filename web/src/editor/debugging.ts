// Marks what the debugger knows of each line, and tells it where the cursor is.

import { RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { computed, effect } from "@preact/signals";
import type { SourceLine } from "../engine/engine";
import { breakpoints, cursor, editorHasFocus, lineToShow, problemOf, report } from "../state/debug";
import { buildIsCurrent } from "../state/session";
import { breakpointGutter } from "./breakpoints";

/** A line's number, and the class that it and its gutter get. */
type Mark = [number, string];

class ClassMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: ClassMarker) {
    return other.elementClass === this.elementClass;
  }
}

const setMarks = StateEffect.define<Mark[]>();

function rangesOf(marks: Mark[], doc: Text) {
  const placed = marks
    .filter(([line]) => line <= doc.lines)
    .map(([line, name]) => [doc.line(line).from, name] as const);
  const lines = placed.map(([at, name]) => Decoration.line({ class: name }).range(at));
  const gutter = placed.map(([at, name]) => new ClassMarker(name).range(at));
  return { lines: Decoration.set(lines, true), gutter: RangeSet.of(gutter, true) };
}

const markedLines = StateField.define({
  create: ({ doc }) => rangesOf([], doc),
  update({ lines, gutter }, { effects, changes, newDoc }) {
    const marks = effects.find((it) => it.is(setMarks))?.value;
    return marks ? rangesOf(marks, newDoc) : { lines: lines.map(changes), gutter: gutter.map(changes) };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ lines }) => lines),
    gutterLineClass.from(field, ({ gutter }) => gutter),
  ],
});

function marksIn(file: string): Mark[] {
  const mark = (name: string, lines: (SourceLine | undefined)[] = []) =>
    lines.flatMap((it): Mark[] => (it?.file === file ? [[it.line, name]] : []));
  const { stop, lit, unreached, selection } = (buildIsCurrent.value && report.value) || {};
  const [origin] = selection?.calls ?? [];
  const unreachedLines = new Set(mark("", unreached).map(([line]) => line));
  const firstUnreached = unreached?.filter(({ line }) => !unreachedLines.has(line - 1));
  return [
    ...mark("line-ran", lit),
    ...mark("line-unreached", unreached),
    ...mark("line-first-unreached", firstUnreached),
    ...mark("line-origin", [origin, origin?.inlined]),
    ...mark("line-stopped", [stop, stop?.inlined]),
    ...breakpoints.value.flatMap((it) => {
      const kind = !it.enabled || problemOf(it) ? "inactive" : it.condition.trim() ? "conditional" : "";
      return mark(`breakpoint ${kind}`, [it]);
    }),
  ];
}

function putCursor(view: EditorView, line: number) {
  const { from, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from + text.search(/\S|$/) } });
}

function scrollToCursor(view: EditorView) {
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { from, top, height } = view.lineBlockAt(view.state.selection.main.head);
  if (top > scrollTop + height && top + 3 * height < scrollTop + clientHeight) return;
  view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start", yMargin: clientHeight / 3 }) });
}

export function debugging(file: string) {
  const plugin = ViewPlugin.define((view) => {
    let isShown = true;
    // Signals may change while the editor is updating, when it cannot be told anything.
    const soon = (task: () => void) => queueMicrotask(() => isShown && task());
    // As text, so that a report with the same marks changes nothing.
    const marks = computed(() => JSON.stringify(marksIn(file)));
    const stops = [
      marks.subscribe(() => soon(() => view.dispatch({ effects: setMarks.of(JSON.parse(marks.peek())) }))),
      effect(() => {
        const target = lineToShow.value;
        if (target?.file !== file) return;
        soon(() => {
          lineToShow.value = undefined;
          putCursor(view, target.line);
          // The inspector may be opening, and taking room from the editor.
          requestAnimationFrame(() => isShown && scrollToCursor(view));
        });
      }),
    ];

    return {
      update({ selectionSet, docChanged, focusChanged, state }: ViewUpdate) {
        if (focusChanged) editorHasFocus.value = view.hasFocus;
        if (!selectionSet && !docChanged && !(focusChanged && view.hasFocus)) return;
        const line = state.doc.lineAt(state.selection.main.head).number;
        if (cursor.peek()?.file !== file || cursor.peek()?.line !== line) cursor.value = { file, line };
      },
      destroy() {
        isShown = false;
        for (const stop of stops) stop();
        cursor.value = undefined;
      },
    };
  });
  return [markedLines, plugin, breakpointGutter(file)];
}
