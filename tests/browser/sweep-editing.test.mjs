// Changing the Sweep tab's scene and view: dragging, painting, typing and settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  centreOf,
  colourAt,
  drag,
  field,
  openExample,
  PHONE,
  pointIn,
  projection,
  settled,
  status,
  stepLabel,
  textOf,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const OPENING = "Hits the left face of (8, 4) at t = 0.702.";
const openSettings = (page) => page.getByText("Tile size and settings").click();

function assertNear(point, expected, within = 0.03) {
  assert.ok(
    point.every((x, axis) => Math.abs(x - expected[axis]) <= within),
    `${point} should be near ${expected}`,
  );
}

test("a mouse drag keeps its grab offset, stays live, and is one undo step", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await page.getByRole("slider", { name: "Step" }).fill("6");
  const grab = (point) => at(point).map((x) => x + 7);
  await page.mouse.move(...grab([10.8, 5.7]));
  await page.mouse.down();
  await page.mouse.move(...grab([3.5, 4.5]), { steps: 5 });
  assert.equal(await status(page), "Clear: nothing is in the way.");
  assert.equal(await stepLabel(page), "Step 6 of 6");
  await page.mouse.up();
  assertNear(await pointIn(page, "To"), [3.5, 4.5]);

  await page.keyboard.press("Control+z");
  assert.equal(await stepLabel(page), "Step 6 of 10");
  await page.keyboard.press("End");
  assert.equal(await status(page), OPENING);
  await button(page, "Redo").click();
  assertNear(await pointIn(page, "To"), [3.5, 4.5]);
});

test("arrow keys nudge a focused handle, by the snap when there is one", async (t) => {
  const page = await site.open(t);
  await button(page, "From handle").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Shift+ArrowDown"]) await page.keyboard.press(key);
  assert.deepEqual(await pointIn(page, "From"), [1.6, 2.2]);
  await page.getByLabel("Snap").selectOption("halves");
  await button(page, "From handle").press("ArrowRight");
  assert.deepEqual(await pointIn(page, "From"), [2, 2.2]);
  await page.getByLabel("Snap").selectOption("corners");
  await button(page, "To handle").press("ArrowRight");
  assert.deepEqual(await pointIn(page, "To"), [11, 5.7]);
});

test("snap puts a dragged end exactly on a corner or a half tile", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await page.getByLabel("Snap").selectOption("corners");
  await drag(page, at([10.8, 5.7]), at([4.2, 3.9]));
  assert.deepEqual(await pointIn(page, "To"), [4, 4]);
  await page.getByLabel("Snap").selectOption("halves");
  await drag(page, at([4, 4]), at([5.4, 5.1]));
  assert.deepEqual(await pointIn(page, "To"), [5.5, 5]);
});

test("handles in one place can be pulled apart", async (t) => {
  const page = await site.open(t);
  await openExample(page, "Zero length");
  const [x, y] = await centreOf(button(page, "From handle"));
  await drag(page, [x, y], [x + 60, y]);
  assert.deepEqual(await pointIn(page, "From"), [1.5, 1.5]);
  assert.ok((await pointIn(page, "To"))[0] > 1.7);
});

test("a fast stroke paints without gaps, also beyond the tiles, and its first tile decides", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await drag(page, at([3.5, 5.5]), at([3.5, -0.3]), 1);
  assert.match(await status(page), /left face of \(3, 2\)/);
  // The first step's labels are elsewhere.
  await button(page, "First step").click();
  for (const y of [-0.2, 0.5, 3.5, 4.5, 5.5]) assert.equal(await colourAt(page, at([3.6, y])), "solid");
  await drag(page, at([3.5, 0.5]), at([3.5, 4.5]), 1);
  await page.keyboard.press("End");
  assert.equal(await status(page), OPENING);
  assert.equal(await colourAt(page, at([3.5, 5.5])), "solid");
});

test("a stroke of many moves is undone and redone whole, also with an undo in its middle", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  const row = () => Promise.all([6.5, 7.5, 8.5, 9.5, 10.5, 11.5].map((x) => colourAt(page, at([x, 0.5]))));
  const painted = (count) => Array.from({ length: 6 }, (_, index) => (index < count ? "solid" : "paper"));
  await page.mouse.move(...at([6.5, 0.5]));
  await page.mouse.down();
  await page.mouse.move(...at([8.5, 0.5]), { steps: 2 });
  for (const keys of ["Control+z", "Control+y"]) await page.keyboard.press(keys);
  await page.mouse.move(...at([11.5, 0.5]), { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(await row(), painted(6));
  for (const [name, count] of [
    ["Undo", 3],
    ["Undo", 0],
    ["Redo", 3],
    ["Redo", 6],
  ]) {
    await button(page, name).click();
    assert.deepEqual(await row(), painted(count));
  }
});

test("tiles can be painted by keyboard alone", async (t) => {
  const page = await site.open(t);
  await page.getByRole("application").focus();
  const chosen = () => textOf(page.locator(".stage [aria-live]"));
  assert.equal(await chosen(), "Tile (5, 4), empty");
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await chosen(), "Tile (5, 3), solid");
  assert.match(await status(page), /top face of \(5, 3\)/);
});

test("the wheel zooms about the pointer, Shift pans, and Fit goes back", async (t) => {
  const page = await site.open(t);
  const before = await projection(page);
  await page.mouse.move(...before([5, 5]));
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(
    (x) => document.querySelector(".handle").getBoundingClientRect().x < x - 30,
    before([1.4, 0])[0],
  );
  const zoomed = await projection(page);
  assertNear(zoomed([5, 5]), before([5, 5]), 1.5);

  await page.keyboard.down("Shift");
  await drag(page, zoomed([5, 5]), zoomed([6, 4]));
  await page.keyboard.up("Shift");
  assertNear((await projection(page))([5, 5]), zoomed([6, 4]), 1.5);
  await button(page, "Fit").click();
  assertNear((await projection(page))([0, 0]), before([0, 0]), 0.5);
  assert.equal(await status(page), OPENING);
});

test("on a large world, Fit shows the path, and then all of it", async (t) => {
  const page = await site.open(t);
  const buffer = Buffer.from(`${".".repeat(299)}#\n`.repeat(20));
  await page.locator("input[type=file]").setInputFiles({ name: "wide.txt", mimeType: "text/plain", buffer });
  await button(page, "Open level").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await type(page, "From x", "(1.5, 1.5) -> (10.5, 5.5)");
  const tileWidth = () => projection(page).then((at) => at([1, 0])[0] - at([0, 0])[0]);
  await button(page, "Zoom out").click();
  await button(page, "Fit").click();
  assert.ok((await tileWidth()) > 20);
  await button(page, "Fit").click();
  assert.ok((await tileWidth()) < 3.2);
});

test("on a phone a finger drags, and two pinch without painting", async (t) => {
  const page = await site.open(t, PHONE);
  const at = await projection(page);
  assert.ok(
    await page.evaluate(() =>
      [...document.querySelectorAll("canvas")].every((canvas) => canvas.width === 2 * canvas.clientWidth),
    ),
  );
  await touch(page, [[at([3.5, 2.5])], [at([3.5, 2.5]), at([6.5, 5.5])], [at([2, 1]), at([8, 7])]]);
  const zoomed = await projection(page);
  assertNear([(zoomed([1, 0])[0] - zoomed([0, 0])[0]) / (at([1, 0])[0] - at([0, 0])[0])], [2], 0.1);
  assert.equal(await status(page), OPENING);

  await button(page, "Fit").tap();
  await settled(page);
  await touch(page, [[at([10.8, 5.7])], [at([8, 5])], [at([4.5, 5.5])]]);
  assertNear(await pointIn(page, "To"), [4.5, 5.5], 0.1);
  assert.equal(await status(page), "Clear: nothing is in the way.");
});

test("typed numbers keep every digit, and may have a decimal comma", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", "0.30000000000000004");
  await type(page, "From y", "2,25");
  await button(page, "From handle").click();
  assert.deepEqual(await pointIn(page, "From"), [0.1 + 0.2, 2.25]);
  await button(page, "Swap ends").click();
  assert.deepEqual(
    [await pointIn(page, "From"), await pointIn(page, "To")],
    [
      [10.8, 5.7],
      [0.1 + 0.2, 2.25],
    ],
  );
});

test("a bad value is flagged at its field and changes nothing", async (t) => {
  const page = await site.open(t);
  await openSettings(page);
  const refusals = [
    ["To x", "12abc", /Not a number/],
    ["To y", "", /Not a number/],
    ["From x", "1e999", /Not a number/],
    ["From y", "1e12", /2\^30 tiles/],
    ["Tile width", "0", /1e-6 to 1e6/],
  ];
  for (const [name, text, message] of refusals) {
    const before = await field(page, name).inputValue();
    await type(page, name, text);
    assert.equal(await field(page, name).getAttribute("aria-invalid"), "true");
    assert.match(await page.getByRole("alert").innerText(), message);
    assert.equal(await status(page), OPENING);
    await field(page, name).press("Escape");
    assert.equal(await field(page, name).inputValue(), before);
  }
});

test("a new tile size scales both ends or neither, as its checkbox says", async (t) => {
  const page = await site.open(t);
  const ends = async () => [await pointIn(page, "From"), await pointIn(page, "To")];
  await openSettings(page);
  await type(page, "Tile width", 30);
  assert.equal(await field(page, "Tile height").inputValue(), "30", "square tiles stay square");
  await type(page, "Tile height", 20);
  assert.equal(await status(page), "Hits the left face of tile (8, 4) at t = 0.702.");
  await type(page, "To x", 100);
  await type(page, "Tile width", 60);
  assert.deepEqual(await ends(), [
    [84, 26],
    [200, 114],
  ]);
  await page.getByLabel("scale with this size").uncheck();
  await type(page, "Tile width", 16);
  assert.deepEqual(await ends(), [
    [84, 26],
    [200, 114],
  ]);
});

test("y up flips the picture and the faces' names", async (t) => {
  const page = await site.open(t);
  await openExample(page, "A corner head on");
  assert.match(await status(page), /top face/);
  await openSettings(page);
  await page.getByLabel("y axis").selectOption("up");
  assert.match(await status(page), /bottom face/);
  const at = await projection(page);
  assert.ok(at([0, 1])[1] < at([0, 0])[1]);
  assert.equal(await colourAt(page, at([2.85, 2])), "hit");
});
