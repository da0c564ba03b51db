// What a user can do on the page and see on it, by accessible name.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { PNG } from "pngjs";
import { inRepository, launch } from "./browser.js";

export const site = await launch();
after(site.close);

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export function eclplay(...args) {
  return execFileSync(inRepository("target/release/eclplay"), args, { encoding: "utf8", maxBuffer: Infinity });
}

/** Retries an assertion while the page catches up. */
export async function eventually(check) {
  for (let tries = 400; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(50);
    }
  }
}

export function upload(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** Opens the page, paused unless told otherwise. The test fails if the page throws or breaks its own policy. */
export async function visit(test, { query = "", ...options } = {}) {
  const playground = await goTo(test, site.url + query, options);
  await playground.editor.getByText("void").first().waitFor();
  await playground.player.waitFor();
  if (!options.reducedMotion) await playground.sees("frame 300");
  return playground;
}

/** Waits for nothing. The page has a fresh profile, unless it is a tab `beside` another. */
export async function goTo(test, address, { prepare, beside, ...options } = {}) {
  const usual = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", serviceWorkers: "block" };
  const context = beside?.page.context() ?? (await site.browser.newContext({ ...usual, ...options }));
  const page = await context.newPage();
  const thrown = [];
  page.on("pageerror", (error) => thrown.push(error));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && thrown.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(thrown, []);
  });

  await prepare?.(page);
  await page.goto(address);
  return new Playground(page);
}

class Playground {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: "Source" });
    this.field = page.getByRole("img", { name: "Field" });
    this.player = page.getByRole("slider", { name: "Player" });
    this.slider = page.getByRole("slider", { name: "Frame" });
    this.problems = page.getByRole("region", { name: "Problems" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  select(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  sees(text) {
    return this.page.getByText(text, { exact: true }).waitFor();
  }

  async frame() {
    return Number((await this.page.getByText(/^frame \d+$/).textContent()).split(" ")[1]);
  }

  async seek(frame) {
    await this.slider.fill(String(frame));
    await this.sees(`frame ${frame}`);
  }

  /** Replaces the whole text, in one edit. */
  async write(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  open(...files) {
    return this.page.getByLabel("Open", { exact: true }).setInputFiles(files);
  }

  async openSource(text, name = "test.tecl") {
    await this.open(upload(name, text));
    await this.button(name).waitFor();
  }

  async download(item) {
    await this.button("Export").click();
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.getByRole("button", { name: item }).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Answers with the link, which is then in the address bar. */
  async share() {
    await this.button("Share").click();
    await this.page.getByRole("textbox", { name: "Link" }).waitFor();
    await this.page.keyboard.press("Escape");
    return this.page.url();
  }

  /** The field as the engine drew it, without what the page lays over it. */
  async picture() {
    // The page's policy allows a constructed sheet, and no other.
    await this.page.evaluate((style) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(style);
      document.adoptedStyleSheets.push(sheet);
    }, ".field { border-radius: 0 !important } .field > :not(canvas), .toasts { visibility: hidden !important }");
    const png = await this.field.screenshot();
    await this.page.evaluate(() => document.adoptedStyleSheets.pop());
    return PNG.sync.read(png);
  }

  /** Fails on any fault that axe finds in the page as it is now. */
  async audit() {
    await this.page.evaluate(axe.source);
    await this.page.evaluate(() => {
      // The editor's cursor blinks for ever.
      const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
      return Promise.allSettled(ending.map(({ finished }) => finished));
    });
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    assert.deepEqual(faults, []);
  }

  /** Where a point of the field is on the page. */
  async point(x, y) {
    const box = await this.field.boundingBox();
    return [box.x + ((x + 192) / 384) * box.width, box.y + (y / 448) * box.height];
  }
}

/** The red, green and blue at a point of the field. */
export function colourAt({ width, height, data }, x, y) {
  const at = 4 * (Math.floor((y / 448) * height) * width + Math.floor(((x + 192) / 384) * width));
  return [...data.subarray(at, at + 3)];
}

export const isLit = (picture, x, y) => Math.max(...colourAt(picture, x, y)) > 150;

export const isFocused = (control) => control.and(control.page().locator(":focus")).waitFor();
