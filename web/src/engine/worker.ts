// The engine and its drawing, off the page's thread: typing never waits for a replay.

import { expose } from "comlink";
import init, { type Backend, games, Playground } from "../../generated/eclplay";

/** The engine's methods that the page may call. */
export type Commands = Omit<Playground, "free" | "tick" | "attach" | symbol>;

let playground: Playground;
let awake = false;
let lastTick: number | undefined;

function tick(now: number) {
  const status = playground.tick(now - (lastTick ?? now));
  // On the same channel as the answers to commands, so that the page sees both in order.
  postMessage({ status });
  awake = !status.idle;
  lastTick = awake ? now : undefined;
  if (awake) requestAnimationFrame(tick);
}

function wake() {
  if (!awake) requestAnimationFrame(tick);
  awake = true;
}

const api = {
  async start() {
    await init();
    playground = new Playground();
    return games();
  },

  attach(canvas: OffscreenCanvas, backend?: Backend) {
    // Cancelling the loss of a context asks the browser to restore it.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { once: true });
    canvas.addEventListener("webglcontextrestored", () => api.attach(canvas, "webgl"), { once: true });
    wake();
    return playground.attach(canvas, backend);
  },

  command(name: keyof Commands, args: unknown[]): unknown {
    wake();
    return Reflect.apply(playground[name], playground, args);
  },
};

export type WorkerApi = typeof api;
expose(api);
