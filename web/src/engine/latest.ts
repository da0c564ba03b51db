/** Runs `task` on one input at a time. Of the inputs that arrive meanwhile, only the last is kept. */
export function latestOnly<Input>(task: (input: Input) => Promise<void>) {
  let waiting: [Input] | undefined;
  let busy = false;

  return async (input: Input) => {
    waiting = [input];
    if (busy) return;
    busy = true;
    while (waiting) {
      const [next] = waiting;
      waiting = undefined;
      await task(next);
    }
    busy = false;
  };
}
