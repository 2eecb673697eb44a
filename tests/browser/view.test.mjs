// What must stay in sight: the current step, the path, the numbers and the buttons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, confirmLevel, drop, exported, imageOf, noisyMap, paste, previewed } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  colourAt,
  openExample,
  openTab,
  PHONE,
  pointIn,
  projection,
  settled,
  status,
  textOf,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();

/** Whether a click on the middle of an element would reach it. */
const uncovered = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** The relative luminance of `rgb(r g b)`, as WCAG has it for all but the darkest tones. */
function luminanceOf(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

async function tilePixels(page, tile) {
  const toPage = await projection(page);
  return toPage([tile, 0])[0] - toPage([0, 0])[0];
}

test("the table shows the current step after a long table gives way to a shorter one", async (t) => {
  const page = await site.open(t);
  await type(page, "To y", -40);
  await settled(page);
  await openExample(page, "A plain hit");
  await settled(page);
  assert.equal(await page.locator(".step-table").evaluate((table) => table.scrollTop), 0);
  assert.ok(await uncovered(button(page, "Go to step 1")));
});

test("a pasted frame is shown close up, and Fit then shows the whole level", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await drop(page, "level.tmx", noisyMap(80, 0.05));
  await previewed(page);
  await confirmLevel(page);
  await paste(page, "(200.5, 100) -> (212, 109)");
  await page.getByText("Pasted From").waitFor();
  assert.ok((await tilePixels(page, 16)) > 50);
  await button(page, "Fit").click();
  assert.ok((await tilePixels(page, 16)) < 10);
});

test("the view follows a typed end, unless the user has moved it", async (t) => {
  const page = await site.open(t);
  for (const [tab, end, x] of [
    ["Sweep", "To", 40],
    ["Compare", "From", -90],
    ["Body", "From", -400],
    ["Segments", "A1", 70],
  ]) {
    await openTab(page, tab);
    await type(page, `${end} x`, x);
    await settled(page);
    assert.ok(await uncovered(button(page, `${end} handle`)), tab);
  }
  await openExample(page, "A plain hit");
  await button(page, "Zoom out").click();
  await settled(page);
  const before = await centreOf(button(page, "From handle"));
  await type(page, "To x", 400);
  await settled(page);
  assert.deepEqual(await centreOf(button(page, "From handle")), before);
});

test("the rulers still have numbers when one tile fills the view", async (t) => {
  const page = await site.open(t);
  await page.mouse.move(...(await projection(page))([3.5, 3.5]));
  for (let turn = 0; turn < 16; turn++) await page.mouse.wheel(0, -200);
  await settled(page);
  const numerals = String(await exported(page, "SVG image")).match(/>3\.\d+</g) ?? [];
  assert.ok(numerals.length >= 6, String(numerals));
});

test("a notice covers no button, and not the caption", async (t) => {
  const page = await site.open(t, { path: "#scene1.broken", viewport: { width: 1280, height: 640 } });
  await openTab(page, "Body");
  await page.locator(".notice.problem").waitFor();
  await button(page, "Run and jump").click();
  await button(page, "Leave").waitFor();
  for (const name of ["Zoom out", "Zoom in", "Fit", "Restart", "Leave", "Share"]) {
    assert.ok(await uncovered(button(page, name)), name);
  }
  assert.ok(await uncovered(page.locator(".caption p")));
  await button(page, "Examples").click();
  assert.ok(await uncovered(page.locator(".menu-item strong").first()));
});

test("an upright tablet gives the picture its whole width", async (t) => {
  const page = await site.open(t, { viewport: { width: 820, height: 1180 } });
  assert.equal((await page.locator(".stage").boundingBox()).width, 820);
});

test("Compare stays open for the examples that it can show", async (t) => {
  const page = await site.open(t);
  const shown = () => page.getByRole("tab", { selected: true }).innerText();
  await openTab(page, "Compare");
  await openExample(page, "Collinear overlap");
  assert.deepEqual([await shown(), await status(page)], ["Compare", "A and B overlap from (3, 4) to (7, 2)."]);
  await openExample(page, "Through a pinch");
  assert.deepEqual([await shown(), await status(page)], ["Compare", "Hits the top face of (1, 2) at t = 0.5."]);
  await openExample(page, "Fan of rays");
  assert.equal(await shown(), "Sweep");
});

test("a level's first path has short numbers, whatever its offset", async (t) => {
  const page = await site.open(t);
  await drop(page, "level.tmx", noisyMap(20, 0.05).replace("<layer ", '<layer offsetx="116.463" offsety="116.463" '));
  await previewed(page);
  await confirmLevel(page);
  for (const x of [...(await pointIn(page, "From")), ...(await pointIn(page, "To"))]) assert.match(`${x}`, /\.463$/);
});

test("the 3D table's columns fit the narrowest panel", async (t) => {
  const page = await site.open(t, { viewport: { width: 1024, height: 768 } });
  await openTab(page, "3D");
  await page.getByRole("columnheader", { name: "tMax.z" }).waitFor();
  assert.equal(await page.locator(".step-table").evaluate((table) => table.scrollWidth - table.clientWidth), 0);
});

test("the ends of one frame's short move are told apart, pasted or typed", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  const gap = async () => {
    await settled(page);
    const [a, b] = await Promise.all(["From handle", "To handle"].map((name) => centreOf(button(page, name))));
    return Math.hypot(a[0] - b[0], a[1] - b[1]);
  };
  await type(page, "From x", "(3.5, 5.97) -> (3.53, 6.03)");
  assert.ok((await gap()) > 30);
  await openExample(page, "A plain hit");
  await paste(page, "(1.5, 1.5) -> (1.6, 1.55)");
  await page.getByText("Pasted From").waitFor();
  assert.ok((await gap()) > 30);
});

test("on a phone on its side, the picture, the controls and the result are in sight together", async (t) => {
  for (const viewport of [
    { width: 800, height: 390 },
    { width: 667, height: 340 },
    { width: 640, height: 360 },
  ]) {
    const page = await site.open(t, { ...PHONE, viewport });
    for (const name of ["From handle", "To handle", "Step back", "Help"])
      assert.ok(await uncovered(button(page, name)), name);
    assert.ok(await uncovered(page.getByRole("status").first()));
    await assertAccessible(page);
    await openTab(page, "Body");
    await button(page, "Run and jump").tap();
    for (const name of ["Jump", "Inspect"]) assert.ok(await uncovered(button(page, name)), name);
  }
});

test("worked sums show enough digits to come out as written", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", "(7.9999, 3.5) -> (8.0002, 3.5)");
  assert.match(await textOf(page.locator(".workings")), /8 - 7\.9999 over 8\.0002 - 7\.9999 = 0\.333/);
  await openExample(page, "Nearly parallel");
  assert.match(await textOf(page.locator(".formulas")), /over 8·\(-1\.500000002\) - \(-2\)·6 = -8e-9 over -1\.6e-8/);
});

test("on a phone, every target is at least 44 px each way", async (t) => {
  const page = await site.open(t, PHONE);
  const smallTargets = () =>
    page.evaluate(() => {
      document.querySelectorAll("details").forEach((fold) => (fold.open = true));
      return [...document.querySelectorAll("button, select, summary, input, .header a")]
        .map((control) => [control, (control.closest("label, tr") ?? control).getBoundingClientRect()])
        .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.9)
        .map(([control, { width, height }]) => `${control.ariaLabel ?? control.textContent}: ${width} × ${height}`);
    });
  for (const tab of ["Sweep", "Segments", "3D", "Compare", "Body"]) {
    await openTab(page, tab);
    assert.deepEqual(await smallTargets(), [], tab);
  }
  await button(page, "Run and jump").tap();
  await button(page, "Leave").waitFor();
  assert.deepEqual(await smallTargets(), [], "play");
});

test("the view follows a typed end far out, and back", async (t) => {
  const page = await site.open(t);
  for (const tab of ["Sweep", "Body"]) {
    await openTab(page, tab);
    const before = await tilePixels(page, 1);
    for (const [x, y, isNear] of [
      [5000, 3000, false],
      [10, 5, true],
    ]) {
      await type(page, "To x", x);
      await type(page, "To y", y);
      assert.equal((await tilePixels(page, 1)) > before / 2, isNear, tab);
    }
  }
});

test("on a small phone, the picture, the step's buttons and its sentence are in sight together", async (t) => {
  const page = await site.open(t, { ...PHONE, viewport: { width: 390, height: 664 } });
  for (const tab of ["Sweep", "Segments", "Body", "3D"]) {
    await openTab(page, tab);
    await button(page, "Step back").tap();
    await settled(page);
    const [stage, sentence] = await Promise.all(
      [".stage", ".step-sentence"].map((each) => page.locator(each).boundingBox()),
    );
    assert.ok(stage.y >= 0 && stage.height >= 220, tab);
    assert.ok(sentence.y + sentence.height <= 664, `${tab}: ${sentence.y + sentence.height}`);
  }
});

test("a tap on Fit reaches it through a handle that lies over it", async (t) => {
  const page = await site.open(t, PHONE);
  const [start, fit] = await Promise.all(["To handle", "Fit"].map((name) => centreOf(button(page, name))));
  await touch(page, [[start], [[start[0] + 20, start[1]]], [fit]]);
  await page.locator(".handle.raised").waitFor();
  const to = await pointIn(page, "To");
  await page.touchscreen.tap(...fit);
  await page.locator(".handle.raised").waitFor({ state: "detached" });
  assert.deepEqual(await pointIn(page, "To"), to);
});

for (const [colorScheme, tone] of [
  ["light", "#101014"],
  ["dark", "#f4f4f0"],
]) {
  test(`walls stand out from art of their own tone, which can be hidden: ${colorScheme}`, async (t) => {
    const page = await site.open(t, { colorScheme, deviceScaleFactor: 2 });
    const layer = (name, cells) =>
      `<layer name="${name}" width="4" height="3"><data encoding="csv">${cells}</data></layer>`;
    const map = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="cave" tilewidth="16" tileheight="16" tilecount="1" columns="1">
      <image source="cave.png" width="16" height="16"/></tileset>
      ${layer("Background", Array(12).fill(1))}${layer("Collision", [...Array(8).fill(0), 1, 1, 1, 1])}</map>`;
    const files = { "cave.tmx": Buffer.from(map), "cave.png": await imageOf(page, [tone]) };
    await page
      .locator('input[type="file"]')
      .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "" })));
    await confirmLevel(page);
    await type(page, "From x", "(20, 6) -> (44, 12)");
    const toPage = await projection(page);
    const [art, edge] = [toPage([24, 26]), toPage([24, 32])];
    const [behind, outline] = [await colourAt(page, art, []), await colourAt(page, edge, [])].map(luminanceOf);
    assert.notEqual(await colourAt(page, art), "paper");
    assert.ok(Math.max(behind, outline) + 0.05 > 3 * (Math.min(behind, outline) + 0.05), `${behind}, ${outline}`);

    await page.getByText("Tile size and settings").click();
    await page.getByLabel("Show the level's art").uncheck();
    assert.equal(await colourAt(page, art), "paper");
  });
}
