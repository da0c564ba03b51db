// The page without a pointer: where focus goes, what Escape closes, and what Help says of the keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, goTo, isFocused, PHONE, site, upload, visit } from "./playground.js";
import { ring } from "./scripts.js";

const TWINS = `
void Card2() { spellEx(1, 900, 0, "Twin Sign"); wait(9999); }
void Card1() { setInterrupt(0, 0, 900, "Card2"); spellEx(0, 900, 0, "Twin Sign"); wait(9999); }
void Boss() { setBoss(0); lifeSet(900); setInterrupt(0, 500, 600, "Card1"); wait(9999); }
void main() { enmCreate("Boss", 0f, 0f, 1, 0, 0); wait(9999); }`;

const cardsOf = (ui) => ui.page.getByRole("region", { name: "Spell cards" });

test("the cards of what was opened take the focus, and two of one name are told apart", async (t) => {
  const ui = await visit(t);
  await ui.open(upload("st01.tecl", TWINS));
  await isFocused(cardsOf(ui));
  await ui.audit();
  for (const key of ["Tab", "Tab", "Tab"]) await ui.page.keyboard.press(key);
  await isFocused(ui.button("Twin Sign Card2"));
  await ui.page.keyboard.press("Enter");
  await eventually(async () => assert.equal(await ui.select("Start at").inputValue(), "Card2"));
});

test("a card that is chosen plays, though the run was paused", async (t) => {
  const ui = await visit(t, { reducedMotion: "no-preference" });
  await ui.button("Pause").click();
  await ui.open(upload("st01.tecl", TWINS));
  await ui.button("Twin Sign Card2").click();
  await eventually(async () => assert.ok((await ui.frame()) > 10));
});

test("Escape declines the cards", async (t) => {
  const ui = await visit(t);
  await ui.open(upload("st01.tecl", TWINS));
  await isFocused(cardsOf(ui));
  await ui.page.keyboard.press("Escape");
  await cardsOf(ui).waitFor({ state: "detached" });
});

test("cards that an edit brings leave the focus in the editor", async (t) => {
  const ui = await visit(t);
  await ui.openSource(ring(3));
  await ui.write(TWINS);
  await cardsOf(ui).waitFor();
  await ui.page.keyboard.type(" // still typing");
  await ui.editor.getByText("// still typing").waitFor();
});

test("Escape stops dodging", async (t) => {
  const ui = await visit(t);
  await ui.page.keyboard.press("d");
  await isFocused(ui.page.getByRole("application", { name: "Dodging" }));
  await ui.page.keyboard.press("Escape");
  await ui.page.getByRole("button", { name: "Dodge", pressed: false }).waitFor();
});

for (const [place, query] of Object.entries({ "the playground": "", "a lesson": "?lesson" })) {
  test(`E goes to the editor of ${place}, even a folded one, and types nothing`, async (t) => {
    const ui = await goTo(t, site.url + query);
    const firstLine = ui.editor.locator(".cm-line").first();
    await ui.editor.getByText("void").first().waitFor();
    const before = await firstLine.textContent();
    await ui.page.getByRole("separator", { name: "Editor width" }).press("Enter");
    await ui.editor.waitFor({ state: "hidden" });
    await ui.page.keyboard.press("e");
    await isFocused(ui.editor);
    assert.equal(await firstLine.textContent(), before);
  });
}

test("the first Tab stop leads to the editor, even from under the inspector", async (t) => {
  const ui = await visit(t, PHONE);
  for (const key of ["i", "Tab"]) await ui.page.keyboard.press(key);
  await ui.editor.waitFor({ state: "hidden" });
  await ui.page.keyboard.press("Enter");
  await isFocused(ui.editor);
});

test("closing the inspector returns the focus to its button", async (t) => {
  const ui = await visit(t);
  await ui.page.keyboard.press("i");
  await ui.button("Close inspector").press("Enter");
  await isFocused(ui.button("Inspector"));
});

test("Help has the page's keys and the editor's tools, all in view on a laptop", async (t) => {
  const ui = await visit(t);
  await ui.page.keyboard.press("?");
  const help = ui.page.getByRole("dialog", { name: "About eclplay" });
  await help.getByText("Step into a call").waitFor();
  await isFocused(ui.button("Close"));
  assert.equal(await help.getByText("Find references").locator("+ dd").textContent(), "Shift F12");
  assert.ok(await help.evaluate((sheet) => sheet.scrollHeight <= sheet.clientHeight));
  await ui.audit();
  await ui.page.keyboard.press("Escape");
  await help.waitFor({ state: "hidden" });
});

test("the other engines' page lists its own keys", async (t) => {
  const ui = await goTo(t, `${site.url}engines.html`);
  await ui.editor.waitFor();
  await ui.page.keyboard.press("?");
  await ui.sees("On by one instruction");
  await ui.audit();
});
