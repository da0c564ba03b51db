// One loop for every player on the page. They share a budget, so that many of them cannot stall their host.

const BUDGET_MS = 10;

/** Does a display frame's work, and answers whether there is more to come. */
export type Turn = (elapsedMs: number, budgetMs: number) => boolean;

/** When each last had its turn. Whoever has waited longest comes first. */
const queue = new Map<Turn, number | undefined>();
let running = false;

export function wake(turn: Turn) {
  if (!queue.has(turn)) queue.set(turn, undefined);
  if (!running) requestAnimationFrame(tick);
  running = true;
}

function tick(now: number) {
  running = false;
  const deadline = performance.now() + BUDGET_MS;
  for (const [turn, last] of [...queue]) {
    queue.delete(turn);
    if (turn(now - (last ?? now), deadline - performance.now())) queue.set(turn, now);
    if (performance.now() > deadline) break;
  }
  const [next] = queue.keys();
  if (next) wake(next);
}
