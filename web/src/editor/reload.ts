// Text that was changed outside the editor.

import { isolateHistory } from "@codemirror/commands";
import type { Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

export const isReload = (transaction: Transaction) => transaction.isUserEvent("reload");

/** Tells of each change that is not a reload. */
export const onEdit = (run: (text: string) => void) =>
  EditorView.updateListener.of(({ docChanged, state, transactions }) => {
    if (docChanged && !transactions.some(isReload)) run(state.doc.toString());
  });

/** Replaces only the part that differs, so the cursor and the scroll stay, and Undo brings the old text back. */
export function reload(view: EditorView, text: string) {
  const old = view.state.doc.toString();
  if (text === old) return;
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
  view.dispatch({ changes, userEvent: "reload", annotations: isolateHistory.of("full") });
}
