// Playing in the Body tab, as a user does.

import assert from "node:assert/strict";
import { button, openTab, textOf } from "./support.mjs";

/** Counts the page's own requests for animation frames. */
export const countFrames = (page) =>
  page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    window.framesAsked = 0;
    window.requestAnimationFrame = (callback) => (window.framesAsked++, request(callback));
    window.framesAskedInTen = async () => {
      const pass = async (count) => {
        for (let left = count; left > 0; left--) await new Promise(request);
        return window.framesAsked;
      };
      const before = await pass(3);
      return (await pass(10)) - before;
    };
  });

export async function openBody(site, t, options) {
  const page = await site.open(t, { prepare: countFrames, ...options });
  await openTab(page, "Body");
  return page;
}

export const play = (page) => button(page, "Run and jump").click();
export const framesAsked = (page) => page.evaluate(() => window.framesAskedInTen());
export const frameNumber = async (page) => Number((await textOf(page.locator(".scrubber span"))).replace(/\D/g, ""));
export const endsAt = (page) => page.locator(".numbers dd").nth(2);
export const position = async (page) => (await textOf(endsAt(page))).slice(1, -1).split(",").map(Number);

/** Waits for a frame that ends at a point. */
export const reaches = (page, x, y) =>
  endsAt(page).getByText(`(${x}, ${y})`.replaceAll("-", "−"), { exact: true }).waitFor();

/** Holds a key until a frame ends at a point. */
export async function runTo(page, key, x, y) {
  await page.keyboard.down(key);
  await reaches(page, x, y);
  await page.keyboard.up(key);
}

export async function comesToRest(page) {
  await page.waitForFunction(() => document.querySelector(".move-state").textContent.startsWith("Grounded"));
  for (let tries = 0; (await framesAsked(page)) > 0; tries++) assert.ok(tries < 50, "the loop never rests");
}
