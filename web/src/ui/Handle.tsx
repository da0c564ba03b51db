import type { ComponentChildren, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import type { Bounds } from "../engine/engine";
import { ARROWS, pointOnField } from "./pointing";

interface HandleProps {
  label: string;
  x: number;
  y: number;
  /** What its parent element shows. */
  bounds: Bounds;
  /** The least and the greatest x, where they are not those of `bounds`. */
  range?: [number, number];
  /** How far an arrow key moves it, without Shift and with it. */
  keySteps: [number, number];
  onDrag: (x: number, y: number) => void;
  onNudge: (right: number, down: number) => void;
  class: string;
  title: string;
  children: ComponentChildren;
}

/** A point that is dragged, or moved by the arrow keys. */
export function Handle({ label, x, y, bounds, range, keySteps, onDrag, onNudge, ...rest }: HandleProps) {
  const [least, greatest] = range ?? [bounds.left, bounds.left + bounds.width];

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    const field = event.currentTarget.parentElement;
    if (field && event.currentTarget.hasPointerCapture(event.pointerId)) onDrag(...pointOnField(event, field, bounds));
  }

  function nudge(event: TargetedKeyboardEvent<HTMLElement>) {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const distance = keySteps[event.shiftKey ? 1 : 0];
    onNudge(direction[0] * distance, direction[1] * distance);
  }

  return (
    <div
      {...rest}
      class={`handle ${rest.class}`}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={least}
      aria-valuemax={greatest}
      aria-valuenow={x}
      aria-valuetext={`x ${x}, y ${y}`}
      style={{ "--x": (x - bounds.left) / bounds.width, "--y": (y - bounds.top) / bounds.height }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
