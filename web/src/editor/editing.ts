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
  const line = context.lineAt(position, 1);
  const isFreshLine = context.simulatedBreak === line.from;
  const above = context.lineAt(isFreshLine ? line.from : Math.max(0, line.from - 1), -1);
  const steps = Number(/\{\s*$/.test(above.text)) - Number(/^\s*\}/.test(context.textAfterPos(line.from)));
  return Math.max(0, context.countColumn(above.text, above.text.search(/\S|$/)) + steps * context.unit);
});

export const editing = [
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
