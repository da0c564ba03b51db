// The element and the iframe, on a page of another origin.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { PNG } from "pngjs";
import { eventually, isLit, site, visit } from "./playground.js";
import { ENDLESS, ring } from "./scripts.js";

const SCRIPT = `<script type="module" src="${site.url}ecl-player.js"></script>`;

/** Serves `html`, and `files` by their paths, from a port of its own. */
async function host(t, html, { files = {}, ...options } = {}) {
  const served = { "/": `<!doctype html><meta charset="utf-8">${html}`, ...files };
  const server = createServer(({ url }, response) => response.writeHead(url in served ? 200 : 404).end(served[url]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await site.browser.newPage({ viewport: { width: 1280, height: 1000 }, ...options });
  const [thrown, requests] = [[], []];
  page.on("pageerror", (error) => thrown.push(error));
  page.on("request", (request) => requests.push(request.url()));
  t.after(async () => {
    await page.close();
    server.close();
    assert.deepEqual(thrown, []);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return { page, requests, players: page.locator("ecl-player") };
}

const frameOf = (player) => player.evaluate((element) => element.currentFrame);

/** The ring's first bullet is this far out, and is not at another distance. */
function showsRingAt(player, distance) {
  return eventually(async () => {
    const picture = PNG.sync.read(await player.screenshot());
    assert.deepEqual([isLit(picture, distance, 200), isLit(picture, distance + 30, 200)], [true, false]);
  });
}

test("it plays inline source and files, with one engine and no editor", async (t) => {
  const { page, players, requests } = await host(
    t,
    `${SCRIPT}<ecl-player paused frame="50"><script type="text/ecl">${ring(4)}</script></ecl-player>
     <ecl-player paused frame="90" game="th12" src="card.tecl count.h"></ecl-player>`,
    { files: { "/card.tecl": `#include "count.h"\n${ring("COUNT")}`, "/count.h": "global COUNT = 4;" } },
  );
  await showsRingAt(players.nth(0), 50);
  await showsRingAt(players.nth(1), 90);
  assert.equal(requests.filter((url) => url.endsWith(".wasm")).length, 1);
  assert.deepEqual([page.workers(), requests.filter((url) => /editor|index|worker/.test(url))], [[], []]);

  await players.first().evaluate((element) => element.setAttribute("frame", "120"));
  await showsRingAt(players.first(), 120);
  await players.first().getByRole("button", { name: "Play" }).press("Enter");
  await eventually(async () => assert.ok((await frameOf(players.first())) > 125));
  assert.equal(await frameOf(players.nth(1)), 90);
});

test("the page's snippets show the frame that they were made on", async (t) => {
  const ui = await visit(t);
  const name = `"><img src=x onerror=alert(1)>.tecl`;
  await ui.openSource(ring(4), name);
  await ui.seek(80);
  await ui.button("Export").click();
  const snippet = (name) => ui.page.getByRole("textbox", { name }).inputValue();
  await eventually(async () => assert.match(await snippet("Iframe"), /^<iframe/));

  const { page, players } = await host(t, (await snippet("Element")) + (await snippet("Iframe")), {
    reducedMotion: "reduce",
  });
  await showsRingAt(players, 80);
  await showsRingAt(page.frameLocator("iframe").locator("ecl-player"), 80);
  assert.deepEqual([await page.locator("iframe").getAttribute("title"), await page.locator("img").count()], [name, 0]);
  assert.ok((await players.getByRole("link").getAttribute("href")).startsWith(`${site.url}#v1.`));
});

test("many play at once without a GL context, and only while they are in view", async (t) => {
  const player = `<ecl-player style="width: 96px"><script type="text/ecl">${ring(4)}</script></ecl-player>`;
  const { page, players } = await host(t, `${SCRIPT}${player.repeat(24)}<div style="height: 3000px"></div>${player}`);
  const frames = () => players.evaluateAll((all) => all.map((element) => element.currentFrame));
  await eventually(async () => assert.ok(Math.min(...(await frames()).slice(0, 24)) > 10));
  assert.equal(await frameOf(players.last()), 0);
  assert.ok(await page.locator("canvas").evaluateAll((all) => all.every((canvas) => canvas.getContext("2d"))));

  await players.last().scrollIntoViewIfNeeded();
  await eventually(async () => assert.ok((await frameOf(players.last())) > 5));
  const before = await frames();
  await eventually(async () => assert.ok((await frameOf(players.last())) > before.at(-1) + 10));
  assert.deepEqual((await frames()).slice(0, 24), before.slice(0, 24));
});

test("one that cannot play says why, and its neighbour plays", async (t) => {
  const cases = [
    [`src="gone.tecl">`, /gone\.tecl answered 404/],
    [`link="javascript:alert(1)#v1.AAAA">`, /the link is cut short or damaged/],
    [`game="th99">${ring(4)}`, /no game called th99/],
    [">void main() { etOn(; }", /script:1: error/],
    [`>${ENDLESS}`, /script:3: error/],
  ];
  const broken = cases.map(([rest]) => `<ecl-player ${rest}</ecl-player>`).join("");
  const { page, players } = await host(t, `${SCRIPT}${broken}<ecl-player paused frame="50">${ring(4)}</ecl-player>`);
  for (const [index, [, reason]] of cases.entries())
    await players.nth(index).getByRole("status").getByText(reason).waitFor();
  assert.equal(await page.getByRole("link").count(), 0);
  await showsRingAt(players.last(), 50);
});

test("a slow picture is drawn over several turns, and comes out the same", async (t) => {
  const { players } = await host(t, `${SCRIPT}<ecl-player paused frame="100">${ring(500)}</ecl-player>`);
  await showsRingAt(players, 100);
  const { turns, isSame } = await players.evaluate(async (element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const atOnce = canvas.toDataURL();
    canvas.width = 1;
    // By this clock the host is due its turn at every third look.
    let now = 0;
    Date.now = () => (now += 15);
    element.setAttribute("seed", "1");
    let turns = 0;
    for (; canvas.width === 1; turns += element.currentFrame === 100) await new Promise(requestAnimationFrame);
    return { turns, isSame: canvas.toDataURL() === atOnce };
  });
  assert.ok(turns > 5, `${turns}`);
  assert.ok(isSame);
});

test("a trap stops one player, which says so, and it loads again when it is changed", async (t) => {
  const { page, players } = await host(t, SCRIPT + `<ecl-player>${ring(4)}</ecl-player>`.repeat(2));
  await eventually(async () => assert.ok((await frameOf(players.last())) > 0));
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => {
      if (!new Error().stack.includes("wasm")) return now();
      Date.now = now;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  const message = page.getByText("This pattern cannot play: unreachable");
  const [stopped, other] = [players.filter({ has: message }), players.filter({ hasNot: message })];
  await stopped.waitFor();
  const before = await frameOf(other);
  await eventually(async () => assert.ok((await frameOf(other)) > before + 5));

  await stopped.evaluate((element) => element.setAttribute("seed", "1"));
  await message.waitFor({ state: "detached" });
  for (const player of await players.all()) await eventually(async () => assert.ok((await frameOf(player)) > 0));
});
