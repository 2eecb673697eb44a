// What the page says where decimals and their floats disagree, and on scenes that are a lot of work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneWith, www } from "../page/support.mjs";
import { button, openTab, sentence, status, textOf, type, useSite } from "./support.mjs";

const site = useSite();
const openScene = async (t, patch) => site.open(t, { path: await www.writeFragment(sceneWith(patch)) });

test("a near tie is named on the Sweep tab, and no division contradicts it", async (t) => {
  const page = await openScene(t, { from: [4.9, 3.9], to: [5.1, 4.1], step: 0 });
  assert.match(await sentence(page), /tMax.x = 0.5 < tMax.y = 0.500000000000001,.* As written, x and y tie/);
  assert.match(await textOf(page.locator(".workings")), /4.1 - 3.9 ≈ 0.500000000000001/);
  assert.equal(await textOf(page.locator(".steps .badge")), "Near tie");
});

test("a near tie is named on the 3D tab", async (t) => {
  const voxels = { tiles: www.emptyTiles([8, 8, 8]), from: [4.9, 0.5, 3.9], to: [5.1, 0.5, 4.1], body: null };
  const page = await openScene(t, { tab: "3d", voxels, step: 0 });
  assert.match(await sentence(page), /As written, x and z tie/);
});

test("a near touch of two segments is named, and its fraction is above 1", async (t) => {
  const page = await site.open(t);
  await openTab(page, "Segments");
  await type(page, "B1 x", "(4.2, 3.8)");
  assert.equal(await status(page), "A and B miss each other.");
  assert.match(await textOf(page.locator(".result-detail")), /As written, B₁ is exactly on the line through A/);
  assert.match(await textOf(page.locator(".formula").last()), /≈ 26 \+ \S+ over 26 = 1 \+ \S+ outside \[0, 1\]/);
});

test("4,096 points that push into a wall of 20,000 tiles get an answer", async (t) => {
  const points = Array.from({ length: 4096 }, (_, index) => [(index % 64) / 128, Math.floor(index / 64) / 128]);
  const page = await openScene(t, {
    tab: "body",
    tiles: { ...www.emptyTiles([2, 20_000]), outside: "solid" },
    body: { shape: www.pointsShape(points), skin: 0, step_height: 20_000, recover: 0 },
    from: [1.25, 19_999.25],
    to: [5, 20_001],
  });
  assert.match(await status(page), /^Hits the left face of \(2, 19999\) and lands/);
  await button(page, "First step").click();
  assert.match(await sentence(page), /does not step up: no ledge within the step height/);
});

test("a move that is too much work says so, and a shorter one is shown again", async (t) => {
  const tiles = www.emptyTiles([2 ** 20, 2]);
  tiles.bits.fill(0x11111111, 0, 2 ** 15).fill(0x44444444, 2 ** 15);
  const shape = www.pointsShape(Array.from({ length: 64 }, (_, index) => [index / 128, 0]));
  const body = { shape, skin: 0, step_height: 0, recover: 0 };
  const page = await openScene(t, { tab: "body", tiles, body, from: [1.25, 1], to: [2 ** 20, 1] });
  assert.equal(await status(page), "This move is too much work to show.");
  assert.match(await sentence(page), /A shorter path/);
  await type(page, "To x", 100);
  assert.equal(await status(page), "Clear: nothing is in the way.");
});
