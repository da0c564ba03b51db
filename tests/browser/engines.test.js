// The page of the other engines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { inRepository } from "./browser.js";
import { eventually, goTo, PHONE, site, upload } from "./playground.js";

const ENGINES = ["cob", "battlescript", "fidchell"];

async function visitEngine(t, name, { fragment = "", ...options } = {}) {
  const ui = await goTo(t, `${site.url}engines.html?engine=${name}${fragment}`, options);
  await ui.editor.locator(".token-instruction").first().waitFor();
  const region = (name) => ui.page.getByRole("region", { name, exact: true });
  await region("Board").locator("svg").first().waitFor();
  return Object.assign(ui, { region, board: () => region("Board").ariaSnapshot() });
}

const gauge = (ui, piece, name) => ui.page.getByRole("listitem", { name: piece }).getByRole("img", { name });

async function start(ui, script, values) {
  await ui.select("Script").selectOption(script);
  await ui.page.getByLabel("Arguments").fill(values);
  await ui.button("Start").click();
}

async function download(ui, button) {
  const [file] = await Promise.all([ui.page.waitForEvent("download"), ui.button(button).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

for (const name of ENGINES) {
  test(`${name} steps, plays and rewinds`, async (t) => {
    const ui = await visitEngine(t, name);
    await ui.button("Next instruction").click();
    await ui.button("Next instruction").click();
    await ui.page.getByText(/before instruction/).waitFor();
    await ui.editor.locator(".line-stopped").waitFor();
    await ui.button("Previous instruction").click();
    await ui.sees("In frame 1, before instruction 1");
    await ui.button("Step forward").click();
    await ui.sees("frame 1");

    await ui.seek(70);
    const earlier = await ui.board();
    await ui.button("Play").click();
    await eventually(async () => assert.ok((await ui.frame()) > 80));
    await ui.button("Pause").click();
    await ui.seek(500);
    assert.notEqual(await ui.board(), earlier);
    await ui.seek(71);
    await ui.button("Step back").click();
    await ui.sees("frame 70");
    assert.equal(await ui.board(), earlier);
  });

  test(`${name} downloads a binary that opens again, and shares it at its frame`, async (t) => {
    const ui = await visitEngine(t, name);
    const { bytes } = await download(ui, "Download");
    await ui.open(upload("Mine.BIN", bytes));
    await ui.button("Mine.asm").waitFor();
    assert.deepEqual((await download(ui, "Download")).bytes, bytes);

    await ui.seek(200);
    const other = await visitEngine(t, "", { fragment: new URL(await ui.share()).hash });
    await other.sees("frame 200");
    assert.equal(await other.board(), await ui.board());
  });

  for (const [colorScheme, size] of [
    ["light", PHONE],
    ["dark", {}],
  ]) {
    test(`axe finds no fault in ${name}: ${colorScheme}${size === PHONE ? ", on a phone" : ""}`, async (t) => {
      const ui = await visitEngine(t, name, { ...size, colorScheme });
      await ui.seek(300);
      if (size === PHONE) await ui.button("Inspector").click();
      await ui.button("Next instruction").click();
      await ui.page.getByText(/before instruction/).waitFor();
      await ui.audit();
      assert.ok(await ui.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
  }
}

test("a COB script starts with arguments, a port is set, and both are rewound and forgotten", async (t) => {
  const ui = await visitEngine(t, "cob");
  await ui.seek(100);
  await gauge(ui, "tower", "y: angle 0°, position 24.0").waitFor();
  await start(ui, "AimPrimary", "<120>, <30>");
  await ui.page.getByLabel("HEALTH").fill("30");
  await ui.page.keyboard.press("Enter");
  await ui.seek(130);
  await gauge(ui, "gun", "y: angle 80°, position 0.0").waitFor();
  await ui.region("Log").getByText("tower emits black smoke").first().waitFor();
  await ui.seek(99);
  assert.equal(await ui.page.getByLabel("HEALTH").inputValue(), "100");
  await ui.seek(200);
  await ui.sees("AimPrimary returned 1, with 21845 in its first local.");
  await ui.button("Forget inputs").click();
  await gauge(ui, "gun", "y: angle 0°, position 0.0").waitFor();

  await start(ui, "AimPrimary", "north");
  await ui.page.getByRole("alert").getByText("expected a number, but found north").waitFor();
});

test("Lesson goes to the lesson's first heading on a phone", async (t) => {
  const ui = await visitEngine(t, "cob", PHONE);
  await ui.button("Lesson").click();
  const { y } = await ui.page.getByRole("article", { name: "Lesson" }).getByRole("heading").first().boundingBox();
  assert.ok(y > 55 && y < 200);
});

test("a breakpoint that is set in the gutter moves with its line", async (t) => {
  const ui = await visitEngine(t, "cob");
  const marked = ui.page.locator(".cm-gutterElement.breakpoint");
  await ui.page.locator(".cm-lineNumbers").getByText("12", { exact: true }).click();
  await marked.getByText("12").waitFor();
  await ui.editor.press("ControlOrMeta+Home");
  await ui.page.keyboard.press("Enter");
  await marked.getByText("13").click();
  await marked.waitFor({ state: "detached" });
});

test("play stops at a breakpoint", async (t) => {
  const ui = await visitEngine(t, "cob");
  await ui.editor.getByText("wait_move").first().click();
  await ui.page.keyboard.press("F9");
  await ui.button("Play").click();
  await ui.sees("In frame 1, before instruction 4");
  await ui.button("Play").waitFor();
});

test("mistakes and endless loops are shown on their lines", async (t) => {
  const ui = await visitEngine(t, "cob");
  await ui.write(".script Create\nslep");
  await ui.problems.getByRole("button", { name: /did you mean sleep.*line 2/ }).waitFor();
  await gauge(ui, "tower", "shown").waitFor();
  await ui.button("Download").click();
  await ui.page.getByRole("alert").getByText("does not compile yet").waitFor();

  await ui.write(".script Create\n\nagain: jump again");
  await ui.problems.getByText("No problems").waitFor();
  await ui.button("Step forward").click();
  await ui.problems.getByRole("button", { name: /does this loop lack a wait.*line 3/ }).waitFor();
  await ui.editor.locator(".line-error").getByText("jump").waitFor();
});

test("the text outlives a reload, a bad file, a link and an example", async (t) => {
  const ui = await visitEngine(t, "cob");
  const link = await ui.share();
  const showsOwn = () => ui.page.getByRole("listitem", { name: '"<i>mine"' }).waitFor();
  await ui.write('.pieces "<i>mine"');
  await showsOwn();
  await ui.page.reload();
  await showsOwn();
  await ui.open(upload("cut.cob", [4, 0, 0, 0]));
  await ui.page
    .getByRole("alert")
    .getByText(/cut.cob cannot be read.*header is cut short/)
    .waitFor();
  await showsOwn();

  await ui.page.goto(link);
  await gauge(ui, "tower", "shown").waitFor();
  await ui.write(".pieces theirs");
  await ui.button("Bring it back").click();
  await showsOwn();

  await ui.select("Example").selectOption("0");
  await ui.page.reload();
  await gauge(ui, "tower", "shown").waitFor();
  await ui.select("Example").selectOption({ label: "Your earlier lighthouse.asm" });
  await showsOwn();
});

test("a stored link opens, and a damaged one says so", async (t) => {
  const [{ link }] = JSON.parse(readFileSync(inRepository("tests/golden/v1/engines.json")));
  const fragment = link.slice(link.indexOf("#"));
  await gauge(await visitEngine(t, "cob", { fragment }), "arm", "y: angle 45°, position 0.0").waitFor();
  const damaged = await visitEngine(t, "cob", { fragment: fragment.slice(0, -3) });
  await damaged.page.getByRole("alert").getByText("The link is cut short or damaged.").waitFor();
});

test("the page leaves ECL's engine alone until its lesson's picture is in view", async (t) => {
  const modules = [];
  const prepare = (page) => page.context().on("request", (it) => modules.push(...(it.url().match(/\w+(?=_bg)/) ?? [])));
  const ui = await visitEngine(t, "cob", { prepare });
  assert.deepEqual(modules, ["relatives"]);
  await ui.page.getByRole("link", { name: "Open in the playground" }).scrollIntoViewIfNeeded();
  await ui.page.locator(".preview canvas[data-frame='400']").waitFor();
});
