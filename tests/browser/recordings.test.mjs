// Inspecting a frame changes nothing, and no run is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { comesToRest, countFrames, frameNumber, openBody, play, position, reaches, runTo } from "./play-support.mjs";
import { exported, openRecent, reload, sceneFile, visit } from "./share-support.mjs";
import { assertAccessible, button, field, openExample, pointIn, status, stepLabel, type, useSite } from "./support.mjs";

const site = useSite();
const picture = (page) => page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());

async function paint(page) {
  const { x, y } = await page.locator(".stage").boundingBox();
  await page.mouse.click(x + 600, y + 150);
}

/** Plays until the body rests against the wall, and gives the number of frames. */
async function runToWall(page) {
  await play(page);
  await reaches(page, 1.4, 4.375);
  await runTo(page, "d", 7.625, 6.375);
  await comesToRest(page);
  return frameNumber(page);
}

async function frameRange(page) {
  await page.keyboard.press("Home");
  const first = await frameNumber(page);
  await page.keyboard.press("End");
  return [first, await frameNumber(page)];
}

test("inspecting a frame of a drop leaves the scene as it was, and play goes on", async (t) => {
  const page = await site.open(t, { prepare: countFrames });
  await openExample(page, "Jumping through a platform");
  await type(page, "From y", 2.5);
  const before = await sceneFile(page);
  await play(page);
  await comesToRest(page);
  const standing = await frameNumber(page);
  await runTo(page, "s", 2.5, 4.5);
  await page.getByRole("slider", { name: "Frame" }).fill(String(standing + 1));
  await button(page, "Inspect").click();
  assert.match(await status(page), /^Drops through a platform/);
  assert.equal((await sceneFile(page)).world_2d.terrain.drop, true, "an export holds the frame");
  assert.equal(String(await exported(page, "Steps as GIF")).slice(0, 3), "GIF");

  await button(page, "Back to the frames").click();
  assert.equal(await frameNumber(page), standing + 1);
  await page.keyboard.down("w");
  await page.locator(".move-state").getByText("Not grounded").waitFor();
  await page.keyboard.up("w");
  await page.keyboard.press("Escape");
  assert.deepEqual(await sceneFile(page), before);
});

test("edits made in play outlast a look at an earlier frame, and Fit and Restart are of the whole run", async (t) => {
  const page = await openBody(site, t);
  await runToWall(page);
  await paint(page);
  await type(page, "Step height", 1);
  await comesToRest(page);
  const edited = (await sceneFile(page)).world_2d;

  await page.getByRole("slider", { name: "Frame" }).fill("20");
  await button(page, "Inspect").click();
  assert.notDeepEqual((await sceneFile(page)).world_2d.grid, edited.grid, "the frame has its own tiles");
  assert.match(await stepLabel(page), /^Step /);
  const closeUp = await picture(page);
  await button(page, "Fit").click();
  assert.notEqual(await picture(page), closeUp);
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  assert.deepEqual((await sceneFile(page)).world_2d, edited);
  // Only the step height gets the body up this ledge.
  await page.keyboard.down("a");
  await page.getByRole("status").getByText("Fell out of the world").waitFor();
  await page.keyboard.up("a");

  await page.keyboard.press("i");
  await button(page, "Edit a copy").click();
  await button(page, "Back to the frames").click();
  await button(page, "Restart").click();
  await reaches(page, 1.4, 4.375);
});

test("a run goes on with its own tiles after another scene is opened, and leaves that scene alone", async (t) => {
  const page = await openBody(site, t);
  await runToWall(page);
  await openExample(page, "Stepping up");
  const from = await pointIn(page, "From");
  await button(page, "Back to the frames").click();
  await runTo(page, "a", 4.375, 6.375);
  await page.keyboard.press("Escape");
  assert.deepEqual(await pointIn(page, "From"), from);

  await button(page, "Back to the frames").click();
  await button(page, "Open its tiles").click();
  await type(page, "Box width", 0.5);
  await runTo(page, "a", 4.25, 6.375);
});

test("all of a run survives a reload, whatever was edited on the way, and it goes on", async (t) => {
  const page = await openBody(site, t);
  await runToWall(page);
  await paint(page);
  await type(page, "Skin", 0.125);
  await comesToRest(page);
  const [last, end] = [await frameNumber(page), await position(page)];
  await page.getByRole("slider", { name: "Frame" }).fill("30");
  const earlier = await sceneFile(page);

  await reload(page);
  await button(page, "Back to the frames").click();
  assert.deepEqual([await frameRange(page), await position(page)], [[1, last], end]);
  await page.getByRole("slider", { name: "Frame" }).fill("30");
  assert.deepEqual(await sceneFile(page), earlier);
  assert.equal(await field(page, "Skin").inputValue(), "0.125");
  await page.keyboard.down("a");
  await page.waitForFunction(
    (last) => document.querySelector(".scrubber span").textContent.replace(/\D/g, "") > last,
    last,
  );
});

test("a new run keeps the one before, which opens from Recent scenes in a later visit", async (t) => {
  const page = await openBody(site, t);
  const last = await runToWall(page);
  await page.keyboard.press("Escape");
  await play(page);
  await reaches(page, 1.4, 4.375);
  await button(page, "Back to the run before").click();
  assert.deepEqual(await frameRange(page), [1, last]);

  await page.getByRole("slider", { name: "Frame" }).fill("5");
  await button(page, "Run on from here").click();
  await reaches(page, 1.4, 4.375);

  const later = await page.context().newPage();
  await page.goto("about:blank");
  await visit(later, site.url);
  assert.equal(await (await openRecent(later)).count(), 3);
  await assertAccessible(later);
  await later.getByText(`Run of ${last} frames`).click();
  await reaches(later, 7.625, 6.375);
  assert.deepEqual(await frameRange(later), [1, last]);
});

test("the frames that the release before kept over a reload become a run", async (t) => {
  const controls = { run: 0, jump: false, down: false, speed: 8 };
  const rest = { position: [1.4, 4.375], rise: 0, grounded: true };
  const frames = [7, 8].map((number) => ({ number, before: rest, controls, after: rest }));
  const prepare = (page) =>
    page.addInitScript((text) => sessionStorage.setItem("gridsweep.recording", text), JSON.stringify(frames));
  const page = await openBody(site, t, { prepare });
  await button(page, "Back to the frames").click();
  assert.deepEqual([await frameRange(page), await position(page)], [[7, 8], rest.position]);
});
