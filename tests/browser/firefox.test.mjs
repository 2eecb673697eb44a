import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { serve } from "../../scripts/lib/server.mjs";

test("Firefox opens the page, draws, steps and drags", async (t) => {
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
  assert.deepEqual(faults, []);
});
