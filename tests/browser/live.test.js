import assert from "node:assert/strict";
import { test } from "node:test";
import { colourAt, eventually, PHONE, visit } from "./playground.js";
import { ring } from "./scripts.js";

async function ringOnFrame50(t) {
  const ui = await visit(t);
  await ui.openSource(ring(12));
  await ui.seek(50);
  return [ui, ui.editor.getByText("12", { exact: true })];
}

test("dragging a number redraws the same frame, and is one edit to undo", async (t) => {
  const [ui, count] = await ringOnFrame50(t);
  const { x, y, width, height } = await count.boundingBox();
  await count.hover();
  await ui.page.mouse.down();
  await ui.page.mouse.move(x + width / 2 + 20, y + height / 2);
  await ui.sees("15 bullets");
  await ui.page.mouse.move(x + width / 2 - 33, y + height / 2, { steps: 4 });
  await ui.page.mouse.up();
  await ui.sees("7 bullets");
  assert.equal(await ui.frame(), 50);

  await ui.page.keyboard.press("ControlOrMeta+z");
  await ui.sees("12 bullets");
});

test("a finger drags a number too", async (t) => {
  const ui = await visit(t, PHONE);
  await ui.openSource(ring(12));
  await ui.seek(50);
  const count = ui.editor.getByText("12", { exact: true });
  await count.scrollIntoViewIfNeeded();
  const { x, y } = await count.boundingBox();
  const input = await ui.page.context().newCDPSession(ui.page);
  const touch = (type, ...shifts) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints: shifts.map((by) => ({ x: x + 7 + by, y: y + 8 })) });
  await touch("touchStart", 0);
  await touch("touchMove", 33);
  await ui.sees("17 bullets");
  await touch("touchMove", 63);
  await touch("touchEnd");
  await ui.sees("22 bullets");
});

test("keys step the number at the cursor", async (t) => {
  const [ui, count] = await ringOnFrame50(t);
  await count.click();
  for (const key of ["Alt+ArrowUp", "Alt+ArrowUp", "Alt+Shift+ArrowUp", "Alt+ArrowDown"]) {
    await ui.page.keyboard.press(key);
  }
  await ui.editor.getByText("etCount(0, 23, 1);").waitFor();
  await ui.sees("23 bullets");
});

test("three clicks make a ring denser on Lunatic only", async (t) => {
  const [ui, count] = await ringOnFrame50(t);
  await count.click();
  await ui.button("Change on Lunatic only").click();
  await ui.sees("Lunatic only");
  await ui.button("Increase").click();
  await ui.editor.getByText("etCount(0, 12:12:12:13, 1);").waitFor();
  await ui.sees("13 bullets");
  await ui.page.getByRole("radio", { name: "Hard" }).check();
  await ui.sees("12 bullets");
});

test("the forecast draws where a bullet will go, and no further", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(1));
  await ui.seek(20);
  const red = async (x) => {
    const picture = await ui.picture();
    return Math.max(...[199.7, 200.3].map((y) => colourAt(picture, x, y)[0]));
  };
  const unlit = await red(80);
  await ui.button("Forecast").click();
  await eventually(async () => assert.ok((await red(80)) > unlit + 30));
  assert.equal(await red(130), unlit);
});

test("a file that is saved elsewhere reloads, but never over edits made here", async (t) => {
  // The browser's private file system gives real handles without a dialog.
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.showOpenFilePicker = async () => [
        await (await navigator.storage.getDirectory()).getFileHandle("live.tecl", { create: true }),
      ];
    });
  const ui = await visit(t, { prepare });
  const save = (text) =>
    ui.page.evaluate(async (text) => {
      const stream = await (await showOpenFilePicker())[0].createWritable();
      await stream.write(text);
      await stream.close();
    }, text);

  await save(ring(5));
  await ui.page.getByLabel("Open", { exact: true }).click();
  await ui.button("live.tecl").waitFor();
  await ui.seek(50);
  await save(ring(16));
  await ui.sees("16 bullets");
  await ui.editor.getByText("etCount(0, 16, 1);").waitFor();
  assert.equal(await ui.frame(), 50);

  await ui.write(ring(7));
  await save(ring(108));
  await ui.button("Load it").waitFor();
  await ui.sees("7 bullets");
  await ui.button("Load it").click();
  await ui.sees("108 bullets");
  await ui.editor.press("ControlOrMeta+z");
  await ui.sees("7 bullets");
});
