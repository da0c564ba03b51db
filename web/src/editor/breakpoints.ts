// Sets breakpoints from the gutter, and keeps each on its line as the text changes.

import { ChangeSet, type Text } from "@codemirror/state";
import { ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { breakpoints, setBreakpoints, toggleBreakpoint } from "../state/debug";
import { project } from "../state/project";
import { followLine, onLineNumberClick } from "./gutter";

function followAll(file: string, before: Text, after: Text, changes: ChangeSet) {
  const all = breakpoints.peek();
  const taken = new Set<number>();
  const moved = all.flatMap((it) => {
    if (it.file !== file) return [it];
    const line = followLine(it.line, before, after, changes);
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

  return [follower, onLineNumberClick((line) => toggleBreakpoint({ file, line }))];
}
