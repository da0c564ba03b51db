// Marks whole lines and goes to them, for any debugger.

import { RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";
import "./lines.css";

/** A line's number, and the class that it and its gutter get. */
export type Mark = [number, string];

class ClassMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: ClassMarker) {
    return other.elementClass === this.elementClass;
  }
}

export const setMarks = StateEffect.define<Mark[]>();

function rangesOf(marks: Mark[], doc: Text) {
  const placed = marks
    .filter(([line]) => line <= doc.lines)
    .map(([line, name]) => [doc.line(line).from, name] as const);
  const lines = placed.map(([at, name]) => Decoration.line({ class: name }).range(at));
  const gutter = placed.map(([at, name]) => new ClassMarker(name).range(at));
  return { lines: Decoration.set(lines, true), gutter: RangeSet.of(gutter, true) };
}

export const markedLines = StateField.define({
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

export function putCursor(view: EditorView, line: number) {
  const { from, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from + text.search(/\S|$/) } });
}

export function scrollToCursor(view: EditorView) {
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { from, top, height } = view.lineBlockAt(view.state.selection.main.head);
  if (top > scrollTop + height && top + 3 * height < scrollTop + clientHeight) return;
  view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start", yMargin: clientHeight / 3 }) });
}
