import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { inRoot } from "../../scripts/lib/run.mjs";
import { serve } from "../../scripts/lib/server.mjs";

test("Firefox opens the page, draws, steps, drags, and opens a level, a link and the lesson", async (t) => {
  const { url, server } = await serve(0);
  t.after(() => server.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  const shows = (selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent.includes(text),
      {},
      selector,
      text,
    );

  await shows("[role=status]", "Hits the left face");
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const HIT_COLOUR = 0xff5f14c4;
    return pixels.includes(HIT_COLOUR);
  });
  await page.click("[aria-label='Step back']");
  await shows(".scrubber", "Step 9 of 10");

  const { x, y } = await (await page.$("[aria-label='To handle']")).clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 400, y - 40, { steps: 3 });
  await page.mouse.up();
  await shows("[role=status]", "Clear");
  await page.click("#tab-segments");
  await shows("[role=status]", "A and B cross");

  await (await page.$("input[type=file]")).uploadFile(inRoot("tests/fixtures/levels/cave.tmx"));
  await shows(".level-facts", "6 solid");
  await page.click("dialog .primary");
  await shows(".caption", "cave.tmx");
  await page.reload();
  await shows(".caption", "cave.tmx");
  const { hash } = new URL(readFileSync(inRoot("tests/fixtures/scenes/version-1.link"), "utf8"));
  await page.evaluate((hash) => (location.hash = hash), hash.replace(/(.{200})./, "$1_"));
  await shows(".notice", "damaged");
  await page.evaluate((hash) => (location.hash = hash), hash);
  await shows(".caption", "Höhle <1>");

  await page.goto(`${url}learn/#code`);
  await page.waitForFunction(() =>
    document.querySelector("[view=routine]").shadowRoot?.textContent.includes("The code: Hits tile"),
  );
  assert.deepEqual(faults, []);
});
