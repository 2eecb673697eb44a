import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";

import init, { Grid, read_level, read_terrain, sweep_point, Terrain } from "gridsweep";

import { OpenLevel } from "../../dist/js/levels.js";

await init();

const fixture = (name) => readFileSync(new URL(`../fixtures/levels/${name}`, import.meta.url));
const bytes = (text) => new TextEncoder().encode(text);
const tmx = (layer) => bytes(`<map tilewidth="16" tileheight="8" infinite="1">${layer}</map>`);

test("a layer is a plain object with the contract's keys", () => {
  const level = read_level(fixture("cave.tmx"));
  assert.deepEqual(Object.keys(level), ["layers"]);
  assert.deepEqual(level.layers[1], {
    name: "Walls",
    level: null,
    size: [4, 3],
    first_cell: [0, 0],
    tile_size: [16, 8],
    offset: [4.5, -1],
    cells: Uint32Array.of(0, 0, 0, 2, 0, 0, 0, 2, 3, 3, 3, 3),
  });
  assert.equal(read_level(fixture("tower.ldtk")).layers[0].level, "Tower");
});

test("a layer makes a Grid as it is, whatever its tile ids", () => {
  const data = deflateSync(Uint32Array.of(0, 256, 65536)).toString("base64");
  const chunk = `<chunk x="-3" y="-1" width="3" height="1">${data}</chunk>`;
  const file = tmx(`<layer><data encoding="base64" compression="zlib">${chunk}</data></layer>`);
  const grid = new Grid(read_level(file).layers[0]);
  const solid = [-3, -2, -1].map((x) => grid.is_solid([x, -1]));
  assert.deepEqual(solid, [false, true, true]);
  assert.deepEqual(sweep_point(grid, [-40, -4], [-8, -4]).position, [-32, -4]);
});

test("cells stay as they are when a later file grows the module's memory", () => {
  const { cells } = read_level(bytes("0,7\n1,1")).layers[0];
  read_level(bytes(`${"#".repeat(1500)}\n`.repeat(1500)));
  assert.deepEqual([...cells], [0, 7, 1, 1]);
});

test("bytes may be a view, or come from another realm", () => {
  for (const file of [bytes("x0,1x").subarray(1, 4), runInNewContext("Uint8Array.of(48, 44, 49)")]) {
    assert.deepEqual([...read_level(file).layers[0].cells], [0, 1]);
  }
});

test("anything but bytes is a TypeError", () => {
  for (const value of [undefined, null, "0,1", [48], new ArrayBuffer(3), new Uint16Array(3)]) {
    assert.throws(() => read_level(value), { name: "TypeError", message: /bytes/ });
  }
});

test("refusals name the cause and the place, and leave the reader usable", () => {
  const huge = `<layer width="4294967295" height="4294967295"><data encoding="csv">1</data></layer>`;
  const refusals = [
    [fixture("cave.tmx").subarray(0, 250), "Error", /cut off.*line 4/],
    [new Uint8Array(64 * 2 ** 20 + 1), "RangeError", /64 MB/],
    [tmx(huge), "RangeError", /limit/],
    [tmx(huge.replaceAll("4294967295", "65536")), "RangeError", /2\^26/],
    [tmx("<group>".repeat(100_000)), "RangeError", /nested/],
  ];
  for (const [file, name, message] of refusals) {
    assert.throws(() => read_level(file), { name, message });
    assert.equal(read_level(fixture("ledge.txt")).layers.length, 1);
  }
});

test("a level with its tileset makes a Terrain as it is", () => {
  const files = { "hill.xml": fixture("hill.xml") };
  assert.throws(() => read_terrain(fixture("hill.tmx"), { files }), {
    message: /"Ground".*`roles`/,
    candidates: ["tile 1"],
  });
  const level = read_terrain(fixture("hill.tmx"), { files, roles: { Ground: "solid" } });
  assert.deepEqual([level.missing, level.skipped, level.offset], [[], [], [0, 0]]);
  const terrain = new Terrain(level);
  const landing = (x) => sweep_point(terrain, [x, -8], [x, 56]).position[1];
  // Both ways of the slope, the platform, and the ground under the ladder.
  assert.deepEqual([20, 52, 72, 88].map(landing), [28, 20, 0, 32]);
  assert.equal(sweep_point(terrain, [88, -8], [88, 56], { mask: level.masks.ladder }).position[1], 0);
  assert.deepEqual([level.layers, level.objects.map(({ name }) => name)], [["Ground"], ["crate", "knot"]]);
  const ladder = level.reasons[0].values.find(({ label }) => label === "tile 4 Ladder");
  assert.deepEqual([ladder.role, ladder.count, level.reasons[1].taken], ["ladder", 2, false]);
  assert.throws(() => read_terrain(fixture("hill.tmx")), {
    message: /`layers`.*hill\.xml/,
    candidates: ["Ground", "Props"],
  });
  assert.deepEqual(read_terrain(fixture("hill.tmx"), { layers: ["Ground"] }).missing, ["sets/hill.xml"]);
});

test("object layers alone make a Terrain without tiles", () => {
  const level = read_terrain(fixture("hill.tmx"), { layers: ["Props"] });
  assert.deepEqual(
    ["size" in level, level.skipped],
    [false, ['Skipped object 2 in the layer "Props": it crosses itself.']],
  );
  assert.equal(sweep_point(new Terrain(level), [-5, 6], [9, 6]).shape, 0);
});

test("read_terrain names the option that is wrong", () => {
  for (const [name, value] of [
    ["files", new Map()],
    ["files", { a: "text" }],
    ["level", 0],
    ["layers", "Ground"],
    ["layers", [1]],
    ["roles", { Ground: "wall" }],
    ["roles", null],
  ]) {
    assert.throws(() => read_terrain(fixture("hill.tmx"), { [name]: value }), {
      name: "TypeError",
      message: new RegExp(`^${name}`),
    });
  }
});

test("the page hears of progress", () => {
  const [shares, alone] = [[], { home: "", paths: [], load: assert.fail }];
  new OpenLevel(bytes(`${"#".repeat(1024)}\n`.repeat(512)), alone, (share) => shares.push(share));
  assert.deepEqual(shares, [0.5, 1]);
});

test("slashes in text art are slopes if each rests on a wall", () => {
  const read = (text) => read_terrain(new TextEncoder().encode(text));
  const terrain = new Terrain(read("./#\\.\n#####\n"));
  const landing = (x) => sweep_point(terrain, [x, -1], [x, 2]).position[1];
  assert.deepEqual([0.5, 1.25, 2.5, 3.25].map(landing), [1, 0.75, 0, 0.25]);
  assert.match(String(read("./#\\.\n###.#\n").skipped), /^Skipped the cells marked "\/"/);
});
