// How a shared link plays on a phone whose CPU is four times slower than this machine's.

import { readFileSync } from "node:fs";
import { inRepository } from "../tests/browser/browser.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const CARDS = ["examples/01-prism-lotus.tecl", "bench/th16/bullets_at_cap.tecl"];
const [FIRST_FRAME, SLOWDOWN, SECONDS, TIMED_FRAMES] = [600, 4, 5, 60];

/** Milliseconds of the page's own thread, which other work on the machine does not add to. */
async function threadTime(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const before = await read();
  await work();
  return 1000 * ((await read()) - before);
}

/** How many of the display's refreshes show a new frame. */
async function countPictures(seconds) {
  const readout = [...document.querySelectorAll(".readout")].find(({ textContent }) => textContent.startsWith("frame"));
  const seen = new Set();
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    await new Promise(requestAnimationFrame);
    seen.add(readout.textContent);
  }
  return seen.size / seconds;
}

/** Leaves the global `play`, which runs frames, and draws them on the CPU if there is a `width`. */
function prepareEngine({ bundle, width }) {
  const playground = new engine.Playground();
  playground.load(bundle);
  playground.seek(bundle.view.frame);
  while (!playground.tick(0).idle);
  if (width) {
    playground.attach(new OffscreenCanvas(1, 1), "cpu");
    playground.resize(width);
  }
  globalThis.play = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      playground.step(1);
      playground.tick(0);
    }
  };
  play(20);
}

async function slowedFrameTime(page, options) {
  await page.evaluate(prepareEngine, options);
  return (
    (SLOWDOWN * (await threadTime(page, () => page.evaluate((frames) => play(frames), TIMED_FRAMES)))) / TIMED_FRAMES
  );
}

/** Chromium throttles a page but not its worker, so the worker's part is timed apart and multiplied. */
export async function timeViewer(site) {
  const rows = {};
  for (const card of CARDS) {
    const files = [{ name: "card.tecl", content: readFileSync(inRepository(card), "utf8") }];
    const bundle = { title: card, files, setup: {}, view: { frame: FIRST_FRAME } };
    const bare = await site.enginePage();
    const { address } = await bare.evaluate(([bundle, base]) => engine.makeLink(bundle, base), [bundle, site.url]);
    const running = await slowedFrameTime(bare, { bundle });
    const drawing = await slowedFrameTime(bare, { bundle, width: PHONE.viewport.width * PHONE.deviceScaleFactor });
    await bare.close();

    const page = await site.browser.newPage(PHONE);
    await page.goto(address);
    await page.getByText(/^frame [1-9]/).waitFor();
    let pictures;
    const busy = await threadTime(page, async () => {
      pictures = SECONDS * (await page.evaluate(countPictures, SECONDS));
    });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    rows[card] = {
      "viewer frames/s": await page.evaluate(countPictures, SECONDS),
      "page ms": (SLOWDOWN * busy) / pictures,
      "run ms": running,
      "run and CPU draw ms": drawing,
    };
    await page.close();
  }
  return rows;
}
