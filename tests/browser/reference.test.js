import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { colourAt, eventually, goTo, PHONE, site } from "./playground.js";

async function visitReference(t, address = "", options = {}) {
  const ui = await goTo(t, `${site.url}reference.html${address}`, options);
  await searchBox(ui).waitFor();
  return ui;
}

const searchBox = (ui) => ui.page.getByRole("searchbox", { name: "Search" });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const opened = (ui) => ui.page.locator("details[open]");
const titles = (entries) => entries.locator(".title").allTextContents();
const heading = (ui, name) => ui.page.getByRole("heading", { level: 1, name }).waitFor();

async function finds(ui, query, title) {
  await searchBox(ui).fill(query);
  await eventually(async () => assert.deepEqual(await titles(opened(ui)), [title], query));
}

test("an entry is found by any of its names, by its number, and by words", async (t) => {
  const ui = await visitReference(t);
  await ui.page.keyboard.press("/");
  await ui.page.keyboard.type("etType");
  await eventually(async () => assert.deepEqual(await titles(opened(ui)), ["etAim"]));

  for (const [query, title] of [
    ["[-9989.0f]", "ANGLE_PLAYER"],
    ["607", "etAim"],
    ["ins_400", "movePos"],
    ["ex_curve", "curve"],
    ["0x25f", "etAim"],
    ["etClear", "etClear"],
    ["bends snake", "laserCuOn"],
  ]) {
    await finds(ui, query, title);
  }

  await ui.page.reload();
  await eventually(async () => assert.deepEqual(await titles(opened(ui)), ["laserCuOn"]));
});

test("a search stays text, and a name from another game leads there", async (t) => {
  const ui = await visitReference(t, `?${new URLSearchParams({ game: "nothing", q: "<b>x</b>" })}`);
  await ui.sees("No entries match “<b>x</b>”.");
  assert.equal(await ui.select("Game").inputValue(), "th16");

  await searchBox(ui).fill("et_on_fan");
  await link(ui.page, "TH06").click();
  await heading(ui, "TH06 reference");
  assert.deepEqual(await titles(opened(ui)), ["bullet_fan"]);
});

test("a link opens its entry in view, and names in the text lead on and back", async (t) => {
  const ui = await visitReference(t, "?game=th16#ins-703");
  const entry = ui.page.locator("#ins-703");
  const { y } = await entry.boundingBox();
  assert.ok(y > 90 && y < 200, `the entry starts at ${y}`);
  await entry.getByText("It stays where it was fired when the enemy moves").waitFor();

  await link(entry, "laserTiming").click();
  await ui.page.locator("#ins-701").getByText("The wiki takes the last argument for a fifth time").waitFor();
  assert.equal(new URL(ui.page.url()).hash, "#ins-701");
  await ui.page.goBack();
  await eventually(async () => assert.ok(Math.abs((await entry.boundingBox()).y - y) < 1));

  await ui.page.goto(`${site.url}reference.html?game=th08#RAND_ANGLE`);
  await heading(ui, "Variables");
  assert.equal(await link(opened(ui), "Link to this entry").getAttribute("href"), "?game=th08#var-10082");

  await ui.page.goto(`${site.url}reference.html?game=th10#ins-703`);
  await ui.page.getByText("TH10 has no entry").waitFor();
});

test("changing the game keeps the entry, under its number and name there", async (t) => {
  const ui = await visitReference(t);
  await ui.page.getByText("etSpeed", { exact: true }).first().click();
  await ui.select("Game").selectOption("th10");
  await ui.page.locator("#ins-405[open]").getByText("The last layer stops one step short").waitFor();
  assert.ok(ui.page.url().endsWith("?game=th10#ins-405"));
  assert.deepEqual(await titles(opened(ui)), ["bullet_speed"]);
});

test("every game has a reference, and marks what it does not play", async (t) => {
  const ui = await visitReference(t);
  const games = await ui.select("Game").evaluate((select) => [...select.options].map(({ value }) => value));
  assert.ok(games.length >= 21);
  for (const game of games) {
    await ui.select("Game").selectOption(game);
    await heading(ui, `${game.toUpperCase()} reference`);
    assert.ok((await ui.page.locator("details").count()) > 130, game);
    assert.ok((await ui.page.getByText("cosmetic", { exact: true }).count()) > 5, game);
  }
  await ui.page.locator("#ins-713").getByText("not simulated", { exact: true }).waitFor();
});

test("a demonstration plays, and opens in the editor for its game", async (t) => {
  const ui = await visitReference(t, "?game=th07#EX_CURVE", { reducedMotion: "no-preference" });
  const preview = ui.page.getByRole("img", { name: "Demonstration of curve" });
  await eventually(async () => assert.ok(Number(await preview.getAttribute("data-frame")) > 20));

  await link(opened(ui), "Open in the editor").click();
  await ui.editor.getByText("bullet_effects").waitFor();
  await ui.page.getByText(/^[1-9]\d+ bullets$/).waitFor();
  assert.equal(await ui.select("Game").inputValue(), "th07");
});

test("the chart shows each colour with its hitbox, and an easing its curve", async (t) => {
  const ui = await visitReference(t, "#BULLET_LARGE_BALL");
  const row = ui.page.locator("#bullet-18");
  await row.getByText("hitbox radius 8.5").waitFor();
  assert.equal(await row.getByRole("img").count(), 8);

  for (const [name, strongest] of [
    ["COLOR8_RED", 0],
    ["COLOR8_BLUE", 2],
  ]) {
    const swatch = row.getByRole("img", { name });
    await eventually(async () => {
      const picture = PNG.sync.read(await swatch.screenshot());
      // As on a field: three quarters of the way across, and halfway down.
      const rim = colourAt(picture, 96, 224);
      assert.ok(rim[strongest] > 150 && rim[2 - strongest] < rim[strongest] - 50, `${name}: ${rim}`);
    });
    const [whole, hitbox] = [await swatch.boundingBox(), await swatch.locator("rect").boundingBox()];
    // The picture spans 1.4 times the sprite's 32 pixels.
    assert.ok(Math.abs(hitbox.width - (whole.width * 17) / 44.8) < 3);
  }

  await link(ui.page.getByRole("navigation", { name: "Contents" }), "Easings").click();
  const points = await ui.page.locator("#easing-1 polyline").getAttribute("points");
  assert.ok(points.split(" ").includes("50,75"), "a square is a quarter of the way at half time");
});

for (const [device, options] of [
  ["desktop", {}],
  ["phone", { ...PHONE, viewport: { width: 320, height: 640 } }],
]) {
  for (const colorScheme of ["dark", "light"]) {
    test(`axe finds no fault in the reference: ${device}, ${colorScheme}`, async (t) => {
      const ui = await visitReference(t, "?game=th06", { ...options, colorScheme });
      await ui.audit();
      for (const address of [
        "game=th06#timelines",
        "game=th06#bullets",
        "game=th08#easings",
        "game=th06#constants",
        "q=etEx",
        "q=713",
      ]) {
        await ui.page.goto(`${site.url}reference.html?${address}`);
        await searchBox(ui).waitFor();
        await ui.audit();
        assert.ok(await ui.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), address);
      }
    });
  }
}
