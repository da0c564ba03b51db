import { batch, signal } from "@preact/signals";
import { chosenFile } from "./project";

interface Jump {
  file: string;
  offset: number;
  /** Whether the user means to type there, or only to see it. */
  focus: boolean;
}

/** A place that the editor should go to. It clears this when it has. */
export const jump = signal<Jump>();

export function jumpTo(target: Jump) {
  batch(() => {
    chosenFile.value = target.file;
    jump.value = target;
  });
}
