import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inRepository } from "./browser.js";
import { eclplay, eventually, PHONE, upload, visit } from "./playground.js";

const FIGHT = `
void fire(int count) {
  enmKillAll(); etClearAll(); etNew(0); etAim(0, 3); etCount(0, count, 1); etSpeed(0, 0.1f, 0.1f); etOn(0); wait(9999);
}
void Card2() {
!EN spellEx(1, 900, 0, "Gentle Sign");
!* @fire(9);
}
void Card1() { setInterrupt(0, 0, 900, "Card2"); spellEx(0, 900, 0, "<b>Bold</b> Sign"); @fire(I0 + SHOTTYPE); }
void Boss() { setBoss(0); movePos(0f, 128f); lifeSet(900); I0 = 20; setInterrupt(0, 500, 600, "Card1"); @fire(1); }
void main() { enmCreate("Ecl_EtBreak", 0f, 0f, 1, 0, 0); wait(99); enmCreate("Boss", 0f, 0f, 1, 0, 0); wait(9999); }`;

/** A th07 archive of one script, after a hole that stands for the game's pictures and takes no room on disk. */
async function writeArchive(path, script, hole) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const pack = (bytes) => {
    const bits = [...bytes].map((byte) => (256 + byte).toString(2)).join("");
    return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
  };
  const [packed, index] = [pack(script), Buffer.concat([Buffer.from("ecldata1.ecl\0"), words(hole, script.length, 0)])];
  writeFileSync(path, Buffer.concat([Buffer.from("PBG4"), words(1, hole + packed.length, index.length)]));
  const file = await open(path, "r+");
  await file.writev([packed, pack(index)], hole);
  await file.close();
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`one click after opening plays a card by its name, on a ${device}`, async (t) => {
    const ui = await visit(t, options);
    await ui.open(upload("st01.tecl", FIGHT));
    await ui.button("<b>Bold</b> Sign").click();
    await eventually(async () => assert.equal(await ui.select("Start at").inputValue(), "Card1"));
    assert.equal(await ui.page.getByRole("region", { name: "Spell cards" }).count(), 0);
    await ui.seek(20);
    await ui.sees("20 bullets");
  });
}

test("a card moves to a difficulty that has it, and stand-ins are named", async (t) => {
  const ui = await visit(t);
  await ui.openSource(FIGHT);
  await ui.select("Start at").selectOption({ label: "Gentle Sign · Card2 (Easy and Normal only)" });
  await ui.page.getByRole("radio", { name: "Normal", checked: true }).waitFor();
  await ui.problems.getByText(/stand-ins.*Ecl_EtBreak/).waitFor();
});

test("a binary's game is marked as a guess until another is chosen", async (t) => {
  const ui = await visit(t);
  await ui.open(inRepository("tests/reference/th16/aim_ring.ecl"));
  await ui.button("Guessed").click();
  await ui.page
    .getByRole("region", { name: "Hidden Star in Four Seasons" })
    .getByText(/traces/)
    .waitFor();
  await ui.select("Game").selectOption("th17");
  await ui.button("Coverage").waitFor();
});

test("a game's archive opens whatever its name and size", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "eclplay-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [script, archive] = [join(folder, "script.ecl"), join(folder, "renamed.bin")];
  eclplay("compile", inRepository("examples/09-butterfly-dream.tecl"), "-o", script);
  await writeArchive(archive, readFileSync(script), 600 << 20);

  const ui = await visit(t);
  await ui.open(archive);
  await ui.button("ecldata1.ecl").waitFor();
  assert.equal(await ui.select("Game").inputValue(), "th07");
  await ui.seek(200);
  const [, frame] = eclplay("trace", archive, "--frames=200", "--every=200").split("\n");
  await ui.sees(`${JSON.parse(frame).bullets.length.toLocaleString("en")} bullets`);
});
