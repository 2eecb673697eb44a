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
  PHONE,
  pointIn,
  projection,
  settled,
  sentence,
  status,
  textOf,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const OPENING = "Hits the left face of (8, 4) at t = 0.702.";

const stepLabel = (page) => textOf(page.locator(".scrubber span"));
const codeLine = (page) => textOf(page.locator(".pseudocode [aria-current]"));
const openSettings = (page) => page.getByText("Tile size and settings").click();

function assertNear(point, expected, within = 0.03) {
  assert.ok(
    point.every((x, axis) => Math.abs(x - expected[axis]) <= within),
    `${point} should be near ${expected}`,
  );
}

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
    "tMax y 0.614 < tMax x 0.702, so the path crosses the horizontal line y = 4 next, into (7, 4).",
  );
  assert.match(await codeLine(page), /^if y: step y/);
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
    ["ArrowRight", 2],
    [".", 3],
    [",", 2],
    ["End", 10],
    ["ArrowLeft", 9],
    ["Home", 1],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await stepLabel(page), `Step ${step} of 10`);
  }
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

test("a mouse drag keeps its grab offset, stays live, and is one undo step", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await button(page, "First step").click();
  const grab = (point) => at(point).map((x) => x + 7);
  await page.mouse.move(...grab([10.8, 5.7]));
  await page.mouse.down();
  await page.mouse.move(...grab([3.5, 4.5]), { steps: 5 });
  assert.equal(await status(page), "Clear: nothing is in the way.");
  assert.equal(await stepLabel(page), "Step 1 of 6");
  await page.mouse.up();
  assertNear(await pointIn(page, "To"), [3.5, 4.5]);

  await page.keyboard.press("Control+z");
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

test("the table follows the current step, also after it was scrolled away", async (t) => {
  const page = await site.open(t);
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
  const page = await site.open(t, { viewport: { width: 1360, height: 790 } });
  for (const key of ["End", "Home", "End"]) {
    await page.keyboard.press(key);
    await page.waitForFunction(() => {
      const row = document.querySelector(".step-table [aria-current]");
      const { left, top, bottom } = row.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => row.contains(document.elementFromPoint(left + 9, y)));
    });
  }
});

test("on a large world, Fit shows the path, and then all of it", async (t) => {
  const page = await site.open(t);
  const buffer = Buffer.from(`${".".repeat(299)}#\n`.repeat(20));
  await page.locator("input[type=file]").setInputFiles({ name: "wide.txt", mimeType: "text/plain", buffer });
  await button(page, "Open level").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await type(page, "From x", "(1.5, 1.5) (10.5, 5.5)");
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

test("a new tile size scales dragged ends and leaves typed ones", async (t) => {
  const page = await site.open(t);
  await openSettings(page);
  await type(page, "Tile width", 30);
  await type(page, "Tile height", 20);
  assert.equal(await status(page), "Hits the left face of tile (8, 4) at t = 0.702.");
  assert.deepEqual(await pointIn(page, "From"), [42, 26]);
  await type(page, "To x", 100);
  await type(page, "Tile width", 60);
  assert.deepEqual(
    [await pointIn(page, "From"), await pointIn(page, "To")],
    [
      [84, 26],
      [100, 114],
    ],
  );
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

test("each example shows what it says", async (t) => {
  const page = await site.open(t);
  const examples = [
    ["A plain hit", OPENING, /^tMax x 0\.0638 < tMax y 0\.159/],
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
    ["Starting on a wall, moving in", "Hits the left face of (4, 1) at t = 0.", /^tMax x 0 </],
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
    assert.equal(await status(page), result, title);
    assert.match(await sentence(page), explanation, title);
    assert.deepEqual(await page.locator(".steps .badge").allInnerTexts(), name ? [name] : [], title);
  }
});

test("a near tie is not called a tie, and shows enough digits to tell", async (t) => {
  const page = await site.open(t);
  await openExample(page, "Through a pinch");
  await type(page, "To y", "3.500000001");
  assert.match(await sentence(page), /^tMax y 0\.4999999998 < tMax x 0\.5,/);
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
