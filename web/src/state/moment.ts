// What decides the picture besides a project's files and setup: the recorded input, the frame and the view.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Bundle, Recording } from "../engine/engine";
import { type Moment, type Project, project } from "./project";
import { build, engine, handedOver, status } from "./session";
import { comparing, loop } from "./timeline";
import { overlays, speed } from "./transport";

/** By project, the last that was seen. A closing page has no time to ask the engine. */
const moments = new Map<number, Moment>();
/** The open project's input, as the engine last reported it. */
export const recording = signal<Recording>();

export function momentOf({ id, moment }: Project): Moment {
  return { ...moment, ...moments.get(id) };
}

/** The open project as it is now, for a link, a project file or an export. */
export async function openBundle(): Promise<Bundle> {
  const open = project.peek();
  // While it plays, the engine's reports lag a little.
  if (build.peek() && status.peek()?.timeline) note(open.id, { recording: await engine.peek().call("recording") });
  return { title: open.title, files: open.files, setup: build.peek()?.setup ?? open.setup, ...momentOf(open) };
}

function note(id: number, change: Moment) {
  moments.set(id, { ...moments.get(id), ...change });
}

handedOver.subscribe((given) => {
  if (!given) return;
  const { recording, view } = given.frame === undefined ? (given.to.moment ?? {}) : momentOf(given.to);
  const frame = given.frame ?? view?.frame;
  if (recording) engine.peek().call("setRecording", recording);
  if (frame) engine.peek().call("seek", frame);
});

status.subscribe((now) => {
  if (!now?.recording || !build.peek()) return;
  note(project.peek().id, { recording: now.recording });
  recording.value = now.recording;
});

effect(() => {
  const frame = status.value?.timeline?.goal;
  const view = { ...overlays.value, frame, loop: loop.value, speed: speed.value, comparing: comparing.value };
  if (build.peek() && frame !== undefined) note(project.peek().id, { view });
});

computed(() => project.value.id).subscribe(() => {
  const { view } = project.peek().moment ?? {};
  batch(() => {
    loop.value = view?.loop;
    if (!view) return;
    const { hitboxes = false, paths = false, grid = false, forecast = false } = view;
    overlays.value = { hitboxes, paths, grid, forecast };
    speed.value = view.speed ?? 1;
    comparing.value = view.comparing ?? false;
  });
});
