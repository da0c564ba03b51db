// What the user has asked of the debugger, and what it answers. The engine does all of the working out.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Breakpoint, Motion, Report, SourceLine } from "../engine/engine";
import { viewing } from "./address";
import { chosenFile, project } from "./project";
import { build, engine, playing, status } from "./session";

export const inspecting = signal(false);
export const report = signal<Report>();

/** The editor's cursor, once the user has put it somewhere. */
export const cursor = signal<SourceLine>();
export const editorHasFocus = signal(false);
/** A line that the editor should show and put its cursor on. It clears this when it has. */
export const lineToShow = signal<SourceLine>();

export interface UserBreakpoint extends Breakpoint {
  id: number;
  enabled: boolean;
}

const breakpointsByProject = signal(new Map<number, UserBreakpoint[]>());
const projectId = computed(() => project.value.id);
export const breakpoints = computed(() => breakpointsByProject.value.get(projectId.value) ?? []);
const enabledBreakpoints = computed(() => breakpoints.value.filter(({ enabled }) => enabled));
let breakpointsMade = 0;

export function setBreakpoints(all: UserBreakpoint[]) {
  const sorted = all.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  breakpointsByProject.value = new Map(breakpointsByProject.value).set(projectId.value, sorted);
}

export function breakpointAt({ file, line }: SourceLine) {
  return breakpoints.value.find((it) => it.file === file && it.line === line);
}

export function toggleBreakpoint({ file, line }: SourceLine) {
  const there = breakpointAt({ file, line });
  const others = breakpoints.value.filter((it) => it !== there);
  setBreakpoints(there ? others : [...others, { id: ++breakpointsMade, file, line, condition: "", enabled: true }]);
}

export function changeBreakpoint(id: number, change: Partial<UserBreakpoint>) {
  setBreakpoints(breakpoints.value.map((it) => (it.id === id ? { ...it, ...change } : it)));
}

/** Why it cannot stop the run. */
export function problemOf(breakpoint: UserBreakpoint) {
  return report.value?.breakpointProblems[enabledBreakpoints.value.indexOf(breakpoint)];
}

export function toggleInspector() {
  inspecting.value = !inspecting.value;
  if (!inspecting.value) deselect();
}

function pauseToInspect() {
  batch(() => {
    playing.value = false;
    inspecting.value = true;
  });
}

export function go(motion: Motion) {
  pauseToInspect();
  engine.value.call("go", motion);
}

export async function select(how: "selectAt" | "selectTowards", x: number, y: number) {
  if (await engine.value.call(how, x, y)) pauseToInspect();
}

export function deselect() {
  engine.value.call("deselect");
}

export function showLine({ file, line }: SourceLine) {
  // The engine has scripts of its own, which stand in for the game's.
  if (!build.peek()?.files.some(({ name }) => name === file)) return;
  batch(() => {
    chosenFile.value = file;
    lineToShow.value = { file, line };
  });
}

// A cursor that was left in the editor must not dim the field for ever.
const activeCursor = computed(() => (inspecting.value || editorHasFocus.value ? cursor.value : undefined));

effect(() => void engine.value.call("setInspecting", inspecting.value));
effect(() => void engine.value.call("setCursor", activeCursor.value));
effect(() => void engine.value.call("setBreakpoints", enabledBreakpoints.value));

// Someone who was sent a link sees only the field, until they ask for more.
inspecting.subscribe((isOpen) => {
  if (isOpen) viewing.value = false;
});
viewing.subscribe((isViewing) => {
  if (isViewing) inspecting.value = false;
});

projectId.subscribe(() => {
  cursor.value = undefined;
});

status.subscribe((next) => {
  if (next?.hitBreakpoint) pauseToInspect();
  if (!next?.debug) return;
  const [before, { stop, moment, selection }] = [report.peek(), next.debug];
  report.value = next.debug;
  const [origin] = selection?.calls ?? [];
  if (stop && moment !== before?.moment) showLine(stop);
  else if (origin && selection?.id !== before?.selection?.id) showLine(origin);
});
