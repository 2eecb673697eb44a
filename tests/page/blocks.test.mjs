// Slabs, stairs and fences in a scene: what holds them, and what the page's world makes of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { randomBlockScene, sceneWith, www } from "./support.mjs";

const { readFragment, readScene, withVoxel, writeFragment, writeScene } = www;
const fixture = (name) => readFileSync(new URL(`../fixtures/scenes/${name}`, import.meta.url), "utf8");
const FILE = fixture("version-3-blocks.json").replaceAll("\r", "");

/** How far a point falls in each column of the row at z = 0. */
function heights(world, xs) {
  return xs.map((x) => www.sweep_point(world.solids, [x, 9, 0.5625], [x, -9, 0.5625]).position[1]);
}

test("the version 3 file with blocks has the shapes that it always had, and is written back as it was", async () => {
  const scene = await readScene(FILE);
  const quarters = Array.from({ length: 9 }, (_, x) => [x + 0.25, x + 0.5625]).flat();
  assert.deepEqual(
    www.inWorld(www.queryOf(scene), (world) => heights(world, quarters)),
    [1.5, 1.5, 2, 2, 1.5, 2, 2, 1.5, 2, 2, 1.5, 1.5, 2.5, 2.5, 1, 2.5, 1, 2.5],
  );
  assert.equal(scene.voxels.snap, 0.5);
  assert.equal(await writeScene(scene), FILE);
});

test("blocks come back whole from a file and from a link", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { voxels } = randomBlockScene(seed, 24);
    const scene = sceneWith({ tab: "3d", voxels });
    assert.ok(voxels.tiles.blocks.size > 0);
    assert.deepEqual((await readScene(await writeScene(scene))).voxels, voxels);
    assert.deepEqual((await readFragment(await writeFragment(scene))).voxels, voxels);
  }
});

test("a block that makes no sense is refused, by its name", async () => {
  for (const [damage, message] of [
    [({ blocks }) => (blocks[0].name = "door"), /"world_3d.blocks\[0\].name" must be/],
    [({ blocks }) => blocks[1].cells.push([0, 7, 0]), /"world_3d.blocks\[1\].cells\[1\]" is outside the grid/],
    [({ blocks }) => blocks[1].cells.push([0, 0, 0]), /"world_3d.blocks\[1\].cells\[1\]" already holds/],
    [({ blocks }) => blocks[1].cells.push([0, 1, 0]), /"world_3d.blocks\[1\].cells\[1\]" already holds/],
    [({ blocks }) => (blocks[0].cells[0] = [0, 1]), /"world_3d.blocks\[0\].cells\[0\]" must be a list/],
    [(world) => (world.snap = -1), /"world_3d.snap" must be/],
  ]) {
    const file = JSON.parse(FILE);
    damage(file.world_3d);
    await assert.rejects(readScene(JSON.stringify(file)), message);
  }
});

test("a body in 3D from before version 3 does not snap down, as it never did", async () => {
  const file = JSON.parse(fixture("version-1.json"));
  const snapIn = async (version) => (await readScene(JSON.stringify({ ...file, version }))).voxels.snap;
  assert.deepEqual([await snapIn(2), await snapIn(3)], [0, undefined]);
});

test("the world follows each edit of a cell, and each Undo", () => {
  const floor = www.columnTiles("11");
  const store = www.createStore({ scene: sceneWith({ tab: "3d", voxels: { ...www.OPENING_VOXELS, tiles: floor } }) });
  const edits = [
    [[0, 1, 0], "slab", [1.5, 1]],
    [[1, 1, 0], "fence x", [1.5, 2.5]],
    [[0, 1, 0], true, [2, 2.5]],
    [[0, 1, 0], "stairs +x", [1.5, 2.5]],
    [[1, 1, 0], false, [1.5, 1]],
    [[1, 5, 0], "slab", [1.5, 5.5]],
  ];
  const now = () => heights(store.voxelWorld.value, [0.25, 1.25]);
  for (const [cell, filling, expected] of edits) {
    www.setVoxel(store, cell, filling);
    assert.deepEqual(now(), expected);
  }
  for (const [, , expected] of edits.toReversed()) {
    assert.deepEqual(now(), expected);
    store.undo();
  }
  assert.equal(store.voxelWorld.value.terrain, undefined);
  store.dispose();
});

test("a link to a world that is too large for one keeps the blocks that decide the answer", async () => {
  const size = [200, 8, 200];
  const cells = Array.from({ length: 15_000 }, (_, at) => [(at * at) % 199, 1 + (at % 7), (at * 37) % 197]);
  const blocks = cells.map((cell, at) => ({ cell, name: www.BLOCK_NAMES[((at * at * at) % 11) % 9] }));
  const tiles = withVoxel(www.withBlocks(www.emptyTiles(size), blocks), [100, 0, 100], "fence z");
  const scene = sceneWith({
    tab: "3d",
    voxels: { tiles, from: [100.1, 1.25, 100.5], to: [101, 1.25, 100.5], body: null },
  });
  const { link } = await www.croppedLinkTo(scene, "https://example.com/");
  const opened = await readFragment(new URL(link).hash);
  assert.ok(opened.voxels.tiles.blocks.size < tiles.blocks.size);
  assert.deepEqual(www.answerOf(www.queryOf(opened)).position, [100.375, 1.25, 100.5]);
});
