// What lies along the timeline, and how the run on it is being looked at.

import { computed, effect, signal } from "@preact/signals";
import type { Track } from "../engine/engine";
import { engine, status } from "./session";

export type Loop = [first: number, last: number];

const NEW_LOOP_FRAMES = 180;

export const track = signal<Track>();
export const loop = signal<Loop>();
export const comparing = signal(false);
export const fight = computed(() => status.value?.shown?.fight);

status.subscribe((now) => {
  if (now?.track || !now?.timeline) track.value = now?.track;
});

const phone = matchMedia("(pointer: coarse)").matches;
effect(() => void engine.value.call("setViewing", { loop: loop.value, comparing: comparing.value, phone }));

export function toggleComparing() {
  comparing.value = !comparing.value;
}

/** A new loop is a few seconds from the frame on show. */
export function toggleLoop() {
  if (loop.value) loop.value = undefined;
  else setLoopEnd(0);
}

/** Moves the first frame (0) or the last (1). The other end gives way if it has to. */
export function setLoopEnd(end: 0 | 1, frame = status.value?.timeline?.goal ?? 0) {
  const length = status.value?.timeline?.length ?? 1;
  const [first, last] = loop.value ?? [Infinity, -Infinity];
  if (end === 0) {
    const from = Math.max(0, Math.min(frame, length - 1));
    loop.value = [from, last > from ? last : Math.min(from + NEW_LOOP_FRAMES, length)];
  } else {
    const to = Math.max(frame, 1);
    loop.value = [first < to ? first : Math.max(to - NEW_LOOP_FRAMES, 0), to];
  }
}

export function endPhase() {
  engine.value.call("endPhase");
}
