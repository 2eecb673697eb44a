// Timing the script that a drag causes in Chromium.

import { firstLoad } from "../tests/browser/first-load.mjs";
import { DESKTOP, preferDetails } from "../tests/browser/support.mjs";

const MOVES = 60;

export const slowTime = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];

/** Runs in the page. Adds up the script that each pointer move causes: listeners, renders and callbacks. */
function timeScripts() {
  let start;
  window.frameTimes = [];
  const add = () =>
    window.frameTimes.length && (window.frameTimes[window.frameTimes.length - 1] += performance.now() - start);
  const onFirst = () => {
    window.frameTimes.push(0);
    start = performance.now();
  };
  // Renders are microtasks, which run between the stage's listener and the window's.
  addEventListener("pointermove", onFirst, true);
  addEventListener("pointermove", add);
  // A slider's own event comes after the pointer's.
  addEventListener("input", () => (start = performance.now()), true);
  addEventListener("input", add);
  const timed =
    (callback) =>
    (...given) => {
      start = performance.now();
      callback(...given);
      add();
    };
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule(timed(callback), ...rest);
  }
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super(timed(callback));
    }
  };
}

export async function openPage(browser, url) {
  const page = await (await browser.newContext(DESKTOP)).newPage();
  await page.addInitScript(timeScripts);
  // A drag has the most to do with the details open.
  await page.addInitScript(preferDetails);
  return { page, gzipped: await firstLoad(page, url) };
}

/** The script time of each frame of a drag in a circle that begins and ends at `start`. */
export async function dragTimes(page, start, { radius = 25, button = "left" } = {}) {
  await page.mouse.move(...start);
  await page.mouse.down({ button });
  await page.evaluate(() => (window.frameTimes = []));
  for (let move = 1; move <= MOVES; move++) {
    const angle = (2 * Math.PI * move) / MOVES;
    await page.mouse.move(start[0] + radius * (Math.cos(angle) - 1), start[1] + radius * Math.sin(angle));
  }
  const times = await page.evaluate(() => window.frameTimes);
  await page.mouse.up({ button });
  return times;
}
