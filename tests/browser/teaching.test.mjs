// How the tool teaches: the set-up, tDelta, the derivation of t and s, and keeping the answer for the last step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fixture, linkOf } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  colourAt,
  field,
  openExample,
  openTab,
  PHONE,
  projection,
  sentence,
  settled,
  status,
  stepLabel,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const textsOf = async (locator) => Promise.all((await locator.all()).map(textOf));
const litCode = (page) => textsOf(page.locator(".pseudocode [aria-current]"));
const workings = (page) => textsOf(page.locator(".workings tbody tr"));
const goTo = (page, step) => page.getByRole("slider", { name: "Step" }).fill(String(step));

/** The labels and numbers in the picture, as it is drawn after `act`. */
async function wordsDrawn(page, act) {
  await page.evaluate(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = (window.plain ??= { clearRect: context.clearRect, fillText: context.fillText });
    context.clearRect = function (...area) {
      window.words = [];
      clearRect.apply(this, area);
    };
    context.fillText = function (text, ...at) {
      window.words.push(text);
      fillText.call(this, text, ...at);
    };
  });
  await act();
  await settled(page);
  return page.evaluate(() => window.words);
}

/** How many pixels of the picture's marks have the hit's colour, at any opacity. */
const redPixels = (page) =>
  page.locator(".surface > canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const [r, g, b] = data.subarray(at, at + 3);
      if (r > g + 50 && b > g + 20 && r > b + 20) count++;
    }
    return count;
  });

test("the set-up is a step before the first, and a link keeps it", async (t) => {
  const page = await site.open(t);
  const words = await wordsDrawn(page, () => page.keyboard.press("Home"));
  assert.equal(await stepLabel(page), "Set-up");
  assert.match(await sentence(page), /^Start in tile \(1, 1\), with step = \(1, 1\)\./);
  assert.deepEqual(await litCode(page), [
    "x, y = the tile that holds From",
    "d = To - From; step = sign(d)",
    "tMax = (first line - From) / d",
    "tDelta = tile size / |d|",
  ]);
  for (const label of ["tMax.x = 0.0638", "tMax.y = 0.159", "tDelta.x = 0.106", "tDelta.y = 0.227"])
    assert.ok(words.includes(label), label);
  assert.equal(await page.locator(".workings .least").count(), 0);

  const other = await site.open(t, { path: new URL(await linkOf(page)).hash });
  assert.equal(await stepLabel(other), "Set-up");
  await other.keyboard.press("ArrowRight");
  assert.equal(await stepLabel(other), "Step 1 of 10");
});

test("a version 1 link shows the step that it always did, and on Segments the answer", async (t) => {
  const file = JSON.parse(await fixture("scenes/version-1.json"));
  const pathTo = (view) =>
    `#scene1.${gzipSync(JSON.stringify({ ...file, view: { ...file.view, ...view } })).toString("base64url")}`;
  assert.match(await stepLabel(await site.open(t, { path: pathTo({ tab: "sweep", step: 0 }) })), /^Step 1 of/);
  assert.equal(await stepLabel(await site.open(t, { path: pathTo({ tab: "segments", step: 0 }) })), "Step 6 of 6");
});

test("a step shows the sum that the code does, and writes = only where the digits add up", async (t) => {
  const page = await site.open(t);
  const words = await wordsDrawn(page, () => goTo(page, 3));
  assert.deepEqual(await textsOf(page.locator(".time-line div span")), ["0.17 + 0.106 ≈ 0.277", "0.386"]);
  assert.deepEqual(await workings(page), [
    "x 0.0638 + 0.106 ≈ 0.17 1 over 9.4 = 0.106",
    "y 0.159 + 0.227 = 0.386 1 over 4.4 = 0.227",
  ]);
  assert.deepEqual(
    words.filter((word) => word.startsWith("tDelta")),
    ["tDelta.x = 0.106"],
  );
  assert.equal(
    await page.locator(".time-line").getAttribute("aria-label"),
    "Crossings: x at 0.0638, 0.17, 0.277, 0.383, 0.489, 0.596, 0.702, 0.809, 0.915; y at 0.159, 0.386, 0.614, 0.841",
  );
  assert.equal(await page.locator(".time-line b:not(.ahead)").count(), 3);
});

test("the line on ties is there only at a tie", async (t) => {
  const page = await site.open(t);
  const tieLine = page.locator(".pseudocode li", { hasText: "tied" });
  assert.equal(await tieLine.count(), 0);
  await openExample(page, "Grazing a corner");
  assert.deepEqual(await litCode(page), [await textOf(tieLine)]);
  await button(page, "Last step").click();
  assert.equal(await tieLine.count(), 0);
  await openExample(page, "Through a pinch");
  assert.equal(await tieLine.count(), 1);
});

for (const [tab, question, answer] of [
  ["Sweep", "Will the point reach To?", /^Hits/],
  ["3D", "Will the point reach To?", /^Hits/],
  ["Segments", "Do A and B meet, and where?", /^A and B cross/],
]) {
  test(`${tab} keeps the answer for the last step`, async (t) => {
    const page = await site.open(t);
    await openTab(page, tab);
    assert.match(await status(page), answer);
    assert.ok((await redPixels(page)) > 50);
    await button(page, "Step back").click();
    await settled(page);
    assert.equal(await status(page), question);
    assert.equal(await redPixels(page), 0);
    assert.doesNotMatch(await textOf(page.locator(".panel")), /Stops at|in \[0, 1\]/);
    assert.equal(await page.getByRole("cell", { name: "hit" }).count(), 0);
  });
}

test("a body's later contacts, rows and result wait for their steps", async (t) => {
  const page = await site.open(t);
  await openTab(page, "Body");
  const faces = await redPixels(page);
  await button(page, "First step").click();
  await settled(page);
  assert.equal(await status(page), "Where will the body end up?");
  assert.equal(await page.locator(".move-state").count(), 0);
  assert.ok((await redPixels(page)) < faces);
  assert.equal(await textOf(page.locator(".step-table tbody tr").nth(1)), "2");
  await button(page, "Go to step 2").click();
  assert.match(await textOf(page.locator(".step-table tbody tr").nth(1)), /^2 slide/);
});

test("the derivation names the arrows, draws each area, and reveals a formula at a time", async (t) => {
  const page = await site.open(t);
  await openTab(page, "Segments");
  const named = ["u", "v", "w"];
  const steps = [
    [/^u runs along A/, named, 0],
    [/t·u - s·v = w\.$/, [...named, "t·u", "s·v"], 0],
    [/area of the parallelogram/, ["u × v = 32.5"], 0],
    [/^Cross both sides with v/, ["w × v = 13", "u × v = 32.5"], 1],
    [/^Cross both sides with u/, ["w × u = 26", "u × v = 32.5"], 2],
    [/both are from 0 to 1/, [...named, "t = 0.4", "s = 0.8"], 2],
  ];
  for (const [index, [said, labels, formulas]] of steps.entries()) {
    const words = await wordsDrawn(page, () => goTo(page, index + 1));
    assert.match(await sentence(page), said);
    for (const label of labels) assert.ok(words.includes(label), `${label} in step ${index + 1}`);
    assert.equal(await page.locator(".formula:visible").count(), formulas);
  }
  await goTo(page, 4);
  const at = await projection(page, ["A0", "A1"]);
  assert.notEqual(await colourAt(page, at([2.5, 7.5])), "paper");
  assert.equal(await colourAt(page, at([5.5, 6.5])), "paper");

  await openExample(page, "Parallel");
  await goTo(page, 4);
  assert.match(await sentence(page), /nothing to divide by/);
});

test("each term is explained in its tab, the explanation comes before the fields, and nothing says cell", async (t) => {
  const page = await site.open(t);
  for (const [tab, firstField, terms] of [
    ["Sweep", "From x", [/DDA \(digital/, /t is time/, /A normal is/, /Fan: rays/]],
    ["Segments", "A0 x", [/t and s are the fractions/, /the cross product, an area/]],
    ["Body", "From x", [/Grounded means/, /skin as a gap/, /t is time/]],
    ["3D", "From x", [/t is time/, /A normal is/]],
  ]) {
    await openTab(page, tab);
    await page.locator(".fold summary").last().click();
    const text = await textOf(page.locator("main"));
    for (const term of terms) assert.match(text, term);
    assert.doesNotMatch(text, /\bcells?\b/i);
    const [said, typed] = [page.locator(".step-sentence"), field(page, firstField)];
    assert.ok((await said.boundingBox()).y < (await typed.boundingBox()).y, tab);
    await button(page, "Examples").click();
    assert.equal(await page.locator(".menu-panel h2").first().textContent(), tab);
    await page.keyboard.press("Escape");
  }
});

test("at 1024 px the header and each tab's controls keep to one line", async (t) => {
  const page = await site.open(t, { viewport: { width: 1024, height: 640 } });
  for (const tab of ["Sweep", "Segments", "Body", "3D", "Compare"]) {
    await openTab(page, tab);
    for (const bar of [".header", ".controls"]) {
      const [height, spill] = await page
        .locator(bar)
        .evaluate((it) => [it.offsetHeight, it.scrollWidth - it.clientWidth]);
      assert.ok(height < 60 && spill === 0, `${tab}: ${bar} is ${height} px high and spills ${spill} px`);
    }
  }
});

for (const [name, options] of Object.entries({
  "1024 px": { viewport: { width: 1024, height: 1100 } },
  phone: PHONE,
})) {
  test(`a long path's rows each have their own t, and all of their columns: ${name}`, async (t) => {
    const page = await site.open(t, options);
    await type(page, "To x", "(-50000.5, -2.5)");
    await goTo(page, 30000);
    await settled(page);
    const times = await textsOf(page.locator(".step-table tbody tr:not(.ahead) td:nth-of-type(1) div:last-child"));
    assert.ok(times.length >= 4);
    assert.equal(new Set(times).size, times.length, String(times));
    assert.equal(await page.locator(".step-table").evaluate((table) => table.scrollWidth - table.clientWidth), 0);
    assert.ok((await page.locator(".time-line b").count()) <= 18);
  });
}

for (const [name, options] of Object.entries({ desktop: { colorScheme: "dark" }, phone: PHONE })) {
  test(`axe finds nothing while stepping: ${name}`, async (t) => {
    const page = await site.open(t, options);
    await button(page, "First step").click();
    await assertAccessible(page);
    await openTab(page, "Segments");
    await goTo(page, 4);
    await assertAccessible(page);
  });
}
