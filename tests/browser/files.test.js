import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "./browser.js";
import { eclplay, eventually, upload, visit } from "./playground.js";
import { ring } from "./scripts.js";

const BINARY = inRepository("tests/reference/th16/aim_ring.ecl");

test("a binary opens as source, plays as on the command line, and downloads unchanged", async (t) => {
  const ui = await visit(t);
  await ui.open(BINARY);
  await ui.button("aim_ring.ecl").waitFor();
  await ui.editor.getByText("etOn").first().waitFor();

  const trace = eclplay("trace", BINARY, "--game=th16", "--frames=50", "--every=50");
  const { bullets } = JSON.parse(trace.trim().split("\n").at(-1));
  assert.ok(bullets.length > 0);
  await ui.seek(50);
  await ui.sees(`${bullets.length} bullets`);
  assert.deepEqual(await ui.download(/^Compiled script/), { name: "aim_ring.ecl", bytes: readFileSync(BINARY) });
});

test("a source downloads as the bytes that thecl makes of it", async (t) => {
  const ui = await visit(t);
  await ui.open(BINARY.replace(/ecl$/, "tecl"));
  await ui.button("aim_ring.tecl").waitFor();
  assert.deepEqual(await ui.download(/^Compiled script/), { name: "aim_ring.ecl", bytes: readFileSync(BINARY) });
});

test("a source, its include and its map open together, however they were saved", async (t) => {
  const ui = await visit(t);
  const shiftJisComment = Buffer.from("2f2f209265968b", "hex");
  const source = `\r\n#include "Parts\\\\COUNT.h"\r\n${ring("COUNT").replace("etOn", "fire").replaceAll("\n", "\r\n")}`;
  await ui.open(
    upload("count.h", "\uFEFFglobal COUNT = 17;"),
    upload("names.txt", "!eclmap\n!ins_names\n601 fire\n"),
    upload("card.txt", Buffer.concat([shiftJisComment, Buffer.from(source)])),
  );
  await ui.editor.getByText("// 弾幕").waitFor();
  await ui.seek(20);
  await ui.sees("17 bullets");

  await ui.button("count.h").click();
  await ui.write("global COUNT = 23;");
  await ui.sees("23 bullets");
});

test("a dropped file that the project lacks joins it", async (t) => {
  const ui = await visit(t);
  await ui.openSource(`#include "count.h"\n${ring("COUNT")}`);
  await ui.problems.getByRole("button", { name: /count\.h/ }).waitFor();

  const dataTransfer = await ui.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["global COUNT = 17;"], "count.h"));
    return transfer;
  });
  await ui.editor.dispatchEvent("drop", { dataTransfer });
  await ui.sees("No problems");
  await ui.seek(20);
  await ui.sees("17 bullets");
});

test("a damaged file is refused with the place, and nothing is lost", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(12));
  await ui.seek(20);
  await ui.open(upload("cut.ecl", readFileSync(BINARY).subarray(0, 150)));
  assert.match(await ui.page.getByRole("alert").textContent(), /cut\.ecl.*at byte 0x/);
  await ui.button("test.tecl").waitFor();
  await ui.sees("12 bullets");
});

test("a huge file is refused with the limit", async (t) => {
  const ui = await visit(t);
  await ui.open(upload("huge.ecl", Buffer.alloc(9 << 20)));
  assert.match(await ui.page.getByRole("alert").textContent(), /huge\.ecl.*8 MB/);
});

test("without a main, the boss starts; any other sub can be chosen", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(3).replace("main", "Attack") + ring(8).replace("main", "Boss"));
  await eventually(async () => assert.equal(await ui.select("Start at").inputValue(), "Boss"));
  await ui.seek(20);
  await ui.sees("8 bullets");
  await ui.select("Start at").selectOption("Attack");
  await ui.sees("frame 0");
  await ui.seek(20);
  await ui.sees("3 bullets");
});
