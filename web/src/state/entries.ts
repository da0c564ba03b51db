// Choosing where the run starts.

import { signal } from "@preact/signals";
import type { Entry } from "../engine/engine";
import { jumpTo } from "./jump";
import { changeSetup } from "./project";

/** The id of the project that has just been opened, until the user picks a start or declines to. */
export const offersCardsOf = signal<number>();

/** Also shows its code, and moves to a difficulty that has it. */
export function startAt({ id, nearestDifficulty, restriction, file, span }: Entry) {
  offersCardsOf.value = undefined;
  changeSetup({ entry: id, ...(restriction && { difficulty: nearestDifficulty }) });
  if (span) jumpTo({ file, offset: span.from, focus: false });
}

export function byStage(entries: Entry[]) {
  return [...Map.groupBy(entries, ({ stageFile }) => stageFile)];
}
