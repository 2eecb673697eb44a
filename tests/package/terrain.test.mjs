// `Terrain` as JavaScript sees it. `tests/terrain` checks its geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as gridsweep from "gridsweep";
import { init_core } from "../../dist/js/core.js";
import { replace_shapes, trace_move } from "../../dist/js/internals.js";

// The page's module, because the package's own lacks the internals.
await init_core();
const { cast_ray, Grid, move_body, overlaps, push_out, Terrain } = gridsweep;
const { sweep_body, sweep_point, sweep_points, trace_point } = gridsweep;

const pairs = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
const SLOPE = 2 ** 32 - 1;
const OPTIONS = {
  size: [4, 3],
  cells: [3, 3, 0, 0, 0, 0, SLOPE, 1, 1, 1, 1, 1],
  tiles: { [SLOPE]: [{ polygon: pairs(0, 1, 1, 0, 1, 1) }], 3: [{ line: pairs(0, 0, 1, 0), one_way: "-y" }] },
  shapes: [{ polygon: pairs(5, 0, 7, 0, 7, 2, 5, 2), layers: 1 << 31 }],
};
const level = new Terrain(OPTIONS);
const HERO = { box: { min: [-0.25, -0.5], max: [0.25, 0] } };

test("a hit names its tile or its free shape", () => {
  const { normal, ...onSlope } = sweep_point(level, { x: 0.5, y: 1.5 }, [4.5, 1.5]);
  const edge = pairs(3, 1, 2, 2);
  assert.deepEqual(onSlope, {
    kind: "hit",
    position: [2.5, 1.5],
    t: 0.5,
    face: null,
    cell: [2, 1],
    value: SLOPE,
    shape: null,
    edge,
  });
  assert.ok(normal.every((x) => Math.abs(x + Math.SQRT1_2) < 1e-15));
  const { face, cell, value, shape, distance } = cast_ray(level, [0, 0.5], [2, 0], Infinity, { mask: ~1 });
  assert.deepEqual([face, cell, value, shape, distance], ["-x", null, null, 0, 5]);
  assert.deepEqual(sweep_body(level, HERO, [1, 2.5], [0, 0]).kind, "inside");
  assert.deepEqual(overlaps(level, HERO, [6, 1], { mask: 2 ** 31 }), [{ cell: null, value: null, shape: 0 }]);
  assert.deepEqual(push_out(level, HERO, [1, 2.125], 1), [1, 2]);
});

test("a batch gives the answers of single sweeps, and a refused one writes nothing", () => {
  const from = Float64Array.of(0.5, 1.5, 0.5, -1, 6, 1, 9, 9);
  const to = Float64Array.of(4.5, 1.5, 0.5, 3, 0, 0, 8, 8);
  const options = { mask: -1, drop: true };
  const into = sweep_points(level, from, to, options);
  const columns = ["kind", "t", "face", "value", "shape", "position", "cell"].map((key) => [...into[key]]);
  assert.deepEqual(columns, [
    [1, 1, 2, 0],
    [0.5, 0.75, 0, 1],
    [255, 2, 0, 0],
    [SLOPE, 1, 0, 0],
    [-1, -1, 0, -1],
    [2.5, 1.5, 0.5, 2, 6, 1, 8, 8],
    [2, 1, 0, 2, 0, 0, 0, 0],
  ]);
  const before = structuredClone(into);
  assert.throws(() => sweep_points(level, to, from.with(7, NaN), { into }), /`to` must be finite.*point 3/);
  assert.deepEqual(into, before);
  assert.equal(sweep_points(level, from, to, { ...options, into }), into);
});

test("a trace lists each step's edges", () => {
  const { steps } = trace_point(level, [1.5, 1.5], [3.5, 1.5]);
  assert.deepEqual(
    steps.map(({ cell, edges }) => [cell, edges.length]),
    [
      [[1, 1], 0],
      [[2, 1], 3],
    ],
  );
  const { t, s, value } = steps[1].edges.find(({ outcome }) => outcome === "hit");
  assert.deepEqual([t, s, value], [0.5, 0.5, SLOPE]);
  const [only] = trace_point(new Terrain({ shapes: [{ line: pairs(0, 1, 9, 1) }] }), [1, 0], [1, 4]).steps;
  assert.deepEqual([only.cell, only.edges[0].outcome], [null, "hit"]);
});

test("a traced move has the result of a plain one, and legs that join up", () => {
  const query = [level, HERO, [0.5, -1], [3.5, 9], { drop: true }];
  const { result, legs } = trace_move(...query);
  assert.deepEqual(result, move_body(...query));
  assert.deepEqual(
    legs.map(({ kind, contact }) => `${kind} ${contact?.surface ?? null}`),
    ["slide floor", "follow floor", "follow floor", "follow null"],
  );
  assert.deepEqual(
    legs.map(({ from }) => from),
    [query[2], ...legs.slice(0, -1).map(({ end }) => end)],
  );
  assert.deepEqual([legs.at(-1).end, legs[0].passed[0].reason], [[3.5, 1], "dropped"]);
});

test("a move may have more contacts than the shared buffer holds", () => {
  const line = Array.from({ length: 3001 }, (_, x) => [x, (x % 2) / 2]);
  const { contacts } = move_body(new Terrain({ shapes: [{ line }] }), { points: [[0, 0]] }, [0.5, 0], [2999.5, 9e3]);
  assert.equal(contacts.length, 3000);
  assert.deepEqual(
    contacts.at(-1).edge.map(([x]) => x),
    [3000, 2999],
  );
});

test("pushing into a steep slope leaves a velocity that only slides down it", () => {
  const cliff = new Terrain({ shapes: [{ polygon: pairs(0, 8, 4, 0, 4, 8) }] });
  const { contacts, velocity, grounded } = move_body(cliff, HERO, [1.5, 4], [2.5, 4.5], { velocity: [10, 5] });
  assert.deepEqual([contacts.map(({ surface }) => surface), grounded], [["wall"], false]);
  assert.ok(Math.hypot(velocity[0] + 2, velocity[1] - 4) < 1e-12, String(velocity));
});

test("a grid's solids are on layer 1, and none is one-way", () => {
  const grid = new Grid({ size: [2, 1], cells: [0, 1] });
  const kinds = [{ mask: 1 }, { mask: 2 }, { drop: true }].map(
    (filter) => sweep_point(grid, [0, 0.5], [3, 0.5], filter).kind,
  );
  assert.deepEqual(kinds, ["hit", "clear", "hit"]);
});

test("values and free shapes change in place", () => {
  const terrain = new Terrain(OPTIONS);
  terrain.set_value([2, 1], 0);
  assert.deepEqual([terrain.value_at([2, 1]), level.value_at([2, 1]), terrain.value_at([9, 9])], [0, SLOPE, 0]);
  assert.equal(sweep_point(terrain, [0, 1.5], [4, 1.5]).t, 0.75);
  replace_shapes(terrain, [{ line: pairs(1, 0, 1, 2) }]);
  assert.equal(sweep_point(terrain, [0, 1.5], [4, 1.5]).t, 0.25);
  terrain.free();
  assert.throws(() => terrain.value_at([0, 0]), /freed/);
});

test("a refusal names its cause", () => {
  const built = (options) => () => new Terrain({ ...OPTIONS, ...options });
  const moved = (options) => () => move_body(level, HERO, [0, 0], [0, 0], options);
  for (const [call, type, message] of [
    [built({ shapes: [{ polygon: pairs(0, 0, 1, 1, 1, 0, 0, 1) }] }), RangeError, "`shapes[0]` crosses itself"],
    [built({ tiles: { 5: [{ line: pairs(0, 0, 18, 0) }] } }), RangeError, "`tiles[5][0]` reaches more than 16 tiles"],
    [built({ tiles: { slope: [] } }), RangeError, "the key `slope`"],
    [built({ shapes: [{ line: [], polygon: [] }] }), TypeError, "`shapes[0]` must have either"],
    [built({ shapes: [{ line: [[0, 0, 0]] }] }), TypeError, "`shapes[0].line[i]`"],
    [built({ shapes: [{ line: [], one_way: "up" }] }), RangeError, "`shapes[0].one_way`"],
    [built({ shapes: Array(2 ** 20 + 1) }), RangeError, "at most 2^20 shapes"],
    [built({ cells: OPTIONS.cells.with(4, -1) }), RangeError, "`cells[4]`"],
    [built({ cells: [1] }), RangeError, "`cells` must have 12 entries"],
    [built({ size: [2, 2, 3], dimension: 2 }), RangeError, "`size` must have 2 numbers"],
    [built({ size: undefined }), RangeError, "need a `size`"],
    [moved({ max_slope: 91 }), RangeError, "`max_slope`"],
    [moved({ mask: 0.5 }), RangeError, "`mask`"],
    [moved({ up: "+z" }), RangeError, "`up`"],
    [moved({ slope: 1 }), TypeError, "`slope`"],
    [() => sweep_point(new Grid({ size: [1, 1] }), [0, 0], [0, 0], { mask: 0.5 }), RangeError, "`mask`"],
    [() => level.set_value([9, 9], 1), RangeError, "`cell`"],
  ]) {
    assert.throws(call, (error) => error instanceof type && error.message.includes(message), message);
  }
  assert.equal(sweep_point(level, [0.5, 1.5], [4.5, 1.5]).t, 0.5);
});
