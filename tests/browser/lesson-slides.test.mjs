// Presenting the lesson's chapters, with nothing but a clicker's two keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figureOf, readout } from "./figure-support.mjs";
import { assertAccessible, button, centreOf, drag, settled, textOf, useSite } from "./support.mjs";

const site = useSite();
const PROJECTOR = { viewport: { width: 1024, height: 640 }, reducedMotion: "reduce", ready: false };

/** What the slide on screen shows, once it has drawn. */
async function onScreen(page) {
  await page.locator(".slide gridsweep-figure:not([hidden]) canvas[role]").waitFor();
  await settled(page);
  return page.evaluate(() => {
    const figure = document.querySelector(".slide gridsweep-figure:not([hidden])");
    const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
    const listing = document.querySelector(".slide .routine");
    const isCut = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1;
    return {
      place: document.querySelector(".slide-count").textContent,
      view: figure.getAttribute("view"),
      cases: all("[role=group]:not([aria-label='Your answer']) [aria-pressed]").map(({ textContent }) => textContent),
      chosen: all("[aria-pressed=true]").map(({ textContent }) => textContent),
      off: all("[type=checkbox]:not(:checked)").map((box) => box.closest("label").textContent.trim()),
      hidesCode: !!listing && listing.scrollHeight - listing.scrollTop > listing.clientHeight + 1,
      isCut: all(".patch, .readout").some(isCut),
    };
  });
}

/** Presses PageDown from the first slide to the end of the last, and lists all that each slide showed. */
async function pageThrough(page) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("p");
  const slides = new Map();
  for (let presses = 0; presses < 200; presses++) {
    const shown = await onScreen(page);
    slides.set(shown.place, [...(slides.get(shown.place) ?? []), shown]);
    if (/^(\d+) of \1$/.test(shown.place) && !shown.hidesCode) return [...slides.values()];
    await page.keyboard.press("PageDown");
    await settled(page);
  }
  assert.fail("PageDown never reached the end of the routine");
}

for (const [path, changed] of Object.entries({ "learn/": "corners", "learn/player/": "grown" })) {
  test(`PageDown reaches every case and all the code, and leaves the figures as they were: ${path}`, async (t) => {
    const page = await site.open(t, { ...PROJECTOR, path });
    const count = await page.locator("gridsweep-figure").count();
    await figureOf(page, changed);
    const figure = page.locator(`gridsweep-figure[view=${changed}]`);
    const start = await centreOf(button(figure, "To handle"));
    await drag(page, start, [start[0] - 70, start[1] - 90]);
    const before = await readout(figure);

    const slides = await pageThrough(page);
    assert.equal(slides.length, count);
    for (const steps of slides) {
      const [{ view, cases }] = steps;
      assert.deepEqual(
        [...new Set(steps.flatMap(({ chosen }) => chosen))].filter((name) => cases.includes(name)),
        cases,
        view,
      );
      assert.ok(!steps.some(({ isCut }) => isCut), `the text of ${view} does not fit`);
      if (view === "level") assert.equal(new Set(steps.flatMap(({ off }) => off)).size, 5);
    }
    assert.ok(slides.filter(([{ cases }]) => cases.length > 1).length > 5);
    assert.ok(slides.at(-1)[0].hidesCode, "the routine is longer than the screen");

    await page.keyboard.press("Escape");
    await page.locator(".slide").waitFor({ state: "detached" });
    assert.equal(await page.locator("gridsweep-figure:not([hidden], [text], [panel=full])").count(), count);
    assert.equal(await readout(figure), before);
  });
}

test("a presentation begins and ends where the reader is, and PageUp comes back to a figure's last step", async (t) => {
  const page = await site.open(t, { ...PROJECTOR, path: "learn/" });
  await figureOf(page, "quiz");
  await page.keyboard.press("p");
  assert.equal((await onScreen(page)).view, "quiz");
  await page.keyboard.press("PageUp");
  const slide = page.locator(".slide");
  await slide.getByText("Step 6 of 6").first().waitFor();
  await page.keyboard.press("PageUp");
  await slide.getByText("Step 5 of 6").first().waitFor();
  assert.match(await textOf(page.locator(".slide-bar h1")), /^4\. /);
  for (const [selector, least] of Object.entries({ ".step-sentence": 20, ".pseudocode": 16 })) {
    const shown = slide.locator(selector).filter({ visible: true });
    const { y, height } = await shown.boundingBox();
    assert.ok((await shown.evaluate((text) => parseFloat(getComputedStyle(text).fontSize))) >= least, selector);
    assert.ok(y + height <= 640, `${selector} ends at ${y + height}`);
  }
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator("#two-axes figure:focus").waitFor();
  await page.waitForFunction(() => scrollY > 1000);
});
