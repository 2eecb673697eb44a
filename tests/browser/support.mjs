// Drives the built page in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { serve } from "../../scripts/lib/server.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// Chromium takes only the last list of features, so this repeats those of Playwright's that bear on the tests.
const UNWANTED_FEATURES = [
  ...["PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...["ThirdPartyStoragePartitioning", "HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect"],
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
  // Each window would otherwise render the browser's own toolbar, at a third of a short test's cost.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "InitialWebUI", "WebUIReloadButton"],
];

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: findBrowser("chromium"),
    args: ["--enable-unsafe-swiftshader", `--disable-features=${UNWANTED_FEATURES}`, ...args],
  });
}

/** Runs in the page. Stores the choice of someone who has opened the panels' details, unless there are choices already. */
export function preferDetails() {
  const key = "gridsweep.preferences";
  try {
    if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify({ details: true }));
  } catch {
    // A sandbox or a blank page has no storage.
  }
}

/**
 * Serves the site under a sub-path for the tests of one file. `site.open(t)` gives a page in a
 * fresh context, and fails the test if the page throws or asks another origin for anything.
 * The panels' details are open, except for a `newcomer`.
 */
export function useSite(args = []) {
  const site = {
    async open(t, { path = "", prepare, ready = true, newcomer = false, ...options } = {}) {
      const context = await site.browser.newContext({ ...DESKTOP, ...options });
      context.setDefaultTimeout(30_000);
      if (!newcomer) await context.addInitScript(preferDetails);
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(site.url) && !/^(blob|data|about):/.test(url)) faults.push(`asked for ${url}`);
      });
      t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
      });
      await prepare?.(page);
      await page.goto(site.url + path);
      if (ready) {
        await page.getByRole("status").first().waitFor();
        await settled(page);
      }
      return page;
    },
  };
  before(async () => {
    Object.assign(site, await serve(0, "/some/path/"), { browser: await launchChromium(args) });
  });
  after(async () => {
    await site.browser?.close();
    site.server?.close();
  });
  return site;
}

/** Waits until the page has drawn what it was last asked to. */
export const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** An element's text, with plain spaces and minus signs. */
export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").replaceAll("−", "-").trim();
export const status = (page) => textOf(page.getByRole("status").first());
export const sentence = (page) => textOf(page.locator(".step-sentence"));
export const stepLabel = (page) => textOf(page.locator(".scrubber span"));
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const detailsToggle = (page) => page.getByRole("button", { name: /^Details and settings/ });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function type(page, name, text) {
  await field(page, name).fill(String(text));
  await field(page, name).press("Enter");
}

/** The numbers in a row of fields, such as "From". */
export const pointIn = (page, label, axes = ["x", "y"]) =>
  Promise.all(axes.map(async (axis) => Number(await field(page, `${label} ${axis}`).inputValue())));

export async function openTab(page, name) {
  await page.getByRole("tab", { name, exact: true }).click();
  await page.getByRole("status").first().waitFor();
  await settled(page);
}

export async function openExample(page, title) {
  await button(page, "Examples").click();
  await page.locator(".menu-item", { has: page.getByText(title, { exact: true }) }).click();
  await page.locator(".menu-panel").waitFor({ state: "detached" });
  await page.getByRole("status").first().waitFor();
  await settled(page);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A function from the scene's coordinates to the page's, worked out from where two handles are. */
export async function projection(page, labels = ["From", "To"]) {
  await settled(page);
  const [a, b] = await Promise.all(labels.map((label) => pointIn(page, label)));
  const [p, q] = await Promise.all(labels.map((label) => centreOf(button(page, `${label} handle`))));
  return (point) => point.map((x, axis) => p[axis] + ((x - a[axis]) * (q[axis] - p[axis])) / (b[axis] - a[axis]));
}

export async function drag(page, from, to, steps = 4) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps });
  await page.mouse.up();
  await settled(page);
}

/** Plays touch frames, each a list of finger positions, and lifts the fingers. */
export async function touch(page, frames) {
  const session = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const frame of frames) {
    const touchPoints = frame.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: frame.length > fingers ? "touchStart" : "touchMove",
      touchPoints,
    });
    fingers = frame.length;
    await settled(page);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

/** The name of the theme's colour that the 2D canvas has at a point of the page, or else its `rgb()`. */
export async function colourAt(page, point, names = ["paper", "solid", "visited", "current", "hit", "x", "y", "ink"]) {
  await settled(page);
  return page.evaluate(
    ([[x, y], names]) => {
      const canvas = document.querySelector(".stage canvas");
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = canvas.width / width;
      const [r, g, b] = canvas.getContext("2d").getImageData((x - left) * scale, (y - top) * scale, 1, 1).data;
      const hex = `#${[r, g, b].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      const style = getComputedStyle(document.documentElement);
      return names.find((name) => style.getPropertyValue(`--${name}`).trim() === hex) ?? `rgb(${r} ${g} ${b})`;
    },
    [point, names],
  );
}

export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= window.visualViewport.width + 1),
    "the page scrolls sideways",
  );
}
