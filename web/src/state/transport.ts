import { effect, signal } from "@preact/signals";
import type { Overlays } from "../engine/engine";
import { engine, playing } from "./session";

export const speed = signal(1);
/** Holding the slider holds the run. */
export const scrubbing = signal(false);
export const overlays = signal<Overlays>({ hitboxes: false, paths: false, grid: false });

effect(() => void engine.value.call("setSpeed", playing.value && !scrubbing.value ? speed.value : 0));
effect(() => void engine.value.call("setOverlays", overlays.value));

export function togglePlaying() {
  playing.value = !playing.value;
}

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
