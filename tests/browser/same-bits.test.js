// A trace prints each float in the fewest digits that tell it from every other, so equal text means equal bits.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { inRepository } from "./browser.js";
import { eclplay, site } from "./playground.js";

const TRACE = ".trace.jsonl.gz";

test("wasm gives the same bits as native on every reference case", async () => {
  const page = await site.enginePage();
  const folder = inRepository("tests/reference");
  const cases = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(TRACE));
  assert.ok(cases.length > 0);

  const differing = [];
  for (const name of cases) {
    const [firstLine] = String(gunzipSync(readFileSync(`${folder}/${name}`))).split("\n", 1);
    const header = JSON.parse(firstLine);
    const binary = `${folder}/${name.replace(TRACE, ".ecl")}`;

    const native = eclplay("trace", binary, ...Object.entries(header).map(([key, value]) => `--${key}=${value}`));
    assert.equal(native.trim().split("\n").length, 1 + Math.floor(header.frames / header.every));

    const wasm = await page.evaluate(
      ([bytes, { player, frames, every, ...setup }]) =>
        engine.trace({ files: [{ name: "case.ecl", content: bytes }], setup }, ...player, frames, every),
      [new Uint8Array(readFileSync(binary)), header],
    );
    if (wasm !== native) differing.push(name);
  }
  assert.deepEqual(differing, []);
});
