// Installs the committed tree in each way that the manual offers, outside the checkout, and uses what it gets.
// Each is a release build. To try only some, name them: `node tests/install.js pack git cargo`.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { ring } from "./browser/scripts.js";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const REPOSITORY = pathToFileURL(CHECKOUT).href.replace(/\/$/, "");
const USER_PROGRAM = `import { play } from "eclplay";
const run = await play(${JSON.stringify(ring(9))});
run.step(30);
console.log(run.bullets().length);`;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

function way(name, use) {
  const chosen = process.argv.slice(2);
  test(name, { skip: chosen.length > 0 && !chosen.includes(name) }, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "eclplay-"));
    t.after(() => rmSync(folder, { recursive: true }));
    await use(folder, t);
  });
}

async function installAndUse(folder, t, source) {
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  assert.equal(run(folder, process.execPath, "--input-type=module", "--eval", USER_PROGRAM), "9");

  const server = spawn(join(folder, "node_modules/.bin/eclplay-web"), ["--port", "0"]);
  t.after(() => server.kill());
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
  const [, script] = /<script[^>]* src="(.+?)"/.exec(await (await fetch(url)).text());
  assert.equal((await fetch(new URL(script, url))).status, 200);
}

way("pack", (folder, t) =>
  installAndUse(folder, t, `./${run(CHECKOUT, "npm", "pack", "--silent", "--pack-destination", folder)}`),
);

way("git", (folder, t) => installAndUse(folder, t, `git+${REPOSITORY}`));

way("cargo", (folder) => {
  run(folder, "cargo", "install", "--git", REPOSITORY, "eclplay", "--root", ".");
  writeFileSync(join(folder, "card.tecl"), ring(9));
  run(folder, join(folder, "bin/eclplay"), "render", "card.tecl", "--frames", "1..60", "-o", "card.gif");
  assert.equal(new GifReader(readFileSync(join(folder, "card.gif"))).numFrames(), 30);
});
