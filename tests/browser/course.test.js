import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "./browser.js";
import { colourAt, eventually, goTo, isFocused, PHONE, site, visit } from "./playground.js";
import { ring } from "./scripts.js";

const folders = readdirSync(inRepository("lessons")).filter((name) => /^\d/.test(name));

const verdict = (ui) => ui.page.getByRole("region", { name: "Goals" }).getByRole("status");
const says = (ui, text) => eventually(async () => assert.match(await verdict(ui).textContent(), text));
const title = (ui, name) => ui.page.getByRole("heading", { name, exact: true }).waitFor();
const link = (ui, name) => ui.page.getByRole("link", { name, exact: true });

async function learn(t, name, options) {
  const ui = await goTo(t, `${site.url}?lesson=${name}`, options);
  await ui.editor.getByText("void").first().waitFor();
  await says(ui, /./);
  return ui;
}

/** Types a new line below the first one that has `text`. */
async function typeBelow(ui, text, line) {
  await ui.editor.locator(".cm-line", { hasText: text }).first().click();
  await ui.page.keyboard.press("End");
  await ui.page.keyboard.type(`\n${line}`);
}

test("a lesson is completed by typing, and its text and the progress outlast a reload", async (t) => {
  const ui = await learn(t, "time");
  await says(ui, /^3 bullets were fired on frame 1; the task asks for 1\.$/);
  await ui.editor.locator(".cm-line", { hasText: "etOn" }).nth(1).click();
  await ui.page.keyboard.press("End");
  await ui.page.keyboard.type(" wait(40);");
  await typeBelow(ui, "etOn", "wait(15);");
  await says(ui, /comes 15 frames later; the task asks for 20/);
  await ui.page.keyboard.type(" wait(5);");
  await says(ui, /Solved/);

  await ui.button("Next lesson").click();
  await title(ui, "Angles and rings");
  assert.equal(new URL(ui.page.url()).search, "?lesson=angles");
  await ui.page.reload();
  await ui.button("Contents").click();
  await link(ui, "3 Angles and rings").waitFor();
  await link(ui, "2 Time and waits done").click();
  await ui.editor.getByText("wait(15); wait(5);").waitFor();
  await ui.page.goBack();
  await title(ui, "Angles and rings");
});

test("a verdict is marked as out of date from the moment of an edit", async (t) => {
  const ui = await learn(t, "time");
  const box = ui.page.locator(".verdict");
  const settled = ui.page.locator(".verdict[aria-busy=false]");
  await settled.waitFor();
  await box.evaluate((element) => {
    globalThis.whileBusy = [];
    const note = () => element.ariaBusy === "true" && whileBusy.push(element.textContent);
    new MutationObserver(note).observe(element, { attributeFilter: ["aria-busy"] });
  });
  await ui.write(readFileSync(inRepository("lessons/02-time/solution.tecl"), "utf8"));
  await settled.getByText("Solved").waitFor();
  assert.match(await ui.page.evaluate(() => whileBusy[0]), /^3 bullets/);
});

test("Task brings the task out from under the goals", async (t) => {
  const ui = await learn(t, "first-bullet", { viewport: { width: 1366, height: 768 } });
  async function isAboveGoals() {
    const [task, goals] = await Promise.all([".lesson-task", ".goals"].map((it) => ui.page.locator(it).boundingBox()));
    return task.y + task.height <= goals.y;
  }
  assert.equal(await isAboveGoals(), false);
  await ui.button("Task").click();
  await eventually(async () => assert.ok(await isAboveGoals()));
});

test("Go to the code brings the whole editor into view on a phone, with the cursor in it", async (t) => {
  const ui = await learn(t, "angles", { ...PHONE, viewport: { width: 320, height: 568 } });
  await ui.button("Go to the code").click();
  await isFocused(ui.editor);
  const { y, height } = await ui.page.getByRole("region", { name: "Code" }).boundingBox();
  assert.ok(y >= 0 && y + height < 569);
});

test("the next lesson is four Tab stops from the editor", async (t) => {
  const ui = await learn(t, "time");
  await ui.write(readFileSync(inRepository("lessons/02-time/solution.tecl"), "utf8"));
  await says(ui, /Solved/);
  for (const key of ["Escape", "Tab", "Tab", "Tab", "Tab", "Enter"]) await ui.page.keyboard.press(key);
  await isFocused(ui.page.getByRole("heading", { name: "Angles and rings" }));
});

test("the course is downloaded when it is wanted, and leaves other work alone", async (t) => {
  const fetched = [];
  const ui = await visit(t, { prepare: (page) => page.on("request", (request) => fetched.push(request.url())) });
  await ui.write(`// My own work\n${ring(7)}`);
  assert.ok(!fetched.some((address) => address.includes("assets/course")));

  await link(ui, "Learn").click();
  await title(ui, "One bullet");
  assert.ok(fetched.some((address) => address.includes("assets/course")));
  await ui.editor.getByText("Fire!").waitFor();
  await ui.write(`// My answer\n${ring(2)}`);
  await says(ui, /^2 bullets/);

  await link(ui, "Playground").click();
  await ui.editor.getByText("My own work").waitFor();
  assert.equal(await ui.page.getByRole("region", { name: "Lesson" }).count(), 0);
  await link(ui, "Learn").click();
  await ui.editor.getByText("My answer").waitFor();
});

test("the ghost outlines the solution until it is turned off", async (t) => {
  const ui = await learn(t, "angles");
  await ui.seek(70);
  // The starting fan goes down, and only the solution's first ring has a bullet out to the left.
  async function brightestAtLeft() {
    const picture = await ui.picture();
    return Math.max(...Array.from({ length: 80 }, (_, step) => colourAt(picture, -130 + step / 2, 160)[1]));
  }
  await eventually(async () => assert.ok((await brightestAtLeft()) > 70));
  await ui.button("Ghost").click();
  await eventually(async () => assert.ok((await brightestAtLeft()) < 40));
});

test("hints unfold one by one, and the solution and starting over can be undone", async (t) => {
  const ui = await learn(t, "angles");
  await ui.button("Hint").click();
  await ui.page.getByText("leave that at 1").waitFor();
  assert.ok(await ui.page.getByText("and the first angle to").isHidden());

  await ui.write(`// Mine\n${ring(3)}`);
  await ui.page.getByText("A solution").click();
  await ui.button("Put it in the editor").click();
  await says(ui, /Solved/);
  await ui.button("Undo").click();
  await ui.editor.getByText("Mine").waitFor();
  await ui.button("Start over").click();
  await says(ui, /^5 bullets/);
  await ui.editor.press("ControlOrMeta+z");
  await ui.editor.getByText("Mine").waitFor();
});

test("every lesson opens unsolved, and is solved by its solution", async (t) => {
  const ui = await learn(t, "");
  for (const [index, folder] of folders.entries()) {
    await ui.sees(`${index + 1} of ${folders.length}`);
    await ui.button(`${folder.replace(/^\d+-/, "")}.tecl`).waitFor();
    await says(ui, /^(?!Solved)./);
    await ui.write(readFileSync(inRepository(`lessons/${folder}/solution.tecl`), "utf8"));
    await says(ui, /Solved/);
    if (folder !== folders.at(-1)) await ui.button("Next lesson").click();
  }
});

test("every link to the reference leads to its entry or its section", async (t) => {
  const texts = folders.map((folder) => readFileSync(inRepository(`lessons/${folder}/lesson.md`), "utf8"));
  const addresses = new Set(texts.join().match(/reference\.html[^)]*#[^)]+/g));
  assert.ok(addresses.size > 10);
  const { page } = await goTo(t, `${site.url}reference.html`);
  for (const address of addresses) {
    await page.goto(site.url + address);
    const name = address.split("#")[1];
    const entry = page.locator("details[open] .title").getByText(name, { exact: true });
    const section = page.locator(`a[aria-current][href$="#${name}"]`);
    await entry.or(section).first().waitFor();
  }
});

test("a learner's card is shared as a card, with no lesson around it", async (t) => {
  const ui = await learn(t, "spell-card");
  await typeBelow(ui, "spellEx", 'spellEx(0, 1800, 0, "Mine");');
  await ui.sees("Mine");
  const address = await ui.share();
  assert.equal(new URL(address).search, "");
  await ui.page.reload();
  await title(ui, "Your own spell card");

  const friend = await goTo(t, address);
  await friend.sees("Mine");
  assert.equal(await friend.page.getByRole("region", { name: "Lesson" }).count(), 0);
});

test("an unknown lesson is named as text, and the course opens", async (t) => {
  const ui = await learn(t, encodeURIComponent("<b>nope</b>"));
  await ui.sees("There is no lesson called <b>nope</b>.");
  await title(ui, "One bullet");
});

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["dark", "light"]) {
    test(`axe finds no fault in a lesson: ${size}, ${colorScheme}`, async (t) => {
      const ui = await learn(t, "transforms", { ...options, colorScheme });
      await ui.button("Hint").click();
      await ui.audit();
      await ui.page.getByText("A solution").click();
      await ui.button("Put it in the editor").click();
      await says(ui, /Solved/);
      await ui.audit();
      await ui.button("Contents").click();
      await ui.audit();
      assert.ok(await ui.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
  }
}
