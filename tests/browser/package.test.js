// What the npm package offers, by the names that its users have for it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compile, play } from "eclplay";
import { inRepository } from "./browser.js";
import { isLit, site } from "./playground.js";
import { AIMED, ENDLESS, ring } from "./scripts.js";

const CASE = inRepository("tests/reference/th16/aim_ring");
const COMMAND = inRepository("web/package/serve.js");
const places = (run) => run.bullets().map(({ x, y }) => [Math.round(x) + 0, Math.round(y)]);

test("compile gives the bytes that thecl does", async () => {
  assert.deepEqual(Buffer.from(await compile(readFileSync(`${CASE}.tecl`, "utf8"))), readFileSync(`${CASE}.ecl`));
});

test("a run steps, goes back, and draws", async () => {
  const run = await play(await compile(ring(2)));
  run.step(99);
  run.step();
  assert.deepEqual(
    [run.frame, run.ended, places(run).sort()],
    [
      100,
      false,
      [
        [-100, 200],
        [100, 200],
      ],
    ],
  );
  const { speed, type, color } = run.bullets()[0];
  assert.deepEqual({ speed, type, color }, { speed: 1, type: 4, color: 2 });
  run.seek(40);
  const picture = run.draw();
  assert.deepEqual([picture.height, isLit(picture, 40, 200), isLit(picture, 100, 200)], [448, true, false]);
});

test("files, settings and the player's place all count", async () => {
  const files = { "a.tecl": `#include "b.h"\n${ring("N * (1:2:3:4)")}`, "b.h": "global N = 5;" };
  const hard = await play(files, { game: "th11", difficulty: "hard" });
  hard.step(5);
  assert.equal(hard.bullets().length, 15);

  const aimed = await play(AIMED);
  aimed.movePlayer(100, 200);
  aimed.step(20);
  assert.equal(aimed.bullets()[0].angle, 0);
});

test("a slip is an error, and never a default", async () => {
  for (const [settings, message] of [
    [{ game: "th99" }, /no game called th99/],
    [{ entry: "absent" }, /no sub called absent/],
    [{ difficulty: "brutal" }, /no difficulty called brutal/],
    [{ character: "Nobody" }, /no character called Nobody/],
    [{ rank: 99999 }, /has ranks from/],
    [{ seed: -1 }, /not valid/],
  ]) {
    await assert.rejects(play(ring(1), settings), message);
  }
  await assert.rejects(play({ "a.tecl": 5 }), /a\.tecl is neither/);
  await assert.rejects(compile("void main() {\n etOn(; }"), /script:2: error/);
  const run = await play(ENDLESS);
  assert.throws(() => run.step(-1), RangeError);
  assert.throws(() => run.draw(0), /pixels wide/);
  assert.throws(() => run.step(10), /script:3: error/);
});

test("a browser gets the same bullets as Node", async (t) => {
  const source = readFileSync(inRepository("examples/01-prism-lotus.tecl"), "utf8");
  const page = await site.browser.newPage();
  t.after(() => page.close());
  await page.goto(`${site.url}embed.html`);
  const inBrowser = await page.evaluate(
    async ([url, source]) => {
      const run = await (await import(url)).play(source);
      run.step(120);
      return run.bullets();
    },
    [`${site.url}eclplay.js`, source],
  );

  const run = await play(source);
  run.step(120);
  assert.ok(inBrowser.length > 100);
  assert.deepEqual(inBrowser, run.bullets());
});

test("eclplay-web serves dist/ on loopback, and nothing beside it", async (t) => {
  const server = spawn(process.execPath, [COMMAND, "--port", "0"]);
  t.after(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
  assert.equal(await (await fetch(url)).text(), readFileSync(inRepository("dist/index.html"), "utf8"));
  assert.equal((await fetch(`${url}ecl-player.js`)).headers.get("access-control-allow-origin"), "*");
  assert.equal((await fetch(`${url}..%2Fpackage.json`)).status, 404);

  const statusOf = (...options) => spawnSync(process.execPath, [COMMAND, ...options]).status;
  assert.deepEqual([statusOf("--port", port), statusOf("--port", "x"), statusOf("--what")], [1, 2, 2]);
});
