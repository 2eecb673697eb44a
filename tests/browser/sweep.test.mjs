// What the Sweep tab shows, and stepping through it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  colourAt,
  openExample,
  PHONE,
  projection,
  settled,
  sentence,
  status,
  stepLabel,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const OPENING = "Hits the left face of (8, 4) at t = 0.702.";
const codeLine = (page) => textOf(page.locator(".pseudocode [aria-current]"));
const openSettings = (page) => page.getByText("Tile size and settings").click();

test("opens on a hit, with its visited tiles and face drawn", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  assert.equal(await status(page), OPENING);
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Sweep");
  assert.equal(await colourAt(page, at([3.5, 2.7])), "visited");
  assert.equal(await colourAt(page, at([7.5, 4.7])), "current");
  assert.equal(await colourAt(page, at([3.5, 4.5])), "paper");
  assert.equal(await colourAt(page, at([0.5, 6.5])), "solid");
  assert.equal(await colourAt(page, at([8, 4.8])), "hit");
  assert.equal(await colourAt(page, at([7.96, 2.5])), "paper");
});

test("steps both ways by button, key, scrubber and table", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await button(page, "Step back").click();
  assert.equal(await stepLabel(page), "Step 9 of 10");
  assert.equal(
    await sentence(page),
    "tMax.y = 0.614 < tMax.x = 0.702, so the path crosses the horizontal line y = 4 next, into (7, 4).",
  );
  assert.match(await codeLine(page), /^if y: y \+= step\.y/);
  assert.equal(await colourAt(page, at([7.3, 3.4])), "current");
  assert.equal(await colourAt(page, at([7.8, 4])), "y");
  await button(page, "Step forward").click();
  assert.match(await codeLine(page), /return hit/);

  await button(page, "First step").click();
  assert.equal(await colourAt(page, at([5.5, 3.8])), "paper");
  assert.match(
    await textOf(page.getByRole("table", { name: "tMax and tDelta" })),
    /x 2 - 1\.4 over 10\.8 - 1\.4 = 0\.0638 1 over 9\.4 = 0\.106/,
  );
  for (const [key, step] of [
    ["ArrowRight", 1],
    [".", 2],
    [",", 1],
    ["End", 10],
    ["ArrowLeft", 9],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await stepLabel(page), `Step ${step} of 10`);
  }
  await page.keyboard.press("Home");
  assert.equal(await stepLabel(page), "Set-up");
  await page.getByRole("slider", { name: "Step" }).fill("5");
  await page.getByRole("cell", { name: "(3, 2)" }).click();
  assert.equal(await stepLabel(page), "Step 4 of 10");
  await page.getByRole("slider", { name: "Step" }).fill("7");
  assert.equal(await textOf(page.locator(".steps h2")), "Step 7: in tile (5, 3)");
});

test("plays from the first step to the last, and stops", async (t) => {
  const page = await site.open(t);
  await page.getByLabel("Speed").selectOption("0.5");
  await button(page, "Play").click();
  await button(page, "Pause").waitFor();
  assert.notEqual(await stepLabel(page), "Step 10 of 10");
  for (let faster = 0; faster < 4; faster++) await page.keyboard.press("]");
  await button(page, "Play").waitFor();
  assert.equal(await page.getByLabel("Speed").inputValue(), "20");
  assert.equal(await stepLabel(page), "Step 10 of 10");
});

test("the table follows the current step, also after it was scrolled away", async (t) => {
  const page = await site.open(t, { viewport: { width: 1360, height: 1100 } });
  const scrolledTo = (top) =>
    page.waitForFunction((top) => document.querySelector(".step-table").scrollTop === top, top);
  await scrolledTo(78);
  await page.locator(".step-table").evaluate((table) => (table.scrollTop = 0));
  await settled(page);
  await page.keyboard.press("ArrowLeft");
  await scrolledTo(52);
  await page.keyboard.press("ArrowRight");
  await scrolledTo(78);
});

test("in a short window the table has fewer rows, and the current one is in sight", async (t) => {
  const page = await site.open(t, { viewport: { width: 1360, height: 860 } });
  for (const key of ["End", ",", ",", ",", "End"]) {
    await page.keyboard.press(key);
    await page.waitForFunction(() => {
      const row = document.querySelector(".step-table [aria-current]");
      const { left, top, bottom } = row.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => row.contains(document.elementFromPoint(left + 9, y)));
    });
  }
});

test("each example shows what it says", async (t) => {
  const page = await site.open(t);
  const examples = [
    ["A plain hit", OPENING, /^tMax.x = 0\.0638 < tMax.y = 0\.159/],
    ["Fast move at a thin wall", "Hits the left face of (7, 2) at t = 0.433.", /a hit/],
    ["Sliding along a floor", "Clear: nothing is in the way.", /past 1/],
    [
      "Side-step along a grid line",
      "Clear: nothing is in the way.",
      /along the horizontal line y = 2.*changes to the tile \(1, 2\)/,
      "Side-step",
    ],
    ["Ending on a wall", "Clear: nothing is in the way.", /exactly 1/, "Touch"],
    ["Leaving a wall", "Clear: nothing is in the way.", /past 1/],
    ["Starting on a wall, moving in", "Hits the left face of (4, 1) at t = 0.", /^tMax.x = 0 </],
    [
      "Grazing a corner",
      "Clear: nothing is in the way.",
      /\(2, 1\) is solid, so the point goes round by \(1, 2\)/,
      "Tie",
    ],
    ["A corner head on", "Hits the top face of (2, 2) at t = 0.5.", /latest axis wins: y/, "Tie"],
    ["The seam between two tiles", "Hits the left face of (3, 1) at t = 0.5.", /either side/, "Seam"],
    ["Through a pinch", "Hits the top face of (1, 2) at t = 0.5.", /no face to pass through/, "Pinch"],
    ["Start inside", "Starts inside the solid tile (1, 1).", /no empty one/],
    ["Zero length", "Clear: From and To are the same point.", /every tMax is ∞/],
    ["Negative coordinates", "Hits the right face of (-5, -3) at t = 0.7.", /x = -4/],
    ["Pixels and non-square tiles", "Hits the left face of tile (6, 4) at t = 0.696.", /x = 180/],
  ];
  for (const [title, result, explanation, name] of examples) {
    await openExample(page, title);
    assert.match(await sentence(page), explanation, title);
    assert.deepEqual(await page.locator(".steps .badge").allInnerTexts(), name ? [name] : [], title);
    await button(page, "Last step").click();
    assert.equal(await status(page), result, title);
  }
});

test("a near tie is not called a tie, and shows enough digits to tell", async (t) => {
  const page = await site.open(t);
  await openExample(page, "Through a pinch");
  await type(page, "To y", "3.500000001");
  assert.match(await sentence(page), /^tMax.y = 0\.4999999998 < tMax.x = 0\.5,/);
});

test("the fan lights what From can see, and not what is behind a wall", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await page.getByLabel("Fan").check();
  assert.notEqual(await colourAt(page, at([4.5, 5.5])), "paper");
  assert.equal(await colourAt(page, at([11.5, 3.5])), "paper");
});

test("the table of 100,000 steps renders few rows and reaches any of them", async (t) => {
  const page = await site.open(t);
  await type(page, "To y", "-2");
  await type(page, "To x", "-5e8");
  assert.equal(await stepLabel(page), "Step 100,000 of 100,000");
  assert.match(await sentence(page), /Only the first 100,000/);
  assert.ok((await page.locator(".step-table tr").count()) < 20);
  await settled(page);
  await page.locator(".step-table").evaluate((table) => (table.scrollTop = table.scrollHeight / 2));
  await button(page, "Go to step 50003").click();
  assert.equal(await textOf(page.locator(".steps h2")), "Step 50,003: in tile (-50001, 1)");
});

test("an idle page draws nothing", async (t) => {
  const page = await site.open(t);
  await page.evaluate(() => {
    window.draws = 0;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.draws++;
      clearRect.apply(this, area);
    };
  });
  for (let frame = 0; frame < 15; frame++) await settled(page);
  assert.equal(await page.evaluate(() => window.draws), 0);
  await button(page, "Step back").click();
  await settled(page);
  assert.equal(await page.evaluate(() => window.draws), 1);
});

test("the picture follows a change to the dark theme", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await colourAt(page, at([3.5, 2.7])), "visited");
  assert.equal(await colourAt(page, at([3.5, 4.5]), []), "rgb(20 23 30)");
});

test("says so when the WebAssembly does not load", async (t) => {
  const page = await site.open(t, {
    ready: false,
    prepare: (blank) => blank.route("**/*.wasm", (route) => route.abort()),
  });
  assert.match(await page.getByRole("alert").innerText(), /could not load its WebAssembly/);
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing: ${name}, ${colorScheme}`, async (t) => {
      const page = await site.open(t, { ...options, colorScheme });
      await openExample(page, "Grazing a corner");
      await openSettings(page);
      await type(page, "To x", "none");
      await assertAccessible(page);
      await button(page, "Examples").click();
      await assertAccessible(page);
      await page.keyboard.press("Escape");
      await openExample(page, "Many segments");
      await assertAccessible(page);
      await button(page, "Help").click();
      await assertAccessible(page);
    });
  }
}
