import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, PHONE, visit } from "./playground.js";
import { AIMED } from "./scripts.js";

/** Dodging, paused on frame 20, with a bullet on its way to the player. */
async function underFire(t, options) {
  const ui = await visit(t, options);
  await ui.openSource(AIMED);
  await ui.button("Dodge").click();
  await ui.button("Pause").click();
  await ui.seek(20);
  return ui;
}

async function stepOn(ui, frames) {
  const goal = (await ui.frame()) + frames;
  for (let i = 0; i < frames; i++) await ui.page.keyboard.press(".");
  await ui.sees(`frame ${goal}`);
}

async function endsAt(ui, position) {
  await ui.button("Dodge").click();
  await eventually(async () => assert.equal(await ui.player.getAttribute("aria-valuetext"), position));
}

test("the arrow keys dodge at the game's speeds, and a rewind replays the dodge", async (t) => {
  const ui = await underFire(t);
  await ui.seek(200);
  await ui.sees("Hits 1");

  await ui.seek(20);
  await ui.page.getByRole("application", { name: "Dodging" }).focus();
  await ui.page.keyboard.down("ArrowLeft");
  await stepOn(ui, 4);
  await ui.page.keyboard.down("Shift");
  await ui.button("Step forward").click({ clickCount: 3 });
  await ui.sees("frame 27");
  await ui.page.keyboard.up("ArrowLeft");
  await ui.page.keyboard.up("Shift");

  await ui.seek(0);
  await ui.seek(200);
  await ui.sees("Hits 0");
  await ui.sees("Grazes 1");
  await endsAt(ui, `x ${-(4 * 4.5 + 3 * 2)}, y 400`);
});

test("a finger anywhere on the field flies the player, no faster than the keys", async (t) => {
  const ui = await underFire(t, PHONE);
  const input = await ui.page.context().newCDPSession(ui.page);
  const touch = (type, ...points) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await ui.field.scrollIntoViewIfNeeded();
  await touch("touchStart", await ui.point(-100, 200));
  await touch("touchMove", await ui.point(50, 200));
  await ui.picture();
  await ui.seek(30);
  await touch("touchEnd");
  await ui.seek(100);
  await endsAt(ui, "x 45, y 400");
});
