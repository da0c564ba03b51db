import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "./browser.js";
import { eventually, goTo, site, visit } from "./playground.js";
import { ring } from "./scripts.js";

const rows = (ui) => ui.page.getByRole("dialog", { name: "Your projects" }).getByRole("listitem");
const savedTitles = (ui) => ui.page.locator("optgroup[label='Your work'] option").allTextContents();

async function type(ui, text) {
  await ui.editor.press("ControlOrMeta+Home");
  await ui.page.keyboard.type(text);
}

test("a reload in mid-edit loses no keystroke", async (t) => {
  const ui = await visit(t);
  await ui.write(ring(5));
  await type(ui, "half a thought");
  await ui.page.reload();
  await ui.editor.getByText("half a thoughtvoid main").waitFor();
  assert.deepEqual(await savedTitles(ui), ["Prism Lotus (edited)"]);
});

test("a reload returns to the same frame with the same moves", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(5));
  await ui.seek(30);
  await ui.player.hover();
  await ui.page.mouse.down();
  await ui.page.mouse.move(...(await ui.point(-96, 300)));
  await ui.page.mouse.up();
  await ui.seek(50);
  const place = await ui.player.getAttribute("aria-valuetext");
  await ui.page.reload();
  await ui.sees("frame 50");
  assert.equal(await ui.player.getAttribute("aria-valuetext"), place);
  assert.notEqual(place, "x 0, y 400");
});

test("moves made while it plays are saved without a pause", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(5));
  await ui.button("Play").click();
  for (let presses = 0; presses < 5; presses++) await ui.player.press("ArrowLeft");
  function readMoments(resolve) {
    indexedDB.open("eclplay").onsuccess = ({ target: { result } }) => {
      result.transaction("moments").objectStore("moments").getAll().onsuccess = ({ target }) => resolve(target.result);
    };
  }
  await eventually(async () => {
    const [{ recording }] = await ui.page.evaluate(`new Promise(${readMoments})`);
    assert.deepEqual(recording.moves.at(-1)[1], { place: [-40, 400] });
  });
});

test("two tabs on one project each keep their own edits", async (t) => {
  const first = await visit(t);
  await first.write(`// common\n${ring(5)}`);
  await eventually(async () => assert.equal((await savedTitles(first)).length, 1));
  const second = await goTo(t, site.url, { beside: first });
  await second.editor.getByText("common").waitFor();

  await Promise.all([type(second, "// from the second "), type(first, "// from the first ")]);
  await eventually(async () => assert.equal((await savedTitles(first)).length, 2));
  for (const [tab, words] of [
    [first, "from the first // common"],
    [second, "from the second // common"],
  ]) {
    await tab.page.reload();
    await tab.editor.getByText(words).waitFor();
    assert.equal((await savedTitles(tab)).length, 2);
  }
});

test("projects are listed, renamed, deleted and brought back", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(5), "five.tecl");
  await ui.openSource(ring(9), "nine.tecl");
  await ui.button("Projects").click();
  for (const [title, name] of [
    ["five.tecl", "Five"],
    ["nine.tecl", "Nine"],
  ]) {
    await ui.button(`Rename ${title}`).press("Enter");
    await ui.page.getByRole("textbox", { name: "Name" }).fill(name);
    await ui.page.keyboard.press("Enter");
  }
  await ui.button("Delete Five").click();
  await eventually(async () => assert.equal(await rows(ui).count(), 1));
  await ui.button("Undo").click();
  await eventually(async () => assert.deepEqual(await savedTitles(ui), ["Nine", "Five"]));
  await ui.button("Projects").click();
  await ui.button("Delete Nine").click();
  await ui.sees("Nine is deleted.");

  await ui.page.reload();
  await ui.button("Projects").click();
  await rows(ui).getByRole("button", { name: /^Five/ }).click();
  await ui.button("five.tecl").waitFor();
  assert.deepEqual(await savedTitles(ui), ["Five"]);
});

test("blocked storage is said, and work lasts as long as the tab", async (t) => {
  const block = () =>
    Object.defineProperty(globalThis, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const ui = await visit(t, { prepare: (page) => page.addInitScript(block) });
  await ui.write(`// my own words\n${ring(5)}`);
  assert.match(await ui.page.getByRole("alert").textContent(), /storage is blocked/);
  await ui.openSource(ring(9));
  await ui.select("Example").selectOption({ label: "Prism Lotus (edited)" });
  await ui.editor.getByText("my own words").waitFor();
});

test("full storage is said, and saving resumes when there is room", async (t) => {
  const ui = await visit(t);
  await ui.write(`// first\n${ring(5)}`);
  await ui.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (this.name === "contents" && !globalThis.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return add.apply(this, args);
    };
  });
  await ui.write(`// second\n${ring(5)}`);
  assert.match(await ui.page.getByRole("alert").textContent(), /storage is full/);
  await ui.button("Not saved").waitFor();
  const other = await goTo(t, site.url, { beside: ui });
  await other.editor.getByText("// first").waitFor();
  await other.page.close();

  await ui.page.evaluate(() => Object.assign(globalThis, { hasRoom: true }));
  await ui.write(`// third\n${ring(5)}`);
  await ui.button("Projects").waitFor();
  await ui.page.reload();
  await ui.editor.getByText("// third").waitFor();
  assert.equal((await savedTitles(ui)).length, 1);
});

test("a project that version 1 saved in the browser opens whole", async (t) => {
  const record = JSON.parse(readFileSync(inRepository("tests/golden/v1/browser.json"), "utf8"));
  const page = await site.enginePage();
  t.after(() => page.close());
  await page.evaluate(async ({ summary, contents, moment }) => {
    for (const file of contents.files) if (Array.isArray(file.content)) file.content = new Uint8Array(file.content);
    const request = indexedDB.open("eclplay", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("summaries").add(summary, summary.key);
      request.result.createObjectStore("contents").add(contents, summary.key);
      request.result.createObjectStore("moments").add(moment, summary.lineage);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, record);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.getByText("frame 40", { exact: true }).waitFor();
  await page.getByText("7 bullets", { exact: true }).waitFor();
  await page.getByRole("textbox", { name: "Source" }).getByText("弾幕").waitFor();
  assert.equal(await page.getByRole("slider", { name: "Player" }).getAttribute("aria-valuetext"), "x -40, y 300");
  assert.equal(await page.getByRole("button", { name: "Grid" }).getAttribute("aria-pressed"), "true");
});
