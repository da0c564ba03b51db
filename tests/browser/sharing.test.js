import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "./browser.js";
import { eclplay, eventually, goTo, PHONE, site, upload, visit } from "./playground.js";
import { AIMED, ring } from "./scripts.js";

const CARD = inRepository("examples/01-prism-lotus.tecl");
const linkTo = (...args) => eclplay("link", `--base=${site.url}`, ...args).trim();

async function looksTheSame(sender, receiver) {
  const sent = await sender.picture();
  await eventually(async () => assert.ok((await receiver.picture()).data.equals(sent.data), "the pixels differ"));
}

test("a link opens in a fresh profile on the same pixels", async (t) => {
  const sender = await visit(t);
  await sender.write(AIMED.replace("1, 1)", "3:5:7:9, 1)").replace("etOn", "etAngle(0, RANDF * 0.2f, 0.2f); etOn"));
  await sender.page.getByRole("radio", { name: "Hard" }).check();
  await sender.button("More settings").click();
  await sender.page.getByLabel("Seed").fill("77");
  await sender.page.keyboard.press("Escape");
  await sender.button("Hitboxes").click();
  await sender.seek(4);
  await sender.player.hover();
  await sender.page.mouse.down();
  await sender.page.mouse.move(...(await sender.point(-120, 330)));
  await sender.page.mouse.up();
  await sender.seek(60);
  await sender.sees("7 bullets");

  const receiver = await goTo(t, await sender.share());
  await receiver.sees("frame 60");
  await receiver.button("Code").click();
  await receiver.editor.getByText("RANDF").waitFor();
  await looksTheSame(sender, receiver);

  await receiver.button("Step forward").click();
  await receiver.sees("frame 61");
  assert.ok(!(await receiver.picture()).data.equals((await sender.picture()).data));
});

test("on a phone a link opens on the field, playing, with the code one tap away", async (t) => {
  const ui = await goTo(t, linkTo(CARD, "--frame=200"), { ...PHONE, reducedMotion: "no-preference" });
  await eventually(async () => assert.ok((await ui.frame()) > 200));
  assert.equal((await ui.field.boundingBox()).width, 390);
  assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.equal(await ui.editor.count(), 0);
  await ui.button("Code").tap();
  await ui.editor.getByText("void").first().waitFor();
  await eventually(async () => assert.ok((await ui.editor.boundingBox()).y < 844 / 2));
});

test("a link that is cut short says so, and plays nothing", async (t) => {
  const ui = await goTo(t, linkTo(CARD).slice(0, -30));
  assert.match(await ui.page.getByRole("alert").textContent(), /cut short or damaged/);
  await ui.page.getByText("0 bullets", { exact: true }).waitFor({ state: "attached" });
  assert.equal(await ui.player.count(), 0);
  await ui.button("See an example").click();
  await ui.player.waitFor();
  assert.equal(ui.page.url(), site.url);
});

test("a link pasted into a tab leaves its work alone, and Back returns to that", async (t) => {
  const ui = await visit(t);
  await ui.write(`// my own words\n${ring(5)}`);
  await ui.page.goto(linkTo(CARD, "--frame=123"));
  await ui.sees("frame 123");
  await ui.page.goBack();
  await ui.editor.getByText("my own words").waitFor();
});

test("the address keeps a link only while it is true", async (t) => {
  const ui = await visit(t);
  await ui.open(upload("card.tecl", ring(5)), upload("diary.tecl", "void unrelated() {}"));
  await ui.button("diary.tecl").waitFor();
  const link = await ui.share();
  assert.equal(eclplay("list", link).includes("unrelated"), false);

  await ui.page.reload();
  await ui.button("diary.tecl").waitFor();
  assert.equal(ui.page.url(), link);
  await ui.editor.getByText("etOn").waitFor();
  await ui.write(ring(6));
  await eventually(() => assert.equal(ui.page.url(), site.url));
});

test("what is too long says so, and its project file opens whole", async (t) => {
  const noise = (count) => Array.from({ length: count }, (_, index) => `I0 = ${Math.imul(index, 2654435761) >>> 2};`);
  const long = (count) => ring(5).replace("etOn", `${noise(count).join("\n")} etOn`);
  const sender = await visit(t);
  await sender.openSource(long(600), "long.tecl");
  await sender.button("Share").click();
  await sender.page.getByText(/too long for a chat message of 2,000/).waitFor();
  await sender.openSource(long(12000), "longer.tecl");
  await sender.seek(20);
  await sender.button("Share").click();
  await sender.page.getByText(/too much for a link/).waitFor();
  assert.equal(sender.page.url(), site.url);

  const saving = sender.page.waitForEvent("download");
  await sender.page.getByRole("button", { name: /^Project file/ }).click();
  const bytes = readFileSync(await (await saving).path());
  const receiver = await visit(t);
  await receiver.open(upload("cut.eclplay", bytes.subarray(0, -1)));
  assert.match(await receiver.page.getByRole("alert").textContent(), /cut\.eclplay is cut short or damaged/);
  await receiver.open(upload("renamed.bin", bytes));
  await receiver.sees("frame 20");
  await receiver.sees("5 bullets");
  assert.equal((await receiver.download(/^Source text/)).bytes.toString(), long(12000));
});

test("the names and comments in a link stay text, and make the page fetch nothing", async (t) => {
  const markup = "<img src=marker.png>";
  const source = `// ${markup}\necli { "marker.ecl"; } anim { "marker.anm"; }\n${ring(5)}`;
  const sender = await visit(t);
  await sender.openSource(source.replace("etNew", `spellEx(0, 600, 0, "${markup}"); etNew`), `${markup}.tecl`);
  await sender.seek(20);

  const fetched = [];
  const prepare = (page) => page.context().on("request", (request) => fetched.push(request.url()));
  const ui = await goTo(t, await sender.share(), { prepare });
  await ui.sees(markup);
  await ui.button("Code").click();
  await ui.editor.getByText(markup).first().waitFor();
  await ui.button(`${markup}.tecl`).waitFor();
  await ui.share();
  assert.equal(await ui.page.locator("img[src*=marker]").count(), 0);
  assert.deepEqual(
    fetched.filter((url) => !url.startsWith(site.url) || url.includes("marker")),
    [],
  );
});

test("the page's policy stops inline script", async () => {
  const page = await site.browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(site.url);
  await assert.rejects(page.addScriptTag({ content: "globalThis.ran = true" }), /Content Security Policy/);
  await page.close();
});
