import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, PHONE, upload, visit } from "./playground.js";

const CARD = `global PETALS = 6;

void main() {
    float angle = 0.5f;
    while (true) {
        ring(angle);
        angle += 0.25f;
        wait(10);
    }
}

// Fires once.
void ring(float angle) {
    etNew(0);
    etSprite(0, 8, 6);
    etAim(0, 3);
    etCount(0, PETALS, 1);
    etAngle(0, angle, 1.5708f);
    etOn(0);
}
`;

async function assisted(t, text = CARD, options = {}) {
  const ui = await visit(t, { reducedMotion: "reduce", ...options });
  await ui.openSource(text);
  await ui.button("Tools").waitFor();
  return ui;
}

const lines = (ui) => ui.editor.locator(".cm-line").allTextContents();
const hasLine = (ui, wanted) =>
  eventually(async () =>
    assert.ok(
      (await lines(ui)).some((it) => it.trim() === wanted),
      wanted,
    ),
  );
const sheet = (ui, name) => ui.page.getByRole("dialog", { name });
const cursorLine = async (ui) => (await ui.editor.locator(".cm-activeLine").textContent()).trim();

/** The middle of a word, on the first line that has `line` in it. */
function place(ui, line, word) {
  const holder = ui.editor.locator(".cm-line", { hasText: line }).first();
  return holder.evaluate((element, word) => {
    element.scrollIntoView({ block: "nearest" });
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.data.includes(word));
    const [range, start] = [document.createRange(), walker.currentNode.data.indexOf(word)];
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, word);
}

const click = async (ui, line, word) => ui.page.mouse.click(...(await place(ui, line, word)));

async function useTool(ui, name) {
  await ui.button("Tools").click();
  await ui.button(name).click();
}

/** With a click, since CodeMirror ignores Enter for a moment after its list opens. */
const accept = (ui, name) => ui.page.getByRole("option", { selected: true, name }).click();

test("completion inserts a call whose fields are tabbed through, under its signature", async (t) => {
  const ui = await assisted(t);
  await click(ui, "etOn(0)", "etOn");
  await ui.page.keyboard.press("End");
  await ui.page.keyboard.type("\netSpri");
  await accept(ui, /^etSprite/);
  await hasLine(ui, "etSprite(0, BULLET_RICE, COLOR16_RED);");

  const active = ui.page.getByRole("status", { name: "Signature" }).locator("mark");
  await active.getByText("et", { exact: true }).waitFor();
  await ui.page.keyboard.press("Tab");
  await active.getByText("sprite").waitFor();
  await ui.page.keyboard.type("oval");
  await accept(ui, /BULLET_OVAL/);
  await ui.page.keyboard.press("Tab");
  await ui.page.keyboard.type("blue");
  await accept(ui, /COLOR8_BLUE/);
  await hasLine(ui, "etSprite(0, BULLET_OVAL, COLOR8_BLUE);");
});

test("a click on a number leaves its bar and the signature, and no tooltip that repeats them", async (t) => {
  const ui = await assisted(t);
  const tooltip = ui.page.getByRole("tooltip");
  await click(ui, "wait(10)", "10");
  await ui.page.getByRole("group", { name: "Number" }).waitFor();
  await ui.page.getByRole("status", { name: "Signature" }).waitFor();
  await assert.rejects(tooltip.waitFor({ timeout: 2000 }), { name: "TimeoutError" });
  await ui.page.mouse.move(...(await place(ui, "etNew(0)", "etNew")));
  await tooltip.getByText("etNew(et)").waitFor();
});

test("a hover explains a word, and follows its value through the run", async (t) => {
  const ui = await assisted(t);
  const tooltip = ui.page.getByRole("tooltip");
  await ui.seek(25);
  await ui.page.mouse.move(...(await place(ui, "etAngle(0", "angle")));
  await tooltip.getByText("= 1.0 (57.3°) when its sub last ran, in frame 21").waitFor();
  await ui.seek(45);
  await tooltip.getByText("= 1.5 (85.9°)").waitFor();

  await ui.page.mouse.move(...(await place(ui, "etNew(0", "etNew")));
  const link = tooltip.getByRole("link", { name: "More in the reference" });
  assert.equal(await link.getAttribute("href"), "reference.html?game=th16#ins-600");
});

test("arguments show sprites, names and degrees, and a sprite opens the picker", async (t) => {
  const ui = await assisted(t);
  const hints = ui.editor.locator(".argument-hint");
  const texts = () => hints.evaluateAll((all) => all.map((it) => it.dataset.text ?? "sprite"));
  await eventually(async () => assert.deepEqual(await texts(), ["sprite", "blue", "ring", "90°"]));
  const tint = () =>
    hints.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0);
    });
  await eventually(async () => assert.ok((await tint()) < -10_000, "it is blue"));

  await hints.first().click();
  await ui.button("oval").click();
  await hasLine(ui, "etSprite(0, BULLET_OVAL, COLOR8_BLUE);");
  await ui.button("dark red").waitFor({ state: "detached" });
  await ui.button("pink").focus();
  await ui.page.keyboard.press("ArrowLeft");
  await ui.page.keyboard.press("Enter");
  await hasLine(ui, "etSprite(0, BULLET_OVAL, COLOR8_RED);");
  await eventually(async () => assert.ok((await tint()) > 10_000, "it is red"));

  await ui.page.keyboard.press("Escape");
  await ui.page.keyboard.press("ControlOrMeta+z");
  await hasLine(ui, "etSprite(0, BULLET_OVAL, COLOR8_BLUE);");
  await ui.button("Tools").click();
  await ui.page.getByLabel("Show sprites, names and degrees").uncheck();
  await eventually(async () => assert.deepEqual(await texts(), []));
});

test("definitions, references and renaming reach across files", async (t) => {
  const ui = await visit(t, { reducedMotion: "reduce" });
  const main = '#include "parts.h"\nvoid main() {\n    shoot();\n    wait(600);\n}\n';
  await ui.open(upload("card.tecl", main), upload("parts.h", "// 弾\r\nvoid shoot() {\r\n    etNew(0);\r\n}\r\n"));
  await hasLine(ui, "shoot();");
  await ui.button("Tools").waitFor();
  await click(ui, "shoot()", "shoot");
  await ui.page.keyboard.press("F12");
  await eventually(async () => assert.equal(await cursorLine(ui), "void shoot() {"));

  await ui.page.keyboard.press("Shift+F12");
  await sheet(ui, "2 references").getByRole("button", { name: "card.tecl:3" }).click();
  await eventually(async () => assert.equal(await cursorLine(ui), "shoot();"));

  await ui.page.keyboard.press("F2");
  const name = ui.page.getByRole("textbox", { name: "New name" });
  await name.fill("wait");
  await name.press("Enter");
  await sheet(ui, "Rename").getByText("would clash").waitFor();
  await name.fill("volley");
  await name.press("Enter");
  await hasLine(ui, "volley();");
  await ui.button("parts.h").click();
  await hasLine(ui, "void volley() {");
  await ui.button("Undo").click();
  await hasLine(ui, "void shoot() {");
  await ui.button("card.tecl").click();
  await hasLine(ui, "shoot();");
});

test("the outline and formatting work by keyboard on a register game's half-typed text", async (t) => {
  const ui = await assisted(t, "// Game: th06\nsub First(){\nI0=1;\nbullet_fan(2,\n}\nsub Second(){\n+5:\nI0+=1;\n}");
  await click(ui, "I0=1", "I0");
  await ui.page.keyboard.press("ControlOrMeta+Shift+O");
  await ui.page.getByRole("textbox", { name: "Filter" }).fill("sec");
  await ui.page.keyboard.press("Enter");
  await eventually(async () => assert.equal(await cursorLine(ui), "sub Second(){"));
  await ui.page.keyboard.press("Shift+Alt+F");
  const tidy =
    "// Game: th06\nsub First() {\n    I0 = 1;\n    bullet_fan(2,\n}\nsub Second() {\n+5:\n    I0 += 1;\n}\n";
  await eventually(async () => assert.equal((await lines(ui)).join("\n"), tidy));
});

test("a classic mistake is listed among the problems", async (t) => {
  const ui = await assisted(t, "void main() {\n    etOn(0);\n}\n");
  await ui.problems.getByText("manager 0 is fired before it is set up").waitFor();
});

test("without the help's download, the editor still edits", async (t) => {
  const prepare = (page) => page.context().route("**/guide_bg*.wasm", (route) => route.abort());
  const ui = await visit(t, { reducedMotion: "reduce", prepare });
  await ui.page.getByText("Editor help stopped working").waitFor();
  await ui.write("void main() { etOn(0); }");
  await ui.problems.getByText("fired before it is set up").waitFor();
});

for (const [size, options] of Object.entries({ phone: { ...PHONE, colorScheme: "dark" }, desktop: {} })) {
  test(`the menu opens every sheet, and axe finds no fault in them: ${size}`, async (t) => {
    const ui = await assisted(t, CARD, options);
    for (const [tool, name, line, word] of [
      ["Explain this word", "Explanation", "etSprite(0", "etSprite"],
      ["Choose a value…", "Choose a value", "etSprite(0", "etSprite"],
      ["Choose a value…", "Choose a value", "etAim(0", "etAim"],
      ["Find references", "2 references", "etCount(0", "PETALS"],
      ["Rename…", "Rename", "etCount(0", "PETALS"],
      ["Outline", "Outline", "etCount(0", "PETALS"],
    ]) {
      await click(ui, line, word);
      await useTool(ui, tool);
      await sheet(ui, name).waitFor();
      await ui.audit();
      await sheet(ui, name).getByRole("button", { name: "Close" }).click();
    }
  });
}
