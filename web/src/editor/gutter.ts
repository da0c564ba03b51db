// What any editor's breakpoints need: a click on a line's number, and a way to stay on a line as the text changes.

import type { ChangeSet, Text } from "@codemirror/state";
import { type BlockInfo, type EditorView, lineNumbers } from "@codemirror/view";

export function onLineNumberClick(run: (line: number) => void) {
  function click(view: EditorView, { from }: BlockInfo) {
    run(view.state.doc.lineAt(from).number);
    return true;
  }
  return lineNumbers({ domEventHandlers: { click } });
}

/** The number that a line has after a change, unless it is gone. */
export function followLine(number: number, before: Text, after: Text, changes: ChangeSet) {
  if (number > before.lines) return undefined;
  const { from, to, text } = before.line(number);
  const start = from + text.search(/\S|$/);
  let replacement: [number, number] | undefined;
  changes.iterChangedRanges((oldFrom, oldTo, newFrom, newTo) => {
    if (oldFrom <= start && to <= oldTo && oldFrom < oldTo) replacement = [newFrom, newTo];
  });
  if (!replacement) return after.lineAt(changes.mapPos(start, 1)).number;

  // Moving a line and pasting over it both delete it, and put it back somewhere among the new text.
  const copies: number[] = [];
  changes.iterChangedRanges((_from, _to, newFrom, newTo) => {
    for (let line = after.lineAt(newFrom).number; newFrom < newTo && line <= after.lineAt(newTo).number; line++) {
      if (after.line(line).text.trim() === text.trim()) copies.push(line);
    }
  });
  if (before.lines === after.lines && copies.length === 0) copies.push(number);
  return copies.sort((a, b) => Math.abs(a - number) - Math.abs(b - number))[0];
}
