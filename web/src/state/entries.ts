// Choosing where the run starts.

import type { Entry } from "../engine/engine";
import { jumpTo } from "./jump";
import { changeSetup } from "./project";

/** Also shows its code, and moves to a difficulty that has it. */
export function startAt({ id, nearestDifficulty, restriction, file, span }: Entry) {
  changeSetup({ entry: id, ...(restriction && { difficulty: nearestDifficulty }) });
  if (span) jumpTo({ file, offset: span.from, focus: false });
}

export function byStage(entries: Entry[]) {
  return [...Map.groupBy(entries, ({ stageFile }) => stageFile)];
}
