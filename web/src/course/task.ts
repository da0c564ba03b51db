// Has the engine draw the open lesson's ghost, and check its task after each edit.

import { computed, effect, signal } from "@preact/signals";
import { type Project, project } from "../state/project";
import { build, buildIsCurrent, engine } from "../state/session";
import { type Lesson, lesson } from "./lessons";
import { markDone } from "./progress";

/** Half-typed text is not worth a verdict. */
const CHECK_DELAY_MS = 350;

interface Goal {
  label: string;
  isMet?: boolean;
  shortfall?: string;
}

const task = signal<{ of: Lesson; labels: string[] }>();
const verdict = signal<{ on: Lesson; files: Project["files"]; goals: Goal[] }>();

export const showsGhost = signal(true);

export const goals = computed<Goal[]>(() => {
  if (verdict.value && verdict.value.on === lesson.value) return verdict.value.goals;
  return task.value && task.value.of === lesson.value ? task.value.labels.map((label) => ({ label })) : [];
});

/** The goals that are shown were judged on an earlier text, or not at all. */
export const isChecking = computed(() => verdict.value?.files !== project.value.files);

effect(() => {
  const [open, current] = [lesson.value, engine.value];
  if (!open) return;
  showsGhost.value = open.front.ghost ?? true;
  current.call("setTask", open.front.game, open.solution, open.check ?? "").then((labels) => {
    task.value = { of: open, labels };
  });
});

effect(() => {
  const isShown = showsGhost.value && task.value !== undefined && task.value.of === lesson.value;
  engine.value.call("showGhost", isShown);
});

effect(() => {
  const [set, current] = [task.value, engine.value];
  if (!set || set.of !== lesson.value || !build.value || !buildIsCurrent.value) return;
  const { files } = project.peek();
  let isOutdated = false;

  // One goal at a time, so that the field is drawn in between.
  const timer = setTimeout(async () => {
    const checked: Goal[] = [];
    for (const [index, label] of set.labels.entries()) {
      const shortfall = await current.call("shortfall", index);
      if (isOutdated) return;
      checked.push({ label, isMet: !shortfall, shortfall });
    }
    verdict.value = { on: set.of, files, goals: checked };
    if (areAllMet(checked)) markDone(set.of);
  }, CHECK_DELAY_MS);

  return () => {
    isOutdated = true;
    clearTimeout(timer);
  };
});

export function areAllMet(all: Goal[]) {
  return all.length > 0 && all.every(({ isMet }) => isMet);
}
