import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, isLit, visit } from "./playground.js";
import { ENDLESS, ring } from "./scripts.js";

/** An opening of 600 frames or 300 points of life, and then a card that fires one ring of 30. */
const FIGHT = `void main() {
    setBoss(0);
    flagSet(12);
    lifeSet(1000);
    setInterrupt(0, 700, 600, "card");
    wait(9999);
}
void card() {
    spell(0, 600, 0, "Sign");
    ${ring(30).replace("void main() {", "")}`;

const cardMark = (ui, frame) => ui.button(`Spell card: Sign (frame ${frame})`);

test("the track is filled in ahead, and its marks go to their frames", async (t) => {
  const ui = await visit(t);
  await ui.openSource(FIGHT);
  await ui.page.getByRole("img", { name: "Bullet count over time, at most 30" }).waitFor();
  assert.equal(await ui.frame(), 0);
  await ui.button("Phase: main (frame 1)").press("ArrowRight");
  await ui.page.keyboard.press("Enter");
  await ui.sees("frame 601");

  await ui.write(ENDLESS);
  await ui.page.getByRole("button", { name: /^Error: .* \(frame 6\)$/ }).waitFor();
});

test("playing at 16× stays within a loop", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(3));
  await ui.seek(100);
  await ui.button("Loop").click();
  assert.equal(await ui.page.getByRole("slider", { name: "Loop start" }).inputValue(), "100");
  await ui.page.getByRole("slider", { name: "Loop end" }).fill("400");
  const speeds = await ui.select("Speed").getByRole("option").allTextContents();
  assert.deepEqual([speeds[0], speeds.at(-1)], ["1/16×", "16×"]);
  await ui.select("Speed").selectOption({ label: "16×" });
  await ui.button("Play").click();

  const frames = [];
  await eventually(async () => {
    frames.push(await ui.frame());
    assert.ok(frames.at(-1) < frames.at(-2));
  });
  assert.ok(Math.min(...frames) >= 100 && Math.max(...frames) <= 400, String(frames));

  await ui.button("Loop").click();
  await eventually(async () => assert.ok((await ui.frame()) > 400));
});

test("a long seek shows its progress, and typing replaces it", async (t) => {
  const ui = await visit(t);
  await ui.openSource("void main() { while (1) { times (100000) { I0 = I0 + 1; } wait(1); } }");
  await ui.slider.fill("3500");
  await ui.page.getByRole("progressbar", { name: "Seeking" }).waitFor();
  await ui.write(ring(4));
  await ui.sees("frame 3500");
});

test("damage and Next phase bring the card forward, and a rewind keeps them", async (t) => {
  const ui = await visit(t);
  await ui.openSource(FIGHT);
  await cardMark(ui, 601).waitFor();
  await ui.button("More settings").click();
  await ui.select("Boss damage").selectOption("10");
  await cardMark(ui, 32).waitFor();

  await ui.seek(12);
  await ui.page.getByRole("img", { name: "Boss life 90%" }).waitFor();
  await ui.button("Next phase").click();
  await cardMark(ui, 13).waitFor();
  await ui.seek(0);
  await ui.seek(20);
  await ui.sees("30 bullets");
});

for (const renderer of ["cpu", "webgl"]) {
  test(`four difficulties share one canvas and one timeline: ${renderer}`, async (t) => {
    const ui = await visit(t, { query: `?renderer=${renderer}` });
    await ui.openSource(ring("1:2:3:4", { type: 18 }));
    await ui.button("Compare").click();
    await ui.seek(100);
    for (const name of ["Easy 1", "Normal 2", "Hard 3", "Lunatic 4"]) await ui.button(name).waitFor();

    // In each quarter: whether a bullet has flown right, left and down.
    const picture = await ui.picture();
    const quarter = (x, y) => [isLit(picture, x + 50, y), isLit(picture, x - 50, y), isLit(picture, x, y + 50)];
    assert.deepEqual(
      [quarter(-96, 100), quarter(96, 100), quarter(-96, 324), quarter(96, 324)].map((lit) => lit.map(Number).join("")),
      ["100", "110", "100", "111"],
    );

    await ui.button("Normal 2").click();
    await ui.sees("2 bullets");
  });
}
