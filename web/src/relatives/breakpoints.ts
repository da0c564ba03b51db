// Breakpoints that are set from the gutter, and move with the text.

import { EditorView, keymap } from "@codemirror/view";
import { followLine, onLineNumberClick } from "../editor/gutter";
import { isReload } from "../editor/reload";
import { breakpointLines } from "./session";

function toggle(line: number) {
  const all = breakpointLines.peek();
  breakpointLines.value = all.includes(line) ? all.filter((other) => other !== line) : [...all, line];
  return true;
}

export const breakpoints = [
  onLineNumberClick(toggle),
  keymap.of([{ key: "F9", run: ({ state }) => toggle(state.doc.lineAt(state.selection.main.head).number) }]),
  EditorView.updateListener.of(({ docChanged, transactions, startState, state, changes }) => {
    if (!docChanged) return;
    const kept = transactions.some(isReload) ? [] : breakpointLines.peek();
    const moved = kept.flatMap((line) => followLine(line, startState.doc, state.doc, changes) ?? []);
    breakpointLines.value = [...new Set(moved)];
  }),
];
