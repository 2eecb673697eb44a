import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  colourAt,
  drag,
  openExample,
  openTab,
  pointIn,
  projection,
  status,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const detail = (page) => textOf(page.locator(".result-detail"));

async function openSegments(t) {
  const page = await site.open(t);
  await openTab(page, "Segments");
  return { page, at: await projection(page, ["A0", "A1"]) };
}

test("a crossing is drawn, with the numbers in its formulas", async (t) => {
  const { page, at } = await openSegments(t);
  assert.equal(await status(page), "A and B cross at (4.2, 3.8).");
  assert.equal(await colourAt(page, at([4.2, 3.8])), "hit");
  assert.deepEqual(await Promise.all((await page.locator(".formula").all()).map(textOf)), [
    "t·(u × v) - s·(v × v) = w × v t = w × v over u × v = 2·3.5 - (-4)·1.5 over 8·3.5 - (-3)·1.5 = 13 over 32.5 = 0.4 in [0, 1]",
    "t·(u × u) + s·(u × v) = w × u s = w × u over u × v = 2·(-3) - (-4)·8 over 8·3.5 - (-3)·1.5 = 26 over 32.5 = 0.8 in [0, 1]",
  ]);
});

test("dragging an end away gives a miss, with a dashed extension and the parameter at fault", async (t) => {
  const { page, at } = await openSegments(t);
  await type(page, "B1 x", "(7, 6)");
  await page.getByLabel("Snap").selectOption("corners");
  await drag(page, at([9, 2]), at([3, 5]));
  assert.deepEqual(await pointIn(page, "A1"), [3, 5]);
  assert.equal(await status(page), "A and B miss each other.");
  assert.match(await detail(page), /past the end of A \(t = 2\.6 > 1\)\./);
  const colours = new Set();
  for (let x = 3.4; x < 3.7; x += 0.02) colours.add(await colourAt(page, at([x, 5]), ["first"]));
  assert.ok(colours.has("first") && colours.size > 1, "the extension has dashes and gaps");
});

test("each example is told apart", async (t) => {
  const { page } = await openSegments(t);
  const examples = [
    ["A miss", "A and B miss each other.", /t = 1\.46 > 1/],
    ["T-junction", "A and B touch at (5, 4).", /exactly at B₁/],
    ["Parallel", "A and B are parallel and do not meet.", /parallel and apart/],
    ["Collinear overlap", "A and B overlap from (3, 4) to (7, 2).", /share a stretch/],
    ["Collinear apart", "A and B are parallel and do not meet.", /share nothing/],
    ["Nearly parallel", "A and B cross at (5, 3).", /strictly between/],
  ];
  for (const [title, result, explanation] of examples) {
    await openExample(page, title);
    assert.equal(await status(page), result);
    assert.match(await detail(page), explanation);
  }
});

test("a miss by one unit in the last place is a miss", async (t) => {
  const { page } = await openSegments(t);
  await openExample(page, "T-junction");
  await type(page, "B1 y", "3.9999999999999996");
  assert.equal(await status(page), "A and B miss each other.");
  assert.match(await detail(page), /past the end of B/);
});

test("segments are added, chosen and removed", async (t) => {
  const { page } = await openSegments(t);
  assert.ok(await button(page, "Remove B").isDisabled());
  await button(page, "Add segment").click();
  assert.match(await status(page), /^A and C/);
  await page.getByLabel("First", { exact: true }).selectOption({ label: "B" });
  assert.match(await status(page), /^B and C/);
  await button(page, "A, B: crossing").click();
  assert.equal(await status(page), "A and B cross at (4.2, 3.8).");
  await button(page, "A0 handle").press("Delete");
  assert.equal(await page.locator(".handle").count(), 4);
  assert.match(await status(page), /^B and C/, "the others keep their letters");
  await page.locator(".handle:focus").waitFor();
  await button(page, "Add segment").click();
  assert.match(await status(page), /^B and A/);
});

test("arrow keys move between the tabs", async (t) => {
  const page = await site.open(t);
  await page.getByRole("tab", { name: "Sweep" }).press("ArrowRight");
  assert.match(await status(page), /^A and B/);
  await page.keyboard.press("ArrowLeft");
  assert.match(await status(page), /^Hits/);
});
