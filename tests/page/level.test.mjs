import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { zipSync } from "fflate";
import { noise, sceneWith, www } from "./support.mjs";

const { createGrid, firstChoice, keyOf, kindAt, levelPatch, mergedOf, minus, picksOf, rowsOf, valuesOf } = www;

const opened = (text) => new www.OpenLevel(Buffer.from(text), { home: "", paths: [], load: assert.fail }, () => {});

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
  return opened(JSON.stringify({ identifier: "One", layerInstances }));
}

/** All the layers. `roles` are by the labels of the first one's values. */
function merge(level, roles = {}) {
  const { summary } = level;
  const keyed = valuesOf(summary.layers[0]).flatMap((value) =>
    roles[value.label] ? [[keyOf(value), roles[value.label]]] : [],
  );
  const choice = { ...firstChoice(summary, new Map(keyed)), layers: [...summary.layers.keys()] };
  return mergedOf(level.merge(picksOf(summary, choice)), summary, choice);
}

test("layers that are whole tiles apart merge, and overlaps count once", () => {
  const { tiles, offset, solids, regridded } = merge(
    level(["A", ["10", "11"], 16, [3, 0]], ["B", ["01", "01"], 16, [-13, -16]]),
  );
  assert.deepEqual(rowsOf(tiles), [".#.", ".#.", ".##"]);
  assert.deepEqual([tiles.first_cell, offset, solids, regridded], [[-1, -1], [3, 0], 4, true]);
});

test("larger tiles are split to the finest grid", () => {
  const { tiles, regridded } = merge(level(["Coarse", ["01"], 16, [8, 0]], ["Fine", ["1"], 8]));
  assert.deepEqual(rowsOf(tiles), ["#..##", "...##"]);
  assert.deepEqual([tiles.tile_size, regridded], [[8, 8], true]);
});

test("a layer off the grid becomes free shapes, and layers too far apart are refused", () => {
  const { tiles } = merge(level(["A", ["1"]], ["B", ["1"], 24, [4, 0]]));
  assert.deepEqual(
    [rowsOf(tiles), tiles.walls.map(({ points }) => points.join(" "))],
    [["#"], ["4,0 28,0 28,24 4,24"]],
  );
  assert.throws(() => merge(level(["A", ["1"]], ["B", ["1"], 16, [160_000, 160_000]])), /100020001 cells/);
});

test("the user's roles overrule the guess", () => {
  const slope = "45° slope, up to the left";
  const { tiles } = merge(level(["A", ["0132456"]]), {
    3: "empty",
    empty: "solid",
    4: "water",
    5: "one_way",
    6: slope,
  });
  assert.deepEqual(rowsOf(tiles), ["##.#..."]);
  assert.deepEqual(
    [4, 5, 6].map((x) => kindAt(tiles.shaped, [x, 0]).name),
    ["Water", "One-way platform", slope],
  );
  const manyValues = opened(`${Array.from({ length: 5000 }, (_, n) => n)}\n`.repeat(2));
  assert.equal(merge(manyValues).solids, 2 * 4999);
  assert.equal(merge(manyValues, { "all others": "empty" }).solids, 2 * 4095);
});

test("a zip is unpacked only where it is asked for, and no further than it states", () => {
  const entriesIn = (zip) => {
    const blob = { bytes: zip, size: zip.length, slice: (...range) => ({ bytes: zip.subarray(...range) }) };
    return www.entriesOf([{ path: "game.zip", blob }], ({ bytes }) => bytes);
  };
  const text = (text) => new TextEncoder().encode(text);
  const files = {
    "a/10.tmx": randomBytes(2 ** 17),
    "a/2.json": text('{"tilesets":[]}'),
    "a/set.json": text('{"tiles":[]}'),
    "__MACOSX/a/._1.tmx": text(""),
  };
  const zip = zipSync(files, { level: 1 });
  assert.deepEqual(
    www.levelsAmong(entriesIn(zip)).map(({ path }) => path),
    ["a/2.json", "a/10.tmx"],
  );
  const stating = (size) => {
    const copy = Buffer.from(zip);
    copy.writeUInt32LE(size, copy.indexOf("PK\x01\x02") + 24);
    return entriesIn(copy)[0];
  };
  assert.equal(stating(10).read().length, 10);
  assert.throws(stating(2 ** 26 + 1).read, /limit of 64 MB/);
  const large = stating(2 ** 26);
  assert.throws(() => Array.from({ length: 9 }, () => large.read().length), /limit of 512 MB/);
  assert.throws(() => entriesIn(zip.subarray(0, 100)), /game.zip is damaged/);
});

test("the first layer offered is the likeliest to be walls", () => {
  const guess = (...layers) => layers[firstChoice(level(...layers).summary).layers[0]][0];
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
