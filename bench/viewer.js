// How a shared link plays on a phone whose CPU is four times slower than this machine's.

import { readFileSync } from "node:fs";
import { inRepository } from "../tests/browser/browser.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const CARDS = ["examples/01-prism-lotus.tecl", "bench/th16/bullets_at_cap.tecl"];
const [FIRST_FRAME, SLOWDOWN, SECONDS] = [600, 4, 5];

async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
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

/** The median cost of running and drawing a frame, as wide as the phone's screen. */
function timeEngine({ bundle, width }) {
  const playground = new engine.Playground();
  playground.attach(new OffscreenCanvas(1, 1), "cpu");
  playground.resize(width);
  playground.load(bundle);
  playground.seek(bundle.view.frame);
  while (!playground.tick(0).idle);
  const times = Array.from({ length: 120 }, () => {
    const began = performance.now();
    playground.step(1);
    playground.tick(0);
    return performance.now() - began;
  });
  playground.free();
  return times.sort((a, b) => a - b)[times.length / 2];
}

/** Chromium throttles a page but not its worker, so the worker's part is timed again on a throttled page. */
export async function timeViewer(site) {
  const rows = {};
  for (const card of CARDS) {
    const files = [{ name: "card.tecl", content: readFileSync(inRepository(card), "utf8") }];
    const bundle = { title: card, files, setup: {}, view: { frame: FIRST_FRAME } };
    const bare = await site.enginePage();
    const { address } = await bare.evaluate(([bundle, base]) => engine.makeLink(bundle, base), [bundle, site.url]);
    await throttle(bare);
    const ms = await bare.evaluate(timeEngine, { bundle, width: PHONE.viewport.width * PHONE.deviceScaleFactor });
    await bare.close();

    const page = await site.browser.newPage(PHONE);
    await throttle(page);
    await page.goto(address);
    await page.getByText(/^frame [1-9]/).waitFor();
    rows[card] = { "viewer frames/s": await page.evaluate(countPictures, SECONDS), "engine ms/frame": ms };
    await page.close();
  }
  return rows;
}
