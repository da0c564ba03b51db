// The browser half of `cargo xtask bench`. It reads the native results from standard input and repeats each in Chromium.

import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { inRepository, launch } from "../tests/browser/browser.js";
import { plainJavaScript } from "./baseline.js";
import { timeLatencies } from "./latency.js";
import { timeViewer } from "./viewer.js";

function timeSeek({ game, source, frames, runs }) {
  const times = Array.from({ length: runs }, () => {
    const playground = new engine.Playground();
    playground.load({ files: [{ name: "bench.tecl", content: source }], setup: { game } });
    const began = performance.now();
    playground.seek(frames);
    let status;
    do status = playground.tick(0);
    while (status.timeline.reached < status.timeline.goal);
    const ms = performance.now() - began;
    playground.free();
    if (status.shown.frame !== frames) throw new Error("the script ends early");
    return ms;
  });
  return Math.min(...times);
}

/** From navigation until the page reports a frame past 0, with an empty cache. */
async function timeFirstFrame({ browser, url }) {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.waitForFunction(() => /frame [1-9]/.test(document.body?.textContent) && performance.now());
  return ms.jsonValue().finally(() => page.close());
}

/** The names of the files that a first visit fetches, without those that are only kept for use offline. */
async function fetchedAtFirst({ browser, url }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const names = new Set();
  page.on("request", (request) => names.add(request.url().split("/").at(-1) || "index.html"));
  await page.goto(url);
  await page.waitForFunction(() => /frame [1-9]/.test(document.body.textContent));
  await page.close();
  return names;
}

const round = (number) => Number(number.toPrecision(3));
const nativeResults = (await text(process.stdin)).trim().split("\n").map(JSON.parse);
const site = await launch();
try {
  const page = await site.enginePage();
  const yardstick = await page.evaluate(plainJavaScript);

  const table = { "plain JavaScript": { per: "bullet", "Chromium ns": round(yardstick) } };
  for (const { name, unit, items, ms, ...run } of nativeResults) {
    const source = readFileSync(inRepository(`bench/${name}.tecl`), "utf8");
    const [native, wasm] = [ms, await page.evaluate(timeSeek, { source, ...run })].map((ms) => (ms * 1e6) / items);
    table[name] = {
      per: unit,
      "native ns": round(native),
      "Chromium ns": round(wasm),
      "native / JS": round(native / yardstick),
      "Chromium / JS": round(wasm / yardstick),
    };
  }
  console.table(table);

  const rounded = (row) => Object.fromEntries(Object.entries(row).map(([column, value]) => [column, round(value)]));
  for (const measure of [timeLatencies, timeViewer]) {
    const rows = Object.entries(await measure(site));
    console.table(Object.fromEntries(rows.map(([name, row]) => [name, rounded(row)])));
  }

  const firstFrames = [];
  for (let i = 0; i < 5; i++) firstFrames.push(await timeFirstFrame(site));
  const files = readdirSync(inRepository("dist"), { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  const contents = files.map(({ parentPath, name }) => ({ name, bytes: readFileSync(`${parentPath}/${name}`) }));
  const kilobytes = (files, compress) =>
    round(files.reduce((sum, { bytes }) => sum + compress(bytes).length, 0) / 1000);
  const sizeOf = (files) =>
    `${kilobytes(files, gzipSync)} KB with gzip, ${kilobytes(files, brotliCompressSync)} KB with Brotli`;
  console.log(`First frame from loopback: ${round(Math.min(...firstFrames))} ms`);
  const fetched = await fetchedAtFirst(site);
  const first = contents.filter(({ name }) => fetched.has(name) && !name.startsWith("editor"));
  console.log(`The first download, without the editor, which loads after the engine: ${sizeOf(first)}`);
  const embedded = contents.filter(({ name }) => /^(ecl-player|library)/.test(name));
  console.log(`The element: ${sizeOf(embedded)}`);
  console.log(`The whole site: ${sizeOf(contents)}`);
} finally {
  await site.close();
}
