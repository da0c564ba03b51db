import { effect, signal } from "@preact/signals";
import type { Overlays } from "../engine/engine";
import { project } from "./project";
import { build, engine, playing } from "./session";

export const speed = signal(1);
/** The slider's length when it was grabbed. Holding it holds the run, and keeps it from growing under the hand. */
export const heldLength = signal<number>();
export const overlays = signal<Overlays>({ hitboxes: false, paths: false, grid: false, forecast: false });

// A worker may go on being given frames when its tab is hidden.
const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  isHidden.value = document.hidden;
});

effect(() => {
  const isRunning = playing.value && heldLength.value === undefined && !isHidden.value;
  engine.value.call("setSpeed", isRunning ? speed.value : 0);
});
effect(() => void engine.value.call("setOverlays", overlays.value));

// Frame 0 is an empty field, so a page that opens paused goes to a frame that is worth looking at.
const STILL_FRAME = 300;
const stopWaiting = effect(() => {
  if (!build.value?.files.length) return;
  if (!playing.peek() && project.peek().example) seek(STILL_FRAME);
  stopWaiting();
});

export function step(frames: number) {
  playing.value = false;
  engine.value.call("step", frames);
}

export function seek(frame: number) {
  engine.value.call("seek", frame);
}

export function restart() {
  engine.value.call("restart");
}

export function toggleOverlay(name: keyof Overlays) {
  overlays.value = { ...overlays.value, [name]: !overlays.value[name] };
}
