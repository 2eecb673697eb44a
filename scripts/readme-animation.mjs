// Films the built page for the README: a drag, and then the steps. Run `npm run build` first.

/// <reference lib="dom" />
/// <reference path="../www/io/export/gifenc.d.ts" />
/* global document, Image, OffscreenCanvas, requestAnimationFrame */

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { findBrowser } from "./lib/browsers.mjs";
import { inRoot } from "./lib/run.mjs";
import { serve } from "./lib/server.mjs";

/** @type {typeof import("gifenc")} */
const { applyPalette, GIFEncoder, quantize } = createRequire(import.meta.url)("gifenc");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ rgba: Uint8ClampedArray, delay: number }} Frame */

const FILE = "docs/images/drag-and-step.gif";
const [WIDTH, HEIGHT] = [1000, 600];
/** In milliseconds. */
const DELAYS = { drag: 90, step: 650, look: 1300, end: 2500 };
const DRAG_FRAMES = 22;
/** How far To is lifted, in pixels. */
const LIFT = 215;
const COLOURS = 127;

/** Runs in the page. A screenshot has no pointer, so this draws one. */
function showPointer() {
  const pointer = document.body.appendChild(document.createElement("div"));
  pointer.innerHTML = `<svg width="22" height="26"><path d="M2 2v19l5-4.5 3 7 3.5-1.5-3-6.5h6.5z" stroke="white" stroke-width="1.5"/></svg>`;
  pointer.style.cssText = "position: fixed; z-index: 99; pointer-events: none";
  const follow = (/** @type {PointerEvent} */ { x, y }) =>
    Object.assign(pointer.style, { left: `${x}px`, top: `${y}px` });
  document.addEventListener("pointermove", follow, true);
}

/** Runs in the page, which can decode a PNG. @param {string} base64 */
async function pixelsOf(base64) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  if (!context) throw new Error("The browser has no canvas.");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

/** @param {Page} page */
async function film(page) {
  /** @type {Frame[]} */
  const frames = [];
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  async function shoot(/** @type {number} */ delay) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    frames.push({ rgba: await page.evaluate(pixelsOf, (await page.screenshot()).toString("base64")), delay });
  }

  await page.evaluate(showPointer);
  await button("To handle").hover();
  const handle = await button("To handle").boundingBox();
  if (!handle) throw new Error("To is not on screen.");
  await shoot(DELAYS.look);

  // Up and down again, so that the animation ends as it began.
  await page.mouse.down();
  for (let frame = 1; frame <= DRAG_FRAMES; frame++) {
    const lift = (LIFT * (1 - Math.cos((2 * Math.PI * frame) / DRAG_FRAMES))) / 2;
    await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2 - lift);
    await shoot(frame % (DRAG_FRAMES / 2) === 0 ? DELAYS.step : DELAYS.drag);
  }
  await page.mouse.up();

  await button("First step").click();
  const isDone = () => button("Step forward").evaluate(({ classList }) => classList.contains("idle"));
  while (!(await isDone())) {
    await button("Step forward").click();
    await shoot((await isDone()) ? DELAYS.end : DELAYS.step);
  }
  return frames;
}

/** All frames share a palette, and each holds only the pixels that changed. @param {Frame[]} frames */
function encode(frames) {
  const samples = Buffer.concat(frames.filter((_, at) => at % 8 === 0).map(({ rgba }) => new Uint8Array(rgba)));
  const colours = quantize(new Uint8ClampedArray(samples), COLOURS);
  const gif = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let before;
  for (const { rgba, delay } of frames) {
    const now = applyPalette(rgba, colours);
    const changed = now.map((colour, at) => (colour === before?.[at] ? 0 : colour + 1));
    const palette = before ? undefined : [[0, 0, 0], ...colours];
    gif.writeFrame(changed, WIDTH, HEIGHT, { palette, delay, transparent: !!before, dispose: 1 });
    before = now;
  }
  gif.finish();
  return gif.bytes();
}

const { server, url } = await serve(0);
// Coloured fringes on the letters would use up the palette.
const browser = await chromium.launch({ executablePath: findBrowser("chromium"), args: ["--disable-lcd-text"] });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.goto(url);
  await page.getByRole("status").first().waitFor();
  const gif = encode(await film(page));
  writeFileSync(inRoot(FILE), gif);
  console.log(`${FILE}: ${Math.round(gif.length / 1000)} kB`);
} finally {
  await browser.close();
  server.close();
}
