// The Body tab's single move. Play mode is in body-play.test.mjs.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  centreOf,
  colourAt,
  drag,
  field,
  openExample,
  openTab,
  PHONE,
  pointIn,
  projection,
  sentence,
  status,
  textOf,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const OPENING = "Hits the left face of (4, 1) and lands on the top face of (3, 6).";
const SLIP = "A tile between mesh points";

async function openBody(t, example, options) {
  const page = await site.open(t, options);
  await (example ? openExample(page, example) : openTab(page, "Body"));
  await button(page, "Run and jump").waitFor();
  return page;
}

const detail = (page) => textOf(page.locator(".result-detail"));
const litLine = (page) => textOf(page.locator(".pseudocode [aria-current]"));
const boxSize = (page) => pointIn(page, "Box", ["width", "height"]);
const pointHandles = (page) => page.getByRole("button", { name: /^Point \d+ handle$/ });
const rows = async (page) => Promise.all((await page.locator(".step-table tbody tr").all()).map(textOf));

test("the first view hits a wall, slides and lands, and draws each part", async (t) => {
  const page = await openBody(t);
  assert.equal(await status(page), OPENING);
  assert.equal(await detail(page), "Ends at (3.625, 5.375). Grounded x blocked y blocked");
  assert.deepEqual(await rows(page), [
    "1 sweep 0.237 left (4, 1) (3.625, 2.341)",
    "2 slide 0.903 top (3, 6) (3.625, 5.375)",
  ]);
  const at = await projection(page);
  const colours = (...points) =>
    Promise.all(
      points.map((point) => colourAt(page, at(point), ["paper", "visited", "current", "hit", "body", "ink"])),
    );
  assert.deepEqual(await colours([2.3, 2.3], [3.35, 4.3], [2.5, 3.5]), ["visited", "visited", "paper"], "swept area");
  assert.deepEqual(await colours([4, 1.3], [3.1, 6]), ["hit", "hit"], "contact faces");
  assert.deepEqual(await colours([3.625, 3.3], [4, 5.7]), ["ink", "body"], "the slide and the final position");

  await button(page, "First step").click();
  assert.match(await sentence(page), /left face of \(4, 1\) at t = 0.237\. That is a wall: x is blocked\./);
  assert.equal(await litLine(page), "else: slide along what was hit");
  assert.deepEqual(await colours([2.3, 2.3], [3.35, 4.3]), ["current", "paper"]);
});

test("each example shows what its caption says", async (t) => {
  const page = await site.open(t);
  for (const [title, result, ends] of [
    [
      "Sliding over seams",
      "Starts on the top face of (1, 3), follows the ground and ends on the top face of (7, 3).",
      "(7.5, 2.25). Grounded x free y blocked",
    ],
    [
      "Landing on a corner",
      "Lands on the top face of (4, 3), follows the ground and ends on the top face of (5, 3).",
      "(6, 2.5). Grounded x free y blocked",
    ],
    [
      "A gap of exactly the body's width",
      "Hits the left face of tile (5, 3) and lands on the top face of tile (4, 7).",
      "(108, 156). Grounded x blocked y blocked",
    ],
    [
      "Stepping up",
      "Steps up, lands on the top face of (4, 3), follows the ground and ends on the top face of (7, 3).",
      "(7.5, 2.25). Grounded x free y blocked",
    ],
    [SLIP, "Clear: nothing is in the way.", "(5, 5.75). Not grounded x free y free"],
  ]) {
    await openExample(page, title);
    await button(page, "Run and jump").waitFor();
    assert.deepEqual([await status(page), await detail(page)], [result, `Ends at ${ends}`], title);
  }
  await button(page, "Box").click();
  assert.equal(await status(page), "Lands on the top face of (4, 3) and follows the ground.");
  await button(page, "Points").click();
  assert.equal(await status(page), "Clear: nothing is in the way.");

  await openExample(page, "A gap of exactly the body's width");
  await type(page, "Box width", 24.001);
  assert.match(await status(page), /lands on the top face of tile \(3, 5\)/);
  await openExample(page, "Landing on a corner");
  await button(page, "First step").click();
  assert.match(await sentence(page), /only at a corner\. Such a tie goes to y/);
});

test("the legs of a step and of a skin are explained", async (t) => {
  const page = await openBody(t, "Stepping up");
  await button(page, "First step").click();
  for (const [words, line] of [
    [/follows the floor for 2 .* meets a ledge/, /low ledge/],
    [/rises by 1, to the lowest height/, /rise/],
    [/swept down again, and meets the top face of \(4, 3\)/, /settle/],
    [/follows the floor for 4 .* ends at \(7.5, 2.25\)/, /if a floor/],
  ]) {
    await button(page, "Step forward").click();
    assert.match(await sentence(page), words);
    assert.match(await litLine(page), line);
  }
  await type(page, "Step height", 0);
  assert.equal(await status(page), "Starts on the top face of (1, 4) and hits the left face of (4, 3).");

  await type(page, "From x", "1.5, 1");
  await type(page, "To x", "1.5, 3.2");
  await type(page, "Skin", 0.25);
  assert.match(
    await sentence(page),
    /looks ahead by its skin, 0.25, and finds the top face of \(1, 4\), keeping a gap of 0.25/,
  );
  assert.equal(await detail(page), "Ends at (1.5, 3). Grounded x free y blocked");
});

test("the body is dragged by any part of it, as one undo step, and the Sweep tab shares its ends", async (t) => {
  const page = await openBody(t);
  const at = await projection(page);
  await drag(page, at([1.15, 1.75]), at([6.15, 3.75]));
  const from = await pointIn(page, "From");
  assert.ok(Math.hypot(from[0] - 6.4, from[1] - 3.3) < 0.03, String(from));
  assert.match(await status(page), /^Hits the left face of \(8, /);
  await openTab(page, "Sweep");
  assert.deepEqual(await pointIn(page, "From"), from);
  await button(page, "Undo").click();
  await openTab(page, "Body");
  assert.equal(await status(page), OPENING);
});

test("snap puts a side of the box flush with the tiles, never inside them", async (t) => {
  const page = await openBody(t);
  await page.getByLabel("Snap", { exact: true }).selectOption("corners");
  let at = await projection(page);
  await drag(page, at([1.4, 1.3]), at([7.65, 6.3]));
  assert.deepEqual(await pointIn(page, "From"), [7.625, 6.375]);
  assert.match(await status(page), /^Hits the left face of \(8, /);
  for (const x of [7.375, 6.625]) {
    await button(page, "From handle").press("ArrowLeft");
    assert.deepEqual(await pointIn(page, "From"), [x, 6.375]);
  }

  // Tenths are not exact, so a side placed by plain subtraction would at times lie in the floor.
  await page.getByText("Tile size and settings").click();
  await type(page, "Tile width", "0.1, 0.1");
  await type(page, "To x", "0.5, 0.9");
  for (const height of [0.12, 0.13, 0.14, 0.35]) {
    await type(page, "From x", "0.65, 0.35");
    await type(page, "Box height", height);
    at = await projection(page);
    await drag(page, at([0.65, 0.35]), at([0.65, 0.7 - height / 2]));
    assert.match(await status(page), /on the top face of tile \(\d, 7\)/, `height ${height}`);
    assert.ok(Math.abs((await pointIn(page, "From"))[1] + height / 2 - 0.7) < 1e-15);
  }
});

test("a box is resized by its corners, by keys and by typing, and keeps a size", async (t) => {
  const page = await openBody(t);
  const at = await projection(page);
  await page.getByLabel("Snap", { exact: true }).selectOption("corners");
  await drag(page, at([1.775, 1.925]), at([2.9, 3.1]));
  assert.deepEqual(await boxSize(page), [1.975, 2.325]);
  await button(page, "Box max corner handle").press("ArrowLeft");
  assert.deepEqual(await boxSize(page), [0.975, 2.325]);
  await drag(page, at([2, 3]), at([0, 0]));
  assert.deepEqual(await boxSize(page), [1 / 16, 1 / 16]);

  await type(page, "Box width", 0);
  assert.equal(await textOf(page.getByRole("alert")), "A box needs a size above 0.");
  await field(page, "Box width").press("Escape");
  await type(page, "Skin", -1);
  assert.match(await textOf(page.getByRole("alert")), /^Skin/);
});

test("From can stand for the box's centre, its feet or a corner, and keeps its numbers", async (t) => {
  const page = await openBody(t);
  await type(page, "From x", "(6, 4) -> (6, 9)");
  for (const [anchor, landsAt] of [
    ["feet", 7],
    ["top left", 5.75],
    ["centre", 6.375],
    ["bottom left", 7],
  ]) {
    await page.getByLabel("From is").selectOption(anchor);
    assert.ok((await detail(page)).startsWith(`Ends at (6, ${landsAt}).`), anchor);
  }
  await page.getByLabel("From is").selectOption("top left");
  const [x, y] = await centreOf(button(page, "From handle"));
  await drag(page, [x, y], [x - 40, y - 40]);
  assert.deepEqual(await boxSize(page), [0.75, 1.25], "the corner moves the box and does not resize it");
  await button(page, "Undo").click();
  await page.getByLabel("From is").selectOption("bottom left");
  await type(page, "Box width", "0.3, 0.7");
  assert.equal(await page.getByLabel("From is").inputValue(), "bottom left");
  await type(page, "To x", "20, 4");
  assert.match(await detail(page), /^Ends at \(7\.7, 4\)/);
});

test("points are added, moved and removed, and the last one stays", async (t) => {
  const page = await openBody(t, SLIP);
  await button(page, "Add point").click();
  assert.equal(await status(page), "Lands on the top face of (4, 3) and follows the ground.");
  await page.getByText("Edit or remove 5 points").click();
  assert.deepEqual(await pointIn(page, "Point 4"), [0, 0.5]);
  await button(page, "Point 4 handle").press("Shift+ArrowRight");
  assert.deepEqual(await pointIn(page, "Point 4"), [1, 0.5]);
  assert.equal(await status(page), "Clear: nothing is in the way.");

  await button(page, "Box").click();
  await button(page, "Points").click();
  assert.equal(await pointHandles(page).count(), 5, "switching back loses no point");
  await button(page, "Point 4 handle").press("Delete");
  await page.mouse.dblclick(...(await centreOf(button(page, "Point 1 handle"))));
  await page.getByText("Edit or remove 3 points").click();
  await button(page, "Remove point 3").click();
  await button(page, "Remove point 1").click();
  await button(page, "Point 1 handle").press("Delete");
  assert.equal(await textOf(page.getByRole("alert")), "A body needs at least one point.");
  assert.equal(await pointHandles(page).count(), 1);
  await button(page, "Box").click();
  assert.deepEqual(await boxSize(page), [0.5, 0.5]);
});

test("a body that starts in a solid says so", async (t) => {
  const page = await openBody(t);
  await type(page, "From x", "4.5, 0.75");
  assert.equal(await status(page), "Starts inside a solid tile.");
  assert.equal(await litLine(page), "if in a solid: push out, or return inside");
  assert.equal(await colourAt(page, (await projection(page))([4.875, 0.6])), "hit");
});

test("a new scene's options are automatic, say what they come to, and can be made so again", async (t) => {
  const page = await openBody(t);
  const shown = async (name) => (await field(page, name).inputValue()) || field(page, name).getAttribute("placeholder");
  assert.deepEqual(await Promise.all(["Step height", "Recover", "Snap down"].map(shown)), [
    "automatic: 0.0781",
    "automatic: 0.375",
    "automatic: follows the floor",
  ]);
  await type(page, "Box height", 1);
  assert.equal(await shown("Step height"), "automatic: 0.0625");

  await type(page, "From x", "6, 6.625");
  assert.match(await status(page), /^Is pushed out/);
  for (const goBack of [() => button(page, "Make recover automatic").click(), () => type(page, "Recover", "")]) {
    await type(page, "Recover", 0);
    assert.deepEqual([await shown("Recover"), await status(page)], ["0", "Starts inside a solid tile."]);
    await assertAccessible(page);
    await goBack();
    assert.match(await status(page), /^Is pushed out/);
    assert.equal(await shown("Recover"), "automatic: 0.375");
  }
  await button(page, "Undo").click();
  assert.equal(await shown("Recover"), "0");
});

test("with y up, the face that looks up is the other one", async (t) => {
  const page = await openBody(t);
  await page.getByText("Tile size and settings").click();
  await page.getByLabel("y axis").selectOption("up");
  assert.equal(await status(page), "Hits the left face of (4, 1) and hits the bottom face of (3, 6).");
  assert.match(await detail(page), /Not grounded/);
});

test("on a phone, points are dragged and removed by touch", async (t) => {
  const page = await openBody(t, SLIP, { ...PHONE, colorScheme: "dark" });
  const at = await projection(page);
  await touch(page, [[at([5.25, 1.25])], [at([4.7, 1.8])], [at([4.2, 2])]]);
  assert.match(await status(page), /^Lands on the top face of \(4, 3\)/);
  await page.getByText("Edit or remove 4 points").tap();
  await assertAccessible(page);
  await button(page, "Remove point 3").tap();
  assert.equal(await status(page), "Clear: nothing is in the way.");
});

test("the tab is accessible in both themes", async (t) => {
  for (const colorScheme of ["light", "dark"])
    await assertAccessible(await openBody(t, "Stepping up", { colorScheme }));
});
