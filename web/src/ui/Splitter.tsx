import type { Signal } from "@preact/signals";
import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { USUAL_EDITOR_SHARE } from "../state/layout";

const NARROWEST = 20;
const WIDEST = 70;
const KEY_STEP = 2;

/** Sets the share, in percent, of the panel on its left. Pushed far enough, it folds that panel away. */
export function Splitter({ label, share }: { label: string; share: Signal<number> }) {
  function set(percent: number) {
    share.value = percent < NARROWEST / 2 ? 0 : Math.min(Math.max(percent, NARROWEST), WIDEST);
  }

  const toggle = () => set(share.value === 0 ? USUAL_EDITOR_SHARE : 0);

  function drag({ currentTarget: handle, pointerId, clientX }: TargetedPointerEvent<HTMLElement>) {
    const whole = handle.parentElement?.getBoundingClientRect();
    if (whole && handle.hasPointerCapture(pointerId)) set(((clientX - whole.left) / whole.width) * 100);
  }

  function onKeyDown({ key }: TargetedKeyboardEvent<HTMLElement>) {
    if (key === "ArrowLeft") set(share.value - KEY_STEP);
    if (key === "ArrowRight") set(Math.max(share.value + KEY_STEP, NARROWEST));
    if (key === "Enter") toggle();
  }

  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={Math.round(share.value)}
      aria-valuemax={WIDEST}
      title="Drag to resize; double-click to fold"
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onDblClick={toggle}
      onKeyDown={onKeyDown}
    />
  );
}
