import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import { noise, sceneWith, www } from "./support.mjs";

const { createGrid, forReader, kindAt, levelPatch, mergedOf, minus, rowsOf } = www;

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

/** All the layers. `roles` are by the labels of their values. */
function merge(level, roles = {}) {
  const [{ layers }] = level.summary.levels;
  const choice = { layers: layers.map(({ name }) => name), roles: new Map(Object.entries(roles)) };
  return mergedOf(level.merge(forReader(choice)), layers, null);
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

test("a zip is taken in once, however many of its files are unpacked", () => {
  const files = Array.from({ length: 300 }, (_, n) => [`${n}.json`, Buffer.from(`{"tilesets":[${n}]}`)]);
  const zip = zipSync(Object.fromEntries(files));
  const entries = www.entriesOf([{ path: "game.zip", blob: new Blob([zip]) }], () => zip);
  // Reading the list again would now fail.
  zip.fill(0);
  assert.equal(www.levelsAmong(entries).length, 300);
  assert.equal(Buffer.from(entries[299].read()).toString(), '{"tilesets":[299]}');
});

test("a choice for a tile holds whether or not its tileset is given, and so does one stored by its name", () => {
  const [map, tileset] = ["hill.tmx", "hill.xml"].map((name) =>
    readFileSync(new URL(`../fixtures/levels/${name}`, import.meta.url)),
  );
  const [bare, whole] = [[], ["hill.xml"]].map(
    (paths) => new www.OpenLevel(map, { home: "", paths, load: () => tileset }),
  );
  const firstTile = (level) => level.summary.levels[0].layers[0].values[1];
  const roleIn = (level, roles) => level.weigh(forReader({ layers: ["Ground"], roles })).reasons[0].values[1].role;
  assert.equal(roleIn(whole, www.withRole(new Map(), [firstTile(bare)], "one_way")), "one_way");
  assert.equal(roleIn(bare, www.withRole(new Map(), [firstTile(whole)], "one_way")), "one_way");
  assert.equal(roleIn(whole, new Map([['["hill","0"]', "water"]])), "water");
});

test("the body starts on the spawn by its feet, or else where it fits", () => {
  const tiles = { ...www.drawnTiles(["....", "....", "....", "####"]), tile_size: [16, 16] };
  const startAt = (position, size) => {
    const { from, body } = levelPatch(sceneWith({}), { tiles, offset: [100, 0] }, false, { position, size });
    return www.extentAt(body.shape, from);
  };
  assert.deepEqual(startAt([116, 32], [16, 16]), [
    [118, 28],
    [130, 48],
  ]);
  assert.deepEqual(startAt([124, 48], [0, 0]), [
    [118, 28],
    [130, 48],
  ]);
  // Its feet would be in the floor.
  assert.deepEqual(startAt([116, 20], [16, 32]), [
    [118, 26],
    [130, 46],
  ]);
  assert.ok(startAt([124, 56], [0, 0])[1][1] <= 48, "a spawn within a wall is passed over");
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
