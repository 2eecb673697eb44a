// The shapes of results. The geometry itself is tested in Rust, and `pinned.test.mjs` ties the two.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as gridsweep from "gridsweep";

const { default: init, Grid, intersect_segments, move_body, sweep_body, sweep_point, trace_point } = gridsweep;
await init();

const wall = () => new Grid({ size: [3, 1], cells: [0, 0, 1] });
const HIT = { kind: "hit", position: [2, 0.5], t: 0.75, cell: [2, 0], normal: [-1, 0], face: "-x" };
const SQUARE = { box: { min: [0, 0], max: [1, 1] } };

test("the package exports exactly the public API", async () => {
  const queries = "intersect_segments move_body overlaps push_out read_level read_terrain sweep_body sweep_point";
  const names = `Grid GridView Space Terrain cast_ray cells_along default ${queries} sweep_points trace_point`;
  assert.deepEqual(Object.keys(gridsweep), names.split(" "));
  const members = "constructor first_cell free is_solid offset outside set_solid size tile_size";
  assert.deepEqual(Object.getOwnPropertyNames(Grid.prototype).sort(), members.split(" "));
  const withoutReader = Object.keys(gridsweep).filter((name) => !name.startsWith("read_"));
  assert.deepEqual(Object.keys(await import("gridsweep/core")), withoutReader);
  await assert.rejects(import("gridsweep/dist/js/internals.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

test("each kind of intersection", () => {
  const meet = (b0, b1) => intersect_segments([0, 0], [4, 0], b0, b1);
  assert.deepEqual(meet([1, -1], [1, 1]), { kind: "point", point: [1, 0], t: 0.25, s: 0.5, proper: true });
  assert.deepEqual(meet([1, -0], [1, 1]), { kind: "point", point: [1, -0], t: 0.25, s: 0, proper: false });
  assert.deepEqual(meet([9, 0], [3, 0]), { kind: "overlap", from: [3, 0], to: [4, 0] });
  assert.deepEqual(meet([0, 1], [4, 1]), { kind: "none", parallel: true });
  assert.deepEqual(meet([0, 1], [4, 2]), { kind: "none", parallel: false });
});

test("each kind of sweep", () => {
  assert.deepEqual(sweep_point(wall(), [0.5, 0.5], [2.5, 0.5]), HIT);
  assert.deepEqual(sweep_point(wall(), [0.5, 0.5], [1, 7]), { kind: "clear", position: [1, 7] });
  assert.deepEqual(sweep_point(wall(), [2.5, 0.5], [0, 0]), { kind: "inside", position: [2.5, 0.5], cell: [2, 0] });
});

test("every face of a voxel has its name and normal", () => {
  const grid = new Grid({ size: [1, 1, 1], first_cell: [-1, -1, -1], tile_size: 2, cells: [1] });
  for (const [index, face] of ["-x", "+x", "-y", "+y", "-z", "+z"].entries()) {
    const normal = [0, 1, 2].map((axis) => (axis === index >> 1 ? (index % 2) * 2 - 1 : 0));
    const out = (distance) => normal.map((n) => n * distance - 1);
    const expected = { kind: "hit", position: out(1), t: 0.75, cell: [-1, -1, -1], normal, face };
    assert.deepEqual(sweep_point(grid, out(4), out(0)), expected);
  }
});

test("a trace", () => {
  assert.deepEqual(trace_point(wall(), [0.5, 0.5], [2.5, 0.5]), {
    result: HIT,
    steps: [
      { cell: [0, 0], t: 0, axis: null, t_max: [0.25, Infinity] },
      { cell: [1, 0], t: 0.25, axis: 0, t_max: [0.75, Infinity] },
    ],
    t_delta: [0.5, Infinity],
    truncated: false,
  });
  assert.deepEqual(trace_point(wall(), [2.5, 0.5], [0, 0]).steps, []);
});

test("a truncated trace, which grows the module's memory, still has the right result", () => {
  const { result, steps, truncated } = trace_point(wall(), [-1e9, 0.5], [9, 0.5]);
  assert.deepEqual([result.position, steps.length, truncated], [[2, 0.5], 100_000, true]);
  assert.deepEqual(steps.at(-1).cell, [-1e9 + 99_999, 0]);
});

test("a body's sweep and move", () => {
  assert.deepEqual(sweep_body(wall(), SQUARE, [-2, 0], [2, 0]), { ...HIT, position: [1, 0] });
  assert.deepEqual(move_body(wall(), SQUARE, [2, -3], [2.5, 5]), {
    position: [2.5, -1],
    contacts: [{ cell: [2, 0], normal: [0, -1], face: "-y", surface: "floor" }],
    blocked: [false, true],
    grounded: true,
    inside: false,
  });
  const stuck = { position: [2, 0], contacts: [], blocked: [false, false], grounded: false, inside: true };
  assert.deepEqual(move_body(wall(), SQUARE, [2, 0], [0, 0]), stuck);
});

test("a contact's surface goes by up", () => {
  const surfaceWith = (up) => move_body(wall(), SQUARE, [0, 0], [5, 0], { up }).contacts[0].surface;
  assert.deepEqual(["-x", "+x", "-y", "none"].map(surfaceWith), ["floor", "ceiling", "wall", "wall"]);
});

test("what is left of a velocity, which is there only if one is given", () => {
  const room = new Grid({ size: [4, 4], outside: "solid" });
  const left = (to, velocity) => move_body(room, SQUARE, [1, 1], to, { velocity }).velocity;
  assert.deepEqual(left([2, 2], [60, 60]), [60, 60]);
  assert.deepEqual(left([2, 9], { x: 60, y: 480 }), [60, 0]);
  assert.deepEqual(left([2, -9], [60, -600]), [60, 0]);
  assert.deepEqual(left([9, 2], [480, 60]), [0, 60]);
  assert.ok(!("velocity" in move_body(room, SQUARE, [1, 1], [2, 9], {})));
  const cave = new Grid({ size: [4, 4, 4], outside: "solid" });
  const { velocity } = move_body(cave, { points: [[0, 0, 0]] }, [1, 1, 1], [2, -9, 9], { velocity: [1, -10, 8] });
  assert.deepEqual(velocity, [1, 0, 0]);
  assert.throws(() => left([2, 2], [1, 2, 3]), { name: "TypeError", message: /`velocity`/ });
  assert.throws(() => left([2, 2], [1, NaN]), { name: "RangeError", message: /`velocity`/ });
});

test("up, skin and step_height reach the core", () => {
  assert.equal(move_body(wall(), SQUARE, [0, 0], [5, 0], { up: "-x" }).grounded, true);
  assert.deepEqual(move_body(wall(), SQUARE, [0, 0], [5, 0], { skin: 0.25, up: undefined }).position, [0.75, 0]);
  const stair = new Grid({ size: [3, 2], cells: [0, 0, 1, 1, 1, 1] });
  assert.deepEqual(move_body(stair, SQUARE, [0, 0], [2, 0.1], { step_height: 1 }).position, [2, -1]);
});

test("the last of 4,096 points in 3D counts, and up is +y there", () => {
  const room = new Grid({ size: [4, 4, 4], outside: "solid" });
  const points = [...Array(4095).fill([0, 0, 0]), [0, -1, 0]];
  const { position, blocked, grounded } = move_body(room, { points }, [2, 3, 2], [2, -9, 3]);
  assert.deepEqual([position, blocked, grounded], [[2, 1, 3], [false, true, false], true]);
});

test("typed arrays go in, and plain arrays that later calls leave alone come out", () => {
  const grid = new Grid({ size: Int32Array.of(3, 1), tile_size: Float32Array.of(1, 1), cells: Int8Array.of(0, 0, -1) });
  const first = sweep_point(grid, Float32Array.of(0.5, 0.5), Float64Array.of(2.5, 0.5));
  sweep_point(grid, [7, 7], [8, 8]);
  assert.deepEqual(first, HIT);
});

test("a grid copies its cells, x fastest, and ignores unknown keys", () => {
  const size = [67, 41, 53];
  const cells = Uint16Array.from({ length: 67 * 41 * 53 }, (_, index) => (index % 7 === 0 ? 256 : 0));
  const grid = new Grid({ size, cells, first_cell: [-5, 0, 9], name: "walls" });
  cells.fill(0);
  for (let index = 0; index < cells.length; index++) {
    const cell = [(index % 67) - 5, Math.floor(index / 67) % 41, Math.floor(index / (67 * 41)) + 9];
    assert.equal(grid.is_solid(cell), index % 7 === 0);
  }
});

test("set_solid changes sweeps, and is_solid answers for any cell", () => {
  const grid = wall();
  grid.set_solid([2, 0], false);
  grid.set_solid([1, 0], true);
  assert.deepEqual(sweep_point(grid, [9, 0.5], [0, 0.5]).cell, [1, 0]);
  assert.equal(grid.is_solid([2 ** 32 + 1, 0]), false);
  assert.equal(new Grid({ size: [1, 1], outside: "solid" }).is_solid([2 ** 32, 0]), true);
});

test("a second init keeps existing grids", async () => {
  const grid = wall();
  await init();
  assert.deepEqual(sweep_point(grid, [0.5, 0.5], [2.5, 0.5]), HIT);
});
