import { deepEqual, equal, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "./browser.js";
import { eventually, isLit, visit } from "./playground.js";

test("a th06 binary chooses its game, plays on a field that starts at x = 0, and downloads unchanged", async (t) => {
  const [ui, name] = [await visit(t), "10-th06-round-trip.ecl"];
  const path = inRepository(`tests/reports/${name}`);
  await ui.open(path);
  await ui.editor.getByText("bullet_circle").first().waitFor();
  equal(await ui.select("Game").inputValue(), "th06");
  equal(await ui.select("Start at").inputValue(), "Timeline0");

  // The ring leaves (192, 100) on frame 31, at two pixels a frame. The picture is read from its middle.
  await ui.seek(70);
  await ui.sees("16 bullets");
  await eventually(async () => ok(isLit(await ui.picture(), 80, 100)));
  deepEqual(await ui.download(/^Compiled script/), { name, bytes: readFileSync(path) });
});

test("an example brings its game, and the next one takes it away", async (t) => {
  const ui = await visit(t);
  await ui.select("Example").selectOption("butterfly-dream.tecl");
  await ui.page.getByRole("radio", { name: "Phantasm" }).waitFor({ state: "attached" });
  equal(await ui.select("Game").inputValue(), "th07");
  await ui.select("Example").selectOption("prism-lotus.tecl");
  await eventually(async () => equal(await ui.select("Game").inputValue(), "th16"));
});
