// The playground's editor, bound to an assembly text.

import { EditorView } from "@codemirror/view";
import { computed, type ReadonlySignal } from "@preact/signals";
import { editing } from "../editor/editing";
import { highlighting, tokenizer } from "../editor/highlight";
import { type Mark, markedLines, putCursor, scrollToCursor, setMarks } from "../editor/lines";
import { problemNotes, showProblems } from "../editor/problems";
import { onEdit, reload } from "../editor/reload";
import "../editor/styles";
import { breakpoints } from "./breakpoints";
import { ask } from "./machine";
import { builtSource, edit, script } from "./script";
import { breakpointLines, lineToShow, report } from "./session";

/** Lines of the last report mean nothing in a text that has changed since. */
const currentReport = computed(() => (builtSource.value === script.value?.source ? report.value : undefined));

// As text, so that a report with the same marks or problems changes nothing.
const marks = computed(() => {
  const { stale, lit = [], stop } = currentReport.value ?? {};
  const all = [...lit.map((line): Mark => [line, "line-ran"]), ...(stop ? [[stop.line, "line-stopped"]] : [])];
  return JSON.stringify([...(stale ? [] : all), ...breakpointLines.value.map((line) => [line, "breakpoint"])]);
});
const problems = computed(() => currentReport.value && JSON.stringify(currentReport.value.problems));
const stopLine = computed(() => (report.value?.stale ? undefined : report.value?.stop?.line));
const source = computed(() => script.value?.source);

export function mountEditor(parent: HTMLElement) {
  const colours = highlighting(tokenizer((text) => ask((api) => api.highlight(text))));
  const extensions = [editing, colours, problemNotes, markedLines, breakpoints, onEdit(edit)];
  const view = new EditorView({ parent, doc: source.peek(), extensions });

  // Signals may change while the editor is updating, when it cannot be told anything.
  const follow = <T>(value: ReadonlySignal<T>, run: (now: T) => void) =>
    value.subscribe(() => queueMicrotask(() => run(value.peek())));
  follow(source, (text = "") => reload(view, text));
  follow(marks, (now) => view.dispatch({ effects: setMarks.of(JSON.parse(now)) }));
  follow(problems, (now) => now && view.dispatch(showProblems(view.state, JSON.parse(now))));
  follow(stopLine, (line) => {
    // A half-typed text often faults, and the cursor must stay where the typing is.
    const isFault = report.peek()?.problems.some(({ severity }) => severity === "error");
    if (line && !(isFault && view.hasFocus)) goTo(line);
  });
  follow(lineToShow, (target) => {
    if (target?.focus) view.focus();
    if (target) goTo(target.line);
  });

  function goTo(line: number) {
    putCursor(view, line);
    requestAnimationFrame(() => scrollToCursor(view));
  }
}
