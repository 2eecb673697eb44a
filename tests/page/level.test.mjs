import assert from "node:assert/strict";
import { test } from "node:test";
import { noise, sceneWith, www } from "./support.mjs";

const { createGrid, firstChoice, inspect_level, levelPatch, mergeLayers, minus, rowsOf, UNLISTED } = www;

/** An LDtk level of IntGrid layers, each given as its name, rows of digits, tile size and offset. */
function level(...layers) {
  const layerInstances = layers.map(([name, rows, grid = 16, [x, y] = [0, 0]]) => ({
    __identifier: name,
    __type: "IntGrid",
    __cWid: rows[0].length,
    __cHei: rows.length,
    __gridSize: grid,
    __pxTotalOffsetX: x,
    __pxTotalOffsetY: y,
    intGridCsv: [...rows.join("")].map(Number),
  }));
  return inspect_level(Buffer.from(JSON.stringify({ identifier: "One", layerInstances })));
}

const merge = ({ layers }, solid = new Map()) =>
  mergeLayers(layers, { layers: [...layers.keys()], solid, tile_size: null });

test("layers that are whole tiles apart merge, and overlaps count once", () => {
  const { tiles, offset, solids, split } = merge(
    level(["A", ["10", "11"], 16, [3, 0]], ["B", ["01", "01"], 16, [-13, -16]]),
  );
  assert.deepEqual(rowsOf(tiles), [".#.", ".#.", ".##"]);
  assert.deepEqual([tiles.first_cell, offset, solids, split], [[-1, -1], [3, 0], 4, false]);
});

test("larger tiles are split to the finest grid", () => {
  const { tiles, split } = merge(level(["Coarse", ["01"], 16, [8, 0]], ["Fine", ["1"], 8]));
  assert.deepEqual(rowsOf(tiles), ["#..##", "...##"]);
  assert.deepEqual([tiles.tile_size, split], [[8, 8], true]);
});

test("layers that no grid holds are refused", () => {
  assert.throws(() => merge(level(["A", ["1"]], ["B", ["1"], 16, [4, 0]])), /do not share a grid.*“B”.*\(4, 0\)/);
  assert.throws(() => merge(level(["A", ["1"]], ["B", ["1"], 24])), /do not share a grid/);
  assert.throws(() => merge(level(["A", ["1"]], ["B", ["1"], 16, [160_000, 160_000]])), /10001 × 10001 tiles/);
});

test("the user's values overrule the guess", () => {
  const overruled = new Map([[0, new Map().set(3, false).set(0, true)]]);
  assert.deepEqual(rowsOf(merge(level(["A", ["0132"]]), overruled).tiles), ["##.#"]);
  const manyValues = inspect_level(Buffer.from(`${Array.from({ length: 5000 }, (_, n) => n)}\n`.repeat(2)));
  assert.equal(merge(manyValues).solids, 2 * 4999);
  assert.equal(merge(manyValues, new Map([[0, new Map([[UNLISTED, false]])]])).solids, 2 * 4095);
});

test("the first layer offered is the likeliest to be walls", () => {
  const guess = (...layers) => layers[firstChoice(level(...layers)).layers[0]][0];
  assert.equal(guess(["Background", ["1110"]], ["Walls", ["1100"]], ["Collisions", ["1000"]]), "Collisions");
  assert.equal(guess(["Background", ["1110"]], ["Ground", ["1000"]], ["Collisions", ["0000"]]), "Ground");
  assert.equal(guess(["A", ["1111"]], ["B", ["1000"]], ["C", ["1100"]]), "C");
});

test("a new level gets a path into a wall, and a body of its tiles' scale that starts free", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const size = seed % 10 ? [8 + seed, 12] : [1500, 900];
    const tiles = { ...noise(size, seed % 10 ? 0.25 : 0.00002, seed, [-seed, 5]), tile_size: [16, 24] };
    const offset = [4.5, -100];
    const { from, to, body, y_up, tab } = levelPatch(sceneWith({ y_up: true, tab: "3d" }), { tiles, offset }, false);
    assert.deepEqual([body.shape.box.max, y_up, tab], [[6, 15], false, "sweep"]);
    const [grid, path] = [createGrid(tiles), [minus(from, offset), minus(to, offset)]];
    assert.equal(www.sweep_point(grid, ...path).kind, "hit", `seed ${seed}`);
    assert.equal(www.sweep_body(grid, body.shape, ...path).kind, "hit", `seed ${seed}`);
  }
  for (const [share, kind] of [
    [0, "clear"],
    [1, "hit"],
  ]) {
    const tiles = noise([5, 5], share);
    const { from, to } = levelPatch(sceneWith({}), { tiles, offset: [0, 0] }, false);
    assert.equal(www.sweep_point(createGrid(tiles), from, to).kind, kind);
  }
});
