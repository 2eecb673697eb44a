// Slabs, stairs and fences in the 3D tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, linkOf, paste, reload, sceneFile, visit } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  field,
  openExample,
  openTab,
  PHONE,
  sentence,
  settled,
  status,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();

/** The window is small, because WebGL may be drawn in software. */
async function open(t, example, options) {
  const page = await site.open(t, { viewport: { width: 1100, height: 680 }, ...options });
  await openTab(page, "3D");
  await page.locator(".voxel-layer canvas").waitFor();
  await openExample(page, example);
  return page;
}

/** Where a point of the scene is on the page. From is then put back. */
async function pixelOf(page, point, from) {
  await type(page, "From x", `(${point.join(", ")})`);
  await settled(page);
  const pixel = await centreOf(button(page, "From handle"));
  await type(page, "From x", `(${from})`);
  return pixel;
}

test("a click adds the chosen block and removes one by its true shape; Undo, a reload and a link keep them", async (t) => {
  const page = await open(t, "A tall fence");
  const [from, atFence] = [[0.5, 1.25, 2.5], "Hits the left face of fence (3, 1, 2) at t = 0.575."];
  await type(page, "To x", "(5.5, 1.25, 2.5)");
  const [floor, aboveItsCell] = [await pixelOf(page, [2.2, 1, 2.9], from), await pixelOf(page, [3.37, 2.3, 2.7], from)];
  assert.equal(await status(page), atFence);

  await button(page, "Add: Full voxel").click();
  await assertAccessible(page);
  await button(page, "Slab").click();
  await page.mouse.click(...floor);
  const atSlab = "Hits the left face of slab (2, 1, 2) at t = 0.3.";
  assert.equal(await status(page), atSlab);
  await button(page, "Undo").click();
  assert.equal(await status(page), atFence);

  await button(page, "Remove").click();
  await page.mouse.click(...aboveItsCell);
  assert.equal(await status(page), "Clear: nothing is in the way.");
  await button(page, "Add").click();
  await page.mouse.click(...floor);

  await reload(page);
  assert.equal(await status(page), atSlab);
  const other = await site.open(t);
  await visit(other, await linkOf(page));
  assert.equal(await status(other), atSlab);
  assert.deepEqual((await sceneFile(other)).world_3d.blocks, [
    { name: "slab", cells: [[2, 1, 2]] },
    { name: "fence z", cells: [0, 1].map((z) => [3, 1, z]) },
  ]);
});

test("Snap down keeps a box, a ball and a capsule on the stairs", async (t) => {
  const page = await open(t, "Down the stairs");
  for (const mover of ["A box", "A ball", "A capsule"]) {
    await page.getByRole("combobox", { name: "Move" }).selectOption({ label: mover });
    assert.match(await sentence(page), /within Snap down, 0\.625.*top face of stairs \(2, 1, 1\)/);
  }
  await type(page, "Snap down", 0.25);
  assert.doesNotMatch(await status(page), /snaps/);
  await type(page, "Snap down", -1);
  assert.equal(await field(page, "Snap down").getAttribute("aria-invalid"), "true");
});

test("a log is judged by the blocks' true shapes", async (t) => {
  const page = await open(t, "A tall fence", CLIPBOARD);
  // The first jump has a way over the fence's top. The way back goes through its upper part.
  const frames = [
    "2.501, 1.251",
    "3.251, 1.251",
    "3.251, 2.251",
    "3.751, 2.601",
    "3.751, 2.251",
    "3.251, 2.251",
    "2.501, 2.251",
  ];
  await paste(page, frames.map((frame) => `pos=(${frame}, 1.501)`).join("\n"));
  await button(page, "Replay").click();
  await page
    .getByRole("status")
    .filter({ hasText: "Of 7 frames, 1 must have gone through a wall. The first is frame 6." })
    .waitFor();
});

test("on a phone, the whole palette is in sight", async (t) => {
  const page = await open(t, "Over a slab", PHONE);
  await button(page, "Add: Full voxel").tap();
  const { x, y, width, height } = await page.locator(".menu-panel").boundingBox();
  assert.ok(x >= 0 && y >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height);
  await button(page, "Fence post").tap();
  await button(page, "Add: Fence post").waitFor();
});

test("an embedded figure shows blocks", async (t) => {
  const link = new URL(await linkOf(await open(t, "A tall fence")));
  const page = await site.open(t, { path: `embed/${link.hash}` });
  await page.locator(".voxel-layer canvas").waitFor();
  await page.getByText("Hits the left face of fence (3, 1, 1)").first().waitFor();
});
