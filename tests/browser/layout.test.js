import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, goTo, PHONE, site, upload, visit } from "./playground.js";
import { ring } from "./scripts.js";

for (const width of [320, 390]) {
  test(`a phone ${width} wide has the field first, at full width, with the transport in view`, async (t) => {
    const ui = await visit(t, { ...PHONE, viewport: { width, height: 844 } });
    const [field, play, editor] = await Promise.all(
      [ui.field, ui.button("Play"), ui.editor].map((it) => it.boundingBox()),
    );
    assert.equal(field.width, width);
    assert.ok(field.y > 0 && field.y < 80 && field.y < play.y && play.y < editor.y && play.y + play.height < 844);
    assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

for (const viewport of [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 568, height: 320 },
]) {
  test(`a phone on its side, ${viewport.width} wide, has the whole field and its controls in view`, async (t) => {
    const sender = await visit(t, { ...PHONE, viewport });
    const receiver = await goTo(t, await sender.share(), { ...PHONE, viewport });
    await receiver.sees("frame 300");
    for (const ui of [sender, receiver]) {
      const field = await ui.field.boundingBox();
      assert.ok(field.height > 0.8 * viewport.height && field.y + field.height < viewport.height + 1);
      for (const control of [ui.slider, ui.button("Play"), ui.button("Dodge")]) {
        const { x, y, width, height } = await control.boundingBox();
        assert.ok(x >= field.width && x + width <= viewport.width && y + height <= viewport.height);
      }
    }
  });
}

test("a phone on its side shows all of More settings, and whole cards in the gallery", async (t) => {
  const viewport = { width: 568, height: 320 };
  const ui = await visit(t, { ...PHONE, viewport });
  await ui.button("More settings").click();
  const { y, height } = await ui.select("Bullet cap").boundingBox();
  assert.ok(y + height < viewport.height);
  await ui.page.goto(`${site.url}gallery.html`);
  assert.ok((await ui.page.getByRole("main").getByRole("listitem").first().boundingBox()).height < viewport.height);
});

test("a link on a phone keeps Export behind Code", async (t) => {
  const ui = await goTo(t, await (await visit(t)).share(), PHONE);
  await ui.sees("frame 300");
  assert.equal(await ui.button("Export").count(), 0);
  await ui.page.getByRole("banner").getByRole("button", { name: "Code" }).click();
  await ui.button("Export").waitFor();
});

test("the smallest phone has the theme and Help in its menu, and room for the project's name", async (t) => {
  const ui = await visit(t, { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" });
  assert.ok((await ui.select("Example").boundingBox()).width > 120);
  for (const name of ["Menu", "Light theme", "Menu", "Help"]) await ui.button(name).click();
  await ui.page.getByText("ECL is the language").waitFor();
  assert.equal(await ui.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "light");
  await ui.audit();
});

test("the buttons for finding and replacing stand apart, each row beside its box", async (t) => {
  const ui = await visit(t);
  await ui.editor.press("ControlOrMeta+f");
  const box = (name) => ui.page.getByRole("textbox", { name });
  for (const row of [
    [box("Find"), ui.button("next"), ui.button("previous"), ui.button("all")],
    [box("Replace"), ui.button("replace"), ui.button("replace all")],
  ]) {
    const [first, ...others] = await Promise.all(row.map((it) => it.boundingBox()));
    others.reduce((left, right) => {
      assert.ok(right.x > left.x + left.width && right.y === left.y && right.height >= 24);
      return right;
    }, first);
  }
  await ui.audit();
});

test("the gallery on a phone shows whose it is", async (t) => {
  const ui = await goTo(t, `${site.url}gallery.html`, PHONE);
  await ui.page.getByRole("link", { name: "eclplay" }).click();
  await ui.editor.waitFor();
});

test("More settings stays beside the difficulties at any width", async (t) => {
  const ui = await visit(t);
  for (let width = 760; width <= 1100; width += 20) {
    await ui.page.setViewportSize({ width, height: 800 });
    const [levels, more] = await Promise.all(
      [ui.page.getByRole("radiogroup"), ui.button("More settings")].map((it) => it.boundingBox()),
    );
    assert.equal(more.y, levels.y, `at ${width}`);
  }
});

test("many files are listed, the open one's tab stays in view, and a link counts them", async (t) => {
  const ui = await visit(t);
  const parts = Array.from({ length: 12 }, (_, n) => `part${n}.tecl`);
  await ui.open(
    upload("stage.tecl", `${parts.map((name) => `#include "${name}"\n`).join("")}${ring(3)}`),
    ...parts.map((name, n) => upload(name, `void helper${n}() {}`)),
  );
  await ui.select("All files").selectOption("part7.tecl");
  await ui.editor.getByText("helper7").waitFor();
  await ui.page.setViewportSize({ width: 800, height: 800 });
  await eventually(async () => {
    const strip = await ui.page.getByRole("navigation", { name: "Files" }).getByRole("list").boundingBox();
    const tab = await ui.button("part7.tecl").boundingBox();
    assert.ok(tab.x >= strip.x && tab.x + tab.width <= strip.x + strip.width);
  });
  await ui.audit();
  await ui.button("Share").click();
  await ui.page.getByText(/\.tecl and 12 other files,/).waitFor();
});

test("choosing a sub shows it in the editor and leaves the field in view", async (t) => {
  const ui = await visit(t, PHONE);
  await ui.openSource(`${ring(3)}${"\n".repeat(500)}void farBelow() { wait(100); }${"\n".repeat(100)}`);
  await ui.select("Start at").selectOption("farBelow");
  await eventually(async () => {
    const [line, panel] = await Promise.all(
      [ui.editor.getByText("farBelow"), ui.page.getByRole("region", { name: "Code" })].map((it) => it.boundingBox()),
    );
    assert.ok(line.y > panel.y && line.y < panel.y + 200);
  });
  assert.ok((await ui.field.boundingBox()).y > 0);
});

test("a finger drags the player", async (t) => {
  const ui = await visit(t, PHONE);
  const input = await ui.page.context().newCDPSession(ui.page);
  const touch = (type, ...points) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", await ui.point(0, 400));
  await touch("touchMove", await ui.point(-96, 300));
  await touch("touchEnd");
  await eventually(async () => assert.equal(await ui.player.getAttribute("aria-valuetext"), "x -96, y 300"));
});

test("the editor resizes and folds, and the theme is remembered", async (t) => {
  const ui = await visit(t, { colorScheme: "dark" });
  const splitter = ui.page.getByRole("separator", { name: "Editor width" });
  await splitter.hover();
  await ui.page.mouse.down();
  await ui.page.mouse.move(400, 300);
  await ui.page.mouse.up();
  assert.equal((await ui.page.getByRole("region", { name: "Code" }).boundingBox()).width, 400);
  await splitter.press("Enter");
  await ui.editor.waitFor({ state: "hidden" });

  await ui.button("Light theme").click();
  await ui.page.reload();
  await ui.button("Dark theme").waitFor();
  assert.equal(await ui.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "light");
});

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["dark", "light"]) {
    test(`axe finds no fault: ${size}, ${colorScheme}`, async (t) => {
      const ui = await visit(t, { ...options, colorScheme });
      await ui.audit();
      await ui.write(ring("oops"));
      await ui.problems.getByRole("button").first().waitFor();
      await ui.audit();
      await ui.button("Grid").click();
      for (const name of ["Share", "Projects", size === "phone" ? "Menu" : "Help"]) {
        await ui.button(name).click();
        await ui.audit();
        await ui.page.keyboard.press("Escape");
      }
    });
  }
}
