// How long the real page takes to answer, from the input event until the engine says that the frame is drawn.

import { inRepository } from "../tests/browser/browser.js";

const LAST_FRAME = 3600;
const FRAME_MS = 1000 / 60;
const TRIES = 21;

/** Runs in the page. `awaited` is given each status that the engine sends, until it answers true. */
function spyOnEngine() {
  let [began, awaited] = [0, undefined];
  function begin({ type, target }) {
    if (type === "keydown" || target.type === "range") began = performance.now();
  }
  for (const type of ["keydown", "input"]) addEventListener(type, begin, true);
  globalThis.timeUntil = (isDone) => {
    globalThis.timing = new Promise((resolve) => {
      awaited = (status) => isDone(status) && resolve(performance.now() - began);
    });
  };
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data: { status } }) => {
        if (!status) return;
        globalThis.isIdle = status.idle;
        awaited?.(status);
      });
    }
  };
}

function summarise(samples) {
  const sorted = samples.toSorted((a, b) => a.ms - b.ms);
  const { ms } = sorted[sorted.length >> 1];
  const multiples = samples.map(({ ms, frame }) => (frame * FRAME_MS) / ms).sort((a, b) => a - b);
  return {
    "median ms": ms,
    "best ms": sorted[0].ms,
    "worst ms": sorted.at(-1).ms,
    "display frames": ms / FRAME_MS,
    "× real time": multiples[multiples.length >> 1],
  };
}

export async function timeLatencies({ browser, url }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await page.addInitScript(spyOnEngine);
  await page.goto(url);
  await page.getByText("frame 300", { exact: true }).waitFor();
  await page.getByLabel("Open", { exact: true }).setInputFiles(inRepository("bench/th16/bullets_at_cap.tecl"));
  const editor = page.getByRole("textbox", { name: "Source" });
  await editor.getByText("// Benchmark").waitFor();

  const settle = () => page.waitForFunction(() => globalThis.isIdle, null, { polling: 200 });
  async function seek(frame) {
    await settle();
    await page.evaluate((frame) => timeUntil(({ shown }) => shown?.frame === frame), frame);
    await page.getByRole("slider", { name: "Frame" }).fill(String(frame));
    return { frame, ms: await page.evaluate(() => timing) };
  }

  const seeks = [];
  // Steps of the golden ratio scatter evenly, and are the same on every run.
  for (let i = 1; i <= TRIES; i++) seeks.push(await seek(Math.ceil(((i * 0.618034) % 1) * LAST_FRAME)));

  await seek(LAST_FRAME);
  // To the last digit of the y in `ins_400(0.0f, 200.0f);`, which moves every bullet.
  await editor.getByText("ins_400").click();
  await page.keyboard.press("End");
  for (let i = 0; i < "f);".length; i++) await page.keyboard.press("ArrowLeft");
  const keystrokes = [];
  for (let i = 0; i < TRIES; i++) {
    await page.keyboard.press("Shift+ArrowLeft");
    await settle();
    await page.evaluate(() => {
      let isRerun = false;
      timeUntil(({ track, timeline }) => {
        isRerun ||= track !== undefined;
        return isRerun && timeline.reached === timeline.goal;
      });
    });
    await page.keyboard.press(String(1 + (i % 9)));
    keystrokes.push({ frame: LAST_FRAME, ms: await page.evaluate(() => timing) });
  }
  await page.close();
  return { "seek to a random frame": summarise(seeks), "keystroke to frame 3,600": summarise(keystrokes) };
}
