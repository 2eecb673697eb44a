// Arguments as games really pass them: vector objects, getters, proxies and shared memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as gridsweep from "gridsweep";

await init();
const { cast_ray, cells_along, overlaps, push_out } = gridsweep;
const { Grid, intersect_segments, move_body, sweep_body, sweep_point, sweep_points, trace_point } = gridsweep;

const ROOM = { size: [4, 2], tile_size: 16, cells: [0, 0, 0, 1, 1, 1, 1, 1] };
const room = new Grid(ROOM);
const cave = new Grid({ size: [2, 2, 2], cells: [0, 0, 0, 0, 0, 1, 1, 1] });
const BOX = { box: { min: [0, 0], max: [12, 12] } };
const FEET = { points: [0, 5, 9].map((x) => [x, 12]) };

// prettier-ignore
const CALLS = [
  [intersect_segments, [0, 0], [4, 4], [0, 2], [2, 0]],
  [sweep_point, room, [8, 8], [88, 9]],
  [sweep_point, cave, [0.5, 1.5, 0.5], [1.5, 1.25, 9]],
  [trace_point, room, [8, 8], [88, 9]],
  [sweep_body, room, BOX, [1, 2], [20, 100]],
  [move_body, room, BOX, [1, 2], [20, 100]],
  [move_body, room, FEET, [1, 2], [60, 100], { up: "-y", skin: 0.5, step_height: 16 }],
  [move_body, cave, { box: { min: [0, 0, 0], max: [0.5, 0.25, 0.75] } }, [1, 1, 0], [1.25, 1.5, 9]],
  [cast_ray, room, [8, 8], [9, 1], 99],
  [overlaps, room, BOX, [40, 9]],
  [push_out, room, FEET, [40, 9], 8],
  [(...args) => [...cells_along(...args)], [1, 2, 3], [9, 7, 5], { tile_size: [1, 2, 3] }],
  [(grid, cell) => grid.is_solid(cell), room, [3, 0]],
  [(options) => sweep_point(new Grid(options), [8, 8], [88, 8]), { ...ROOM, tile_size: [16, 8], first_cell: [-1, 1] }],
];

/** Wraps an object, and every object that is read from it, in a proxy that calls `onRead`. */
const watched = (value, onRead) =>
  typeof value !== "object" || value === null
    ? value
    : new Proxy(value, {
        get: (target, key, receiver) => (onRead(), watched(Reflect.get(target, key, receiver), onRead)),
        ownKeys: (target) => (onRead(), Reflect.ownKeys(target)),
      });

test("every argument may be a proxy or have getters, which may call the library", () => {
  const clobber = () => move_body(cave, { points: Array(9).fill([7, 7, 7]) }, [7, 7, 7], [9, 9, 9], { skin: 3 });
  for (const [query, ...args] of CALLS) {
    assert.deepEqual(query(...args.map((value) => watched(value, clobber))), query(...args), query.name);
  }
});

test("a getter may grow the module's memory, or free the grid", () => {
  const grown = [];
  const from = watched([8, 8], () => grown.push(new Grid({ size: [4096, 4096], cells: undefined })));
  assert.deepEqual(sweep_point(room, from, [88, 8]).position, [48, 8]);
  const doomed = new Grid(ROOM);
  const to = watched([88, 8], () => doomed.free());
  assert.throws(() => sweep_point(doomed, [8, 8], to), /`grid` has been freed/);
});

test("every point may be { x, y } or { x, y, z }", () => {
  function asVectors(value) {
    if (typeof value !== "object" || Object.getPrototypeOf(value) === Grid.prototype) return value;
    if (!Array.isArray(value)) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, asVectors(v)]));
    if (typeof value[0] !== "number" || value.length > 3) return value.map(asVectors);
    // As in three.js, where `length` is a method.
    return { x: value[0], y: value[1], ...(value.length === 3 && { z: value[2] }), length: () => 0 };
  }
  for (const [query, ...args] of CALLS) assert.deepEqual(query(...args.map(asVectors)), query(...args), query.name);
  assert.throws(() => sweep_point(cave, { x: 0, y: 0 }, [0, 0, 0]), /`from` must be .* \{ x, y, z \}/);
  assert.throws(() => sweep_point(room, { x: 0, y: 0, z: 0 }, [0, 0]), /`from` must be .* without z/);
});

test("a grid behind a proxy can be read, changed and freed", () => {
  const grid = new Grid(ROOM);
  const proxy = watched(grid, () => {});
  proxy.set_solid([0, 0], true);
  assert.deepEqual([grid.is_solid([0, 0]), proxy.outside], [true, "empty"]);
  proxy.free();
  assert.throws(() => grid.is_solid([0, 0]), /freed/);
});

test("a batch's points and results may overlap through two objects for one shared memory", () => {
  const count = 5000;
  const from = Float64Array.from({ length: 2 * count }, (_, index) => index % 13);
  const to = from.map((x) => 90 - x);
  const expected = sweep_points(room, from, to);
  const memory = new SharedArrayBuffer(from.byteLength + 16);
  const shared = new Float64Array(structuredClone(memory), 0, from.length);
  shared.set(from);
  const into = { ...structuredClone(expected), position: new Float64Array(memory, 16) };
  assert.deepEqual([...sweep_points(room, shared, to, { into }).position], [...expected.position]);
});

test("a grid tells its layout, which cannot be changed through the answer", () => {
  const size = [2, 3, 4];
  const grid = new Grid({ size, tile_size: 0.5, first_cell: Int32Array.of(-1, 0, 7), outside: "solid" });
  size[0] = 9;
  assert.throws(() => (grid.size[0] = 9), TypeError);
  const layout = (of) => [of.size, of.tile_size, of.first_cell, of.outside];
  assert.deepEqual(layout(grid), [[2, 3, 4], [0.5, 0.5, 0.5], [-1, 0, 7], "solid"]);
  assert.deepEqual(layout(new Grid({ size: [1, 2] })), [[1, 2], [1, 1], [0, 0], "empty"]);
});

test("a misspelt option is refused, and other unknown keys are ignored", () => {
  const { GridView, Terrain } = gridsweep;
  const makers = [
    (options) => new Grid({ size: [1, 1], ...options }),
    (options) => new Terrain({ size: [1, 1], ...options }),
    (options) => new GridView({ dimension: 2, is_solid: () => false, ...options }),
  ];
  for (const make of makers) {
    assert.deepEqual(make({ name: "walls", tile_size: 16, tileSize: 16 }).tile_size, [16, 16]);
    for (const [key, meant] of Object.entries({ tileSize: "tile_size", tile_szie: "tile_size", ofset: "offset" })) {
      const message = `\`options\` has the key \`${key}\`. Did you mean \`${meant}\`?`;
      assert.throws(() => make({ [key]: [16, 16] }), { name: "TypeError", message });
    }
  }
  assert.throws(() => new Grid({ size: [1, 1], firstCell: [1, 1] }), { name: "TypeError", message: /`first_cell`/ });
  const stepping = () => move_body(room, BOX, [1, 2], [3, 2], { stepHeight: 16 });
  assert.throws(stepping, { name: "TypeError", message: /`stepHeight`/ });
});
