import type { Bounds } from "../engine/engine";

/** Where a pointer is, in the field's own units. */
export function pointOnField({ clientX, clientY }: MouseEvent, field: Element, bounds: Bounds): [number, number] {
  const box = field.getBoundingClientRect();
  return [
    bounds.left + ((clientX - box.left) / box.width) * bounds.width,
    bounds.top + ((clientY - box.top) / box.height) * bounds.height,
  ];
}
