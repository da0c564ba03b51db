// How the editor behaves, whatever file it shows.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentService, indentUnit } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";

/** Follows the line above: one step in after an opening brace, one step out at a closing one. */
const braceIndentation = indentService.of((context, position) => {
  const { doc } = context.state;
  const start = context.lineAt(position, 1).from;
  // When Enter is pressed, the line above is still joined to this one.
  const end = context.simulatedBreak === start ? start : Math.max(0, start - 1);
  const above = doc.sliceString(doc.lineAt(end).from, end);
  const steps = Number(/\{\s*$/.test(above)) - Number(/^\s*\}/.test(context.textAfterPos(start)));
  return Math.max(0, context.countColumn(above, above.search(/\S|$/)) + steps * context.unit);
});

/** CodeMirror would scroll the page too, which on a phone takes the field out of sight. */
const scrollAloneUnlessTyping = EditorView.scrollHandler.of((view, { head }, { yMargin }) => {
  if (view.dom.contains(document.activeElement)) return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - yMargin;
  return true;
});

export const editing = [
  scrollAloneUnlessTyping,
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  drawSelection(),
  history(),
  search({ top: true }),
  bracketMatching(),
  closeBrackets(),
  indentUnit.of("    "),
  braceIndentation,
  indentOnInput(),
  EditorState.allowMultipleSelections.of(true),
  EditorState.languageData.of(() => [
    { commentTokens: { line: "//", block: { open: "/*", close: "*/" } }, indentOnInput: /^\s*\}$/ },
  ]),
  EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
  keymap.of([
    // The page plays and pauses on this key.
    { key: "Mod-Enter", run: () => true },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
];
