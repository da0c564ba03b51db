// Sets breakpoints from the gutter, and keeps each on its line as the text changes.

import { ChangeSet, type Text } from "@codemirror/state";
import { type BlockInfo, type EditorView, lineNumbers, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { breakpoints, setBreakpoints, toggleBreakpoint } from "../state/debug";
import { project } from "../state/project";

/** The number that a line has after a change, unless it is gone. */
function follow(number: number, before: Text, after: Text, changes: ChangeSet) {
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

function followAll(file: string, before: Text, after: Text, changes: ChangeSet) {
  const all = breakpoints.peek();
  const taken = new Set<number>();
  const moved = all.flatMap((it) => {
    if (it.file !== file) return [it];
    const line = follow(it.line, before, after, changes);
    if (line === undefined || taken.has(line)) return [];
    taken.add(line);
    return [line === it.line ? it : { ...it, line }];
  });
  if (all.some((it, index) => it !== moved[index])) setBreakpoints(moved);
}

/** By project and file, to follow a text that is replaced from outside the editor. */
const lastSeen = new Map<string, Text>();

export function breakpointGutter(file: string) {
  const key = `${project.peek().id}/${file}`;
  const follower = ViewPlugin.define(({ state: { doc } }) => {
    const before = lastSeen.get(key);
    if (before && !before.eq(doc)) {
      followAll(file, before, doc, ChangeSet.of({ from: 0, to: before.length, insert: doc }, before.length));
    }
    lastSeen.set(key, doc);
    return {
      update({ docChanged, startState, state, changes }: ViewUpdate) {
        if (docChanged) followAll(file, startState.doc, state.doc, changes);
        lastSeen.set(key, state.doc);
      },
    };
  });

  function click(view: EditorView, { from }: BlockInfo) {
    toggleBreakpoint({ file, line: view.state.doc.lineAt(from).number });
    return true;
  }
  return [follower, lineNumbers({ domEventHandlers: { click } })];
}
