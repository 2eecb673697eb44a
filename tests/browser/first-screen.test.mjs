// What a newcomer sees. The other files open the page with its details unfolded.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  centreOf,
  detailsToggle,
  drag,
  field,
  openExample,
  openTab,
  PHONE,
  sentence,
  status,
  textOf,
  useSite,
} from "./support.mjs";

const site = useSite();
const NEWCOMER = { newcomer: true };

/** For each tab: its answer, the numbers that decide its step, and parts that are one click away. */
const TABS = {
  Sweep: {
    answer: /^Hits the left face of \(8, 4\)/,
    deciders: ["tMax.x 0.702 next vertical line first", "tMax.y 0.841 next horizontal line"],
    folded: [".glossary", ".time-line", ".workings", ".pseudocode", ".step-table", ".path-fields", ".speed"],
  },
  Segments: {
    answer: /^A and B cross at \(4\.2, 3\.8\)/,
    deciders: ["t 0.4 of the way along A in [0, 1]", "s 0.8 of the way along B in [0, 1]"],
    folded: [".formulas", ".pair-fields"],
  },
  Body: {
    answer: /lands on the top face/,
    deciders: [],
    folded: [".glossary", ".pseudocode", ".step-table", ".body-fields"],
  },
  "3D": {
    answer: /^Hits the left face of \(6, 2, 3\)/,
    deciders: ["tMax.x 0.675 next x plane first", "tMax.y 0.897 next y plane", "tMax.z 0.75 next z plane"],
    folded: [".time-line", ".workings", ".pseudocode", ".step-table", ".voxel-fields"],
  },
  Compare: {
    answer: /^Hits the left face/,
    deciders: [],
    folded: [".routines li:nth-child(3)", ".finder", ".path-fields"],
  },
};

const deciders = async (page) => Promise.all((await page.locator(".deciders li").all()).map(textOf));
const isShown = (page, selector) => page.locator(selector).first().isVisible();
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const isOnTop = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return isOnTop && width > 20 && top >= 0 && bottom <= innerHeight;
  });

for (const [name, options] of Object.entries({ desktop: {}, phone: { ...PHONE, colorScheme: "dark" } })) {
  test(`each tab opens on its answer and its step, and the rest is one click away: ${name}`, async (t) => {
    const page = await site.open(t, { ...NEWCOMER, ...options });
    for (const [tab, expected] of Object.entries(TABS)) {
      await openTab(page, tab);
      assert.match(await status(page), expected.answer);
      assert.ok(await isInSight(page.getByRole("status").first()), tab);
      assert.match(await textOf(page.locator(".caption")), /Drag/);
      assert.deepEqual(await deciders(page), expected.deciders);
      assert.equal(await page.getByRole("textbox").count(), 0, tab);
      assert.doesNotMatch(await textOf(page.locator("main")), /DDA|tDelta/);
      for (const part of expected.folded) assert.ok(!(await isShown(page, part)), `${tab} shows ${part}`);
      await assertAccessible(page);

      await detailsToggle(page).click();
      for (const part of expected.folded) assert.ok(await isShown(page, part), `${tab} lacks ${part}`);
      await detailsToggle(page).click();
      await page.evaluate(() => scrollTo(0, 0));
    }
  });
}

test("the details stay as they were left, in every tab and after a reload", async (t) => {
  const page = await site.open(t, NEWCOMER);
  await detailsToggle(page).press("Enter");
  assert.ok(await detailsToggle(page).evaluate((toggle) => toggle === document.activeElement));
  assert.match(await textOf(page.locator(".glossary")), /DDA \(digital differential analyser\)/);
  await openTab(page, "Body");
  assert.ok(await isShown(page, ".step-table"));
  for (const isOpen of ["true", "false"]) {
    await page.reload();
    assert.equal(await detailsToggle(page).getAttribute("aria-expanded"), isOpen);
    await detailsToggle(page).click();
  }
});

test("the comparison follows a step and a drag, and names a tie", async (t) => {
  const page = await site.open(t, NEWCOMER);
  await button(page, "First step").click();
  assert.equal(await page.locator(".deciders .marked").count(), 0);
  await button(page, "Step forward").click();
  assert.deepEqual(await deciders(page), [
    "tMax.x 0.0638 next vertical line first",
    "tMax.y 0.159 next horizontal line",
  ]);

  const [[x], to] = await Promise.all(["From handle", "To handle"].map((name) => centreOf(button(page, name))));
  await drag(page, to, [x + 15, to[1]]);
  assert.match(await textOf(page.locator(".deciders .marked")), /^tMax\.y .* first$/);
  assert.match(await sentence(page), /crosses the horizontal line/);

  await openExample(page, "Through a pinch");
  assert.deepEqual(await deciders(page), ["tMax.x 0.5 next vertical line tie", "tMax.y 0.5 next horizontal line tie"]);
  await openExample(page, "A slope");
  assert.deepEqual([await deciders(page), await isShown(page, ".edge-tests")], [[], true]);
});

test("on a small phone the answer is in sight, and then the sentence of a step", async (t) => {
  const page = await site.open(t, { ...NEWCOMER, ...PHONE, viewport: { width: 390, height: 664 } });
  for (const tab of ["Sweep", "Segments", "Body"]) {
    await openTab(page, tab);
    assert.ok(await isInSight(page.getByRole("status").first()), tab);
    await button(page, "Step back").tap();
    assert.ok(await isInSight(page.locator(".step-sentence")), tab);
    await button(page, "Last step").tap();
  }
});

test("a derivation shows only the formula of its step, and parallel segments have no t", async (t) => {
  const page = await site.open(t, NEWCOMER);
  await openTab(page, "Segments");
  await button(page, "Step back").click();
  assert.match(await textOf(page.locator(".formulas > :visible")), /s = w × u over u × v/);
  await openExample(page, "Parallel");
  await button(page, "Last step").click();
  assert.deepEqual(await deciders(page), ["u × v 0 the cross product parallel"]);
});

test("a snap that is on stays in sight", async (t) => {
  const page = await site.open(t, NEWCOMER);
  const snap = page.getByLabel("Snap", { exact: true });
  assert.ok(!(await snap.isVisible()));
  await detailsToggle(page).click();
  await snap.selectOption("corners");
  await detailsToggle(page).click();
  assert.ok(await snap.isVisible());
});

test("Compare keeps a routine that is unticked, and offers the search with the editor", async (t) => {
  const page = await site.open(t, NEWCOMER);
  await openTab(page, "Compare");
  await page.getByRole("checkbox", { name: /End point only/ }).uncheck();
  assert.equal(await page.locator(".routines > li").count(), 2);
  await button(page, "Paste or write one").click();
  await button(page, "Find a failure").waitFor();
});

test("a presentation has its code and time line, and leaves the details folded", async (t) => {
  const page = await site.open(t, NEWCOMER);
  await button(page, "Present").click();
  await page.locator(".presentation .pseudocode").waitFor();
  assert.ok(await isShown(page, ".time-line"));
  assert.equal(await detailsToggle(page).count(), 0);
  await page.keyboard.press("Escape");
  assert.equal(await detailsToggle(page).getAttribute("aria-expanded"), "false");
  assert.equal(await field(page, "From x").count(), 0);
});

test("the name shows on phones and tablets, and the header fits", async (t) => {
  const page = await site.open(t, { ...NEWCOMER, ...PHONE });
  for (const [width, height, mostHeight] of [
    [320, 640, 136],
    [360, 740, 116],
    [500, 900, 92],
    [820, 1180, 92],
    [568, 320, 92],
    [667, 375, 46],
    [760, 360, 46],
    [880, 400, 46],
    [1000, 700, 52],
  ]) {
    await page.setViewportSize({ width, height });
    assert.ok(await isInSight(page.locator("h1 span")), `${width} px`);
    const size = await page.locator(".header").evaluate((header) => [header.scrollWidth, header.offsetHeight]);
    assert.ok(size[0] <= width && size[1] <= mostHeight, `at ${width} px the header is ${size.join(" × ")}`);
  }
});
