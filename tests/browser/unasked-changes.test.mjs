// A press or a key does what the user meant by it, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  centreOf,
  drag,
  field,
  openTab,
  PHONE,
  pointIn,
  projection,
  settled,
  stepLabel,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const isIdle = async (page, name) => /idle/.test(await button(page, name).getAttribute("class"));
const boxSize = (page, parts = ["width", "height"]) => pointIn(page, "Box", parts);

test("a click that closes a menu paints nothing, and dragging the filled body moves To", async (t) => {
  const page = await site.open(t);
  await openTab(page, "Body");
  const at = await projection(page);
  await button(page, "Export").click();
  await page.mouse.click(...at([2.5, 3.5]));
  assert.deepEqual([await page.locator(".menu-panel").count(), await isIdle(page, "Undo")], [0, true]);

  await drag(page, at([3.6, 5.3]), at([2.6, 4.3]));
  const to = await pointIn(page, "To");
  assert.ok(Math.hypot(to[0] - 9.8, to[1] - 4.7) < 0.05, String(to));
});

test("on a phone, a swipe scrolls, a tap paints, and a pinch changes nothing", async (t) => {
  const page = await site.open(t, PHONE);
  let at = await projection(page);
  const [x, y] = at([3.5, 4.5]);
  await touch(
    page,
    [0, 12, 40, 80].map((up) => [[x + up / 10, y - up]]),
  );
  assert.ok(await isIdle(page, "Undo"));
  assert.ok((await page.evaluate(() => window.scrollY)) > 0, "the page scrolls");
  await page.waitForFunction(() => (window.scrollTo(0, 0), window.scrollY === 0));

  at = await projection(page);
  await touch(page, [[at([3.5, 4.5])]]);
  assert.ok(!(await isIdle(page, "Undo")));
  await button(page, "Undo").tap();
  await touch(page, [[at([1.4, 1.3])], [at([2.5, 2.5])], [at([2.5, 2.5]), at([6, 6])], [at([2, 2]), at([7, 7])]]);
  assert.deepEqual([await pointIn(page, "From"), await isIdle(page, "Redo")], [[1.4, 1.3], false]);
});

test("a touch inside a small box moves it, and does not resize it", async (t) => {
  const page = await site.open(t, PHONE);
  await openTab(page, "Body");
  const at = await projection(page);
  await touch(page, [[at([1.7, 1.8])], [at([2.5, 2.5])], [at([3.2, 3.3])]]);
  assert.deepEqual(await boxSize(page), [0.75, 1.25]);
  assert.ok((await pointIn(page, "From"))[0] > 2.5);
});

test("Ctrl+Z in a field takes back its text, and then the scene's last edit", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", 2.5);
  await field(page, "From x").pressSequentially("7");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await pointIn(page, "From"), [2.5, 1.3]);
  await page.keyboard.press("Control+z");
  assert.deepEqual([await pointIn(page, "From"), await isIdle(page, "Redo")], [[1.4, 1.3], false]);

  await page.keyboard.press("Control+y");
  await openTab(page, "Segments");
  await button(page, "Undo").click();
  await page.getByText("Undid a change on the Sweep tab.").waitFor();
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Segments");
});

test("after the mouse was used, the arrows step and Space plays", async (t) => {
  const page = await site.open(t);
  await page.getByLabel("Speed").selectOption("0.5");
  await button(page, "Step back").click();
  const [x, y] = await centreOf(button(page, "From handle"));
  await drag(page, [x, y], [x + 6, y + 3]);
  const [from, step] = [await pointIn(page, "From"), await stepLabel(page)];
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await pointIn(page, "From"), from);
  assert.notEqual(await stepLabel(page), step);

  for (const clicked of [
    button(page, "Step back"),
    page.locator(".step-table tbody button").nth(4),
    page.getByLabel("Fan"),
    page.getByRole("tab", { name: "Sweep" }),
  ]) {
    await clicked.click();
    await page.keyboard.press("Space");
    await button(page, "Pause").waitFor();
    await page.keyboard.press("Space");
    await button(page, "Play").waitFor();
  }
  assert.ok(await page.getByLabel("Fan").isChecked());
  // Reached by the keyboard, a control keeps its keys.
  await page.getByLabel("Fan").press("Space");
  assert.ok(!(await page.getByLabel("Fan").isChecked()));
});

test("a handle under the zoom buttons stays in sight and can be dragged out", async (t) => {
  const page = await site.open(t);
  const [start, under] = await Promise.all(["To handle", "Zoom in"].map((name) => centreOf(button(page, name))));
  await drag(page, start, under);
  await page.locator(".handle.raised").waitFor();
  await drag(page, under, start);
  assert.ok(Math.abs((await pointIn(page, "To"))[0] - 10.8) < 0.05);
});

test("3D keeps its body through A point, follows a typed end, and adds no voxel for a refused cell", async (t) => {
  const page = await site.open(t);
  await openTab(page, "3D");
  await page.getByText("Voxels and settings").click();
  const cell = page.locator(".voxel-editor").getByRole("textbox").nth(1);
  await cell.fill("1.5");
  await cell.press("Enter");
  await button(page, "Remove voxel").click();
  assert.ok(await isIdle(page, "Undo"));

  const mover = page.getByLabel("Move", { exact: true });
  await mover.selectOption("box");
  await type(page, "Box depth", 0.5);
  await type(page, "Skin", 0.125);
  for (const kind of ["point", "box"]) await mover.selectOption(kind);
  assert.deepEqual([await boxSize(page, ["depth"]), await field(page, "Skin").inputValue()], [[0.5], "0.125"]);

  await type(page, "To x", 60);
  await settled(page);
  const [[x, y], stage] = [await centreOf(button(page, "To handle")), await page.locator(".stage").boundingBox()];
  assert.ok(x > stage.x && x < stage.x + stage.width && y > stage.y && y < stage.y + stage.height);
});
