import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";

/** A component that is downloaded when it is first drawn. If `load` fails, it says so and answers nothing. */
export function onDemand(load: () => Promise<ComponentType | undefined>) {
  const loaded = signal<ComponentType>();
  return () => {
    useEffect(() => void load().then((component) => (loaded.value = component)), []);
    return loaded.value && <loaded.value />;
  };
}
