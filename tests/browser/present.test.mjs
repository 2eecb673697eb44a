// Presenting in the tool.

import assert from "node:assert/strict";
import { test } from "node:test";
import { caption, linkOf, sceneFile } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  drag,
  openExample,
  openTab,
  PHONE,
  pointIn,
  settled,
  status,
  stepLabel,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const PROJECTOR = { viewport: { width: 1024, height: 640 } };
const title = (page) => textOf(page.locator(".slide-bar h1"));
const sizeOf = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
  await settled(page);
}

async function present(page) {
  await button(page, "Present").click();
  await page.locator(".slide-bar").waitFor();
  await settled(page);
}

async function assertLegible(page) {
  for (const [selector, least] of [
    [".step-sentence", 20],
    [".pseudocode, .quadratic", 16],
  ]) {
    const shown = page.locator(selector).filter({ visible: true });
    const { y, height } = await shown.boundingBox();
    assert.ok((await sizeOf(shown)) >= least, `${selector} is large`);
    assert.ok(y + height <= 640, `${selector} ends at ${y + height}`);
  }
}

test("PageDown goes through the steps and on through the examples, and PageUp comes back", async (t) => {
  const page = await site.open(t, PROJECTOR);
  await present(page);
  assert.deepEqual([await title(page), await stepLabel(page)], ["A plain hit", "Set-up"]);
  await press(page, "PageUp");
  await press(page, "PageDown", 10);
  assert.match(await status(page), /^Hits the left face of \(8, 4\)/);
  await press(page, "PageDown");
  assert.deepEqual([await title(page), await stepLabel(page)], ["Fast move at a thin wall", "Set-up"]);
  assert.match(await caption(page), /^Both ends are in open space/);
  await press(page, "PageUp");
  assert.deepEqual([await title(page), await stepLabel(page)], ["A plain hit", "Step 10 of 10"]);
  await press(page, "Escape");
  await page.locator(".present-button:focus").waitFor();
});

for (const tab of ["Sweep", "Segments", "Body", "3D"]) {
  test(`every example's first and last step is legible at 1024 × 640: ${tab}`, async (t) => {
    const page = await site.open(t, PROJECTOR);
    await openTab(page, tab);
    await present(page);
    const count = Number(/\d+$/.exec(await textOf(page.locator(".slide-count"))));
    assert.ok(count > 3);
    for (let slide = 0; slide < count; slide++) {
      await assertLegible(page);
      await page.keyboard.press("End");
      await assertLegible(page);
      await page.keyboard.press("PageDown");
    }
    assert.equal(await textOf(page.locator(".slide-count")), `${count} of ${count}`);
  });
}

test("presenting changes nothing, and what was dragged meanwhile can still be had", async (t) => {
  const page = await site.open(t, PROJECTOR);
  await type(page, "To y", "6.25");
  await type(page, "To x", "9");
  await button(page, "Undo").click();
  await button(page, "Step back").click();
  const before = await sceneFile(page);
  await page.keyboard.press("p");
  assert.equal(await title(page), "Your scene");
  await settled(page);
  const [x, y] = await centreOf(button(page, "From handle"));
  await drag(page, [x, y], [x + 40, y + 60]);
  await press(page, "End");
  await press(page, "PageDown", 3);
  await button(page, "Stop presenting").click();
  assert.deepEqual(await sceneFile(page), before);
  await button(page, "Redo").click();
  assert.deepEqual(await pointIn(page, "To"), [9, 6.25]);

  await button(page, "Open the changed one").click();
  assert.notDeepEqual(await pointIn(page, "From"), [1.4, 1.3]);
  await button(page, "Undo").click();
  assert.deepEqual(await pointIn(page, "From"), [1.4, 1.3]);
});

test("an example is presented from its own place, and a link that is opened ends the presentation", async (t) => {
  const page = await site.open(t);
  const link = await linkOf(page);
  await openExample(page, "Through a pinch");
  await present(page);
  await press(page, "End");
  await press(page, "PageDown");
  assert.equal(await title(page), "Start inside");
  await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await page.locator(".slide-bar").waitFor({ state: "detached" });
  assert.match(await status(page), /^Hits the left face of \(8, 4\)/);
});

for (const [name, options] of Object.entries({ projector: { ...PROJECTOR, colorScheme: "dark" }, phone: PHONE })) {
  test(`axe finds nothing in a presentation: ${name}`, async (t) => {
    const page = await site.open(t, options);
    await present(page);
    await button(page, "Next").click();
    assert.equal(await stepLabel(page), "Step 1 of 10");
    await assertAccessible(page);
  });
}
