// Marks what the debugger knows of each line, and tells it where the cursor is.

import { ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { computed, effect } from "@preact/signals";
import type { SourceLine } from "../engine/engine";
import { breakpoints, cursor, editorHasFocus, lineToShow, problemOf, report } from "../state/debug";
import { buildIsCurrent } from "../state/session";
import { breakpointGutter } from "./breakpoints";
import { type Mark, markedLines, putCursor, scrollToCursor, setMarks } from "./lines";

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
