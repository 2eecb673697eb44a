// Looking at something else, or reloading, must not cost the user their scene or their code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { editor, findFailure, openCompare, writeCode } from "./compare-support.mjs";
import { caption, CLIPBOARD, confirmLevel, drop, fixture, paste, reload, roleOf, sceneFile } from "./share-support.mjs";
import { button, centreOf, drag, openExample, openTab, PHONE, pointIn, settled, type, useSite } from "./support.mjs";

const site = useSite();
const [CAVE, TOWER] = await Promise.all(["cave.tmx", "tower.ldtk"].map((name) => fixture(`levels/${name}`)));
const worldOf = async (page) => (await sceneFile(page)).world_2d;

async function openCave(page) {
  await drop(page, "cave.tmx", CAVE);
  await confirmLevel(page);
  return worldOf(page);
}

test("after examples, found cases and a reload, one Undo brings the level back", async (t) => {
  const page = await openCompare(site, t);
  const level = await openCave(page);
  await openExample(page, "A plain hit");
  await findFailure(page);
  await button(page, "Show: Leaks through a pinch").click();
  const found = await worldOf(page);
  for (let count = 0; count < 2; count++) await reload(page);
  assert.deepEqual(await worldOf(page), found);
  await button(page, "Undo").click();
  assert.deepEqual(await worldOf(page), level);

  await reload(page);
  await button(page, "Undo").click({ force: true });
  assert.deepEqual(await worldOf(page), level);
});

test("a search on the user's tiles takes the level, not the case of the search before", async (t) => {
  const page = await openCompare(site, t);
  const { grid } = await openCave(page);
  await findFailure(page);
  await page.getByLabel("On my own tiles").check();
  await findFailure(page);
  assert.match(await caption(page), /^A case that the search found, on your tiles/);
  assert.deepEqual((await worldOf(page)).grid, grid);
});

test("every draft that a copy took the place of survives a reload", async (t) => {
  const page = await openCompare(site, t);
  for (const code of ["// first", "// second"]) {
    await writeCode(page, code);
    await button(page, "About End point only").click();
    await button(page, "Edit a copy").click();
    await editor(page).getByText("Refuse the whole move").waitFor();
  }
  await reload(page);
  await editor(page).getByText("Refuse the whole move").waitFor();
  for (const code of ["// second", "// first", "// second"]) {
    await button(page, "Bring back my earlier draft").click();
    await editor(page).getByText(code).waitFor();
  }
});

test("a reload leaves the editor as it was, and a closed one says that it holds a draft", async (t) => {
  const page = await openCompare(site, t);
  await writeCode(page, "// mine");
  await reload(page);
  await editor(page).getByText("// mine").waitFor();
  await button(page, "Close the editor").click();
  await reload(page);
  await button(page, "Open your draft").click();
  await editor(page).getByText("// mine").waitFor();
});

test("a reload keeps the view, in 2D and 3D, and turning keeps the arrows in reach", async (t) => {
  const page = await site.open(t);
  const places = async () => (await centreOf(button(page, "From handle"))).map(Math.round);
  await page.keyboard.press("-");
  await settled(page);
  const zoomed = await places();
  await reload(page);
  assert.deepEqual(await places(), zoomed);

  await openTab(page, "3D");
  const canvas = page.getByRole("application");
  const box = await canvas.boundingBox();
  for (const key of [...Array(4).fill("ArrowUp"), ...Array(8).fill("ArrowLeft"), ...Array(8).fill("ArrowDown")]) {
    await canvas.press(key);
    await settled(page);
    for (const [x, y] of await Promise.all((await page.locator(".axis-grip").all()).map(centreOf)))
      assert.ok(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height, `an arrow is at ${x}, ${y}`);
  }
  for (const keys of ["ArrowLeft", "f"]) {
    await canvas.press(keys);
    await settled(page);
    const turned = await places();
    await reload(page);
    assert.deepEqual(await places(), turned);
  }
});

test("a newer save of the level keeps the frame and the solid values; another file does not", async (t) => {
  const page = await site.open(t);
  await drop(page, "tower.ldtk", TOWER);
  await roleOf(page, "3 ladder").selectOption("Solid");
  await confirmLevel(page);
  await type(page, "From x", "(2, 3) -> (40, 5)");
  await drop(page, "tower.ldtk", `${TOWER}\n`);
  assert.equal(await roleOf(page, "3 ladder").inputValue(), "solid");
  await confirmLevel(page);
  assert.deepEqual(await pointIn(page, "To"), [40, 5]);

  await drop(page, "tower.ldtk", CAVE);
  await confirmLevel(page);
  assert.notDeepEqual(await pointIn(page, "To"), [40, 5]);
});

test("a move that is pasted into another field sets From and To, and leaves that field", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await openTab(page, "Body");
  for (const [name, x] of [
    ["Box height", 2.5],
    ["Skin", 3.5],
  ]) {
    await type(page, name, 0.5);
    await paste(page, `(${x}, 1) -> (3, 9)`);
    await page.getByText(`Pasted From (${x}, 1), To (3, 9).`).waitFor();
    assert.equal(await page.getByRole("textbox", { name }).inputValue(), "0.5");
  }
});

test("a pasted move that is refused names the cause, and changes nothing", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, "(1e30, 5) -> (1, 2)");
  await page.getByText("From reaches more than 2^30 tiles from zero", { exact: true }).waitFor();
  await paste(page, "(NaN, 3) -> (1, 2)");
  await page.getByText("NaN is not a finite number.").waitFor();
  await button(page, "Close").click();
  assert.deepEqual(await pointIn(page, "To"), [10.8, 5.7]);
});

test("an edit ends an example's caption without moving the picture, and Undo brings it back", async (t) => {
  const page = await site.open(t, { ...PHONE, hasTouch: false });
  await openExample(page, "Stepping up");
  const [notice, stage] = [await caption(page), await page.locator(".stage").boundingBox()];
  const [x, y] = await centreOf(button(page, "To handle"));
  await drag(page, [x, y], [x - 30, y - 30]);
  assert.match(await caption(page), /^Drag the body/);
  assert.deepEqual(await page.locator(".stage").boundingBox(), stage);
  await button(page, "Undo").click();
  assert.equal(await caption(page), notice);
});
