// The npm package's API. It is a promise to its users: add to it sparingly, and take nothing away.

import { Pattern } from "../../generated/library";
import { openProject, wholeNumber } from "./library";
import type { Input, Run, Settings } from "./types.js";

export type * from "./types.js";

/** The bytes of the `.ecl` file in which a run would start. It rejects with the first error. */
export async function compile(input: Input, settings?: Settings): Promise<Uint8Array> {
  const project = await openProject(input, settings);
  const bytes = project.binary();
  project.free();
  return bytes;
}

/** A run at frame 0. It rejects with the first error. */
export async function play(input: Input, settings?: Settings): Promise<Run> {
  const pattern = new Pattern(await openProject(input, settings));

  function seek(frame: number) {
    pattern.seek(wholeNumber("the frame", frame));
    pattern.catchUp(Infinity);
    if (pattern.error) throw new Error(pattern.error);
  }

  return {
    get frame() {
      return pattern.frame;
    },
    get ended() {
      return pattern.ended;
    },
    step: (frames = 1) => seek(pattern.frame + wholeNumber("the number of frames", frames)),
    seek,
    bullets: () => pattern.bullets(),
    movePlayer: (x, y) => pattern.movePlayer(x, y),
    draw(width = 384) {
      const data = pattern.draw(wholeNumber("the width", width)) as Uint8ClampedArray<ArrayBuffer>;
      return { width, height: data.length / 4 / width, data };
    },
  };
}
