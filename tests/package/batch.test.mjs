import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, sweep_point, sweep_points } from "gridsweep";
import { dice } from "./dice.mjs";

await init();

/** More than one of the pieces in which a batch is copied. */
const MANY = 5000;

function scene(dimension, count) {
  const random = dice(count);
  const cells = Array.from({ length: 12 ** dimension }, () => random() < 0.1);
  const grid = new Grid({ size: Array(dimension).fill(12), first_cell: Array(dimension).fill(-6), cells });
  const points = () => Float64Array.from({ length: count * dimension }, () => Math.round(random() * 56) / 4 - 7);
  return { grid, from: points(), to: points() };
}

function oneByOne({ grid, from, to }, dimension) {
  const point = (points, index) => points.subarray(index * dimension, (index + 1) * dimension);
  const all = Array.from({ length: from.length / dimension }, (_, i) =>
    sweep_point(grid, point(from, i), point(to, i)),
  );
  return {
    kind: Uint8Array.from(all, ({ kind }) => ["clear", "hit", "inside"].indexOf(kind)),
    t: Float64Array.from(all, ({ kind, t }) => t ?? (kind === "clear" ? 1 : 0)),
    position: Float64Array.from(all.flatMap(({ position }) => position)),
    cell: Int32Array.from(all.flatMap(({ cell }) => cell ?? Array(dimension).fill(0))),
    face: Uint8Array.from(all, ({ face = "-x" }) => ["-x", "+x", "-y", "+y", "-z", "+z"].indexOf(face)),
  };
}

for (const dimension of [2, 3]) {
  test(`a ${dimension}D batch of any size gives sweep_point's answers`, () => {
    for (const count of [0, 1, 2047, 2048, 2049, 50_000]) {
      const { grid, from, to } = scene(dimension, count);
      const results = sweep_points(grid, from, to);
      assert.deepEqual(results, oneByOne({ grid, from, to }, dimension));
      if (count > 1) assert.deepEqual(new Set(results.kind), new Set([0, 1, 2]));
    }
  });
}

test("`into` is reused, and nothing of the earlier result remains", () => {
  const { grid, from, to } = scene(3, MANY);
  const into = sweep_points(grid, to, from);
  const arrays = { ...into };
  const results = sweep_points(grid, from, to, { into });
  for (const key of Object.keys(arrays)) assert.equal(results[key], arrays[key]);
  assert.deepEqual(results, sweep_points(grid, from, to));
});

test("`from` or `to` may be the positions that are being replaced", () => {
  for (const count of [10, MANY]) {
    const { grid, from, to } = scene(2, count);
    for (const ends of [(position) => [position, from], (position) => [to, position]]) {
      const into = sweep_points(grid, from, to);
      const expected = sweep_points(grid, ...ends(into.position.slice()));
      assert.deepEqual(sweep_points(grid, ...ends(into.position), { into }), expected);
    }
  }
});

test("`from` may overlap the results in any other way too", () => {
  const { grid, from, to } = scene(2, MANY);
  const expected = sweep_points(grid, from, to);
  const both = Float64Array.of(...from, 0, 0);
  const into = { ...structuredClone(expected), position: both.subarray(2) };
  assert.deepEqual(sweep_points(grid, both.subarray(0, -2), to, { into }), expected);
});

test("a refusal names the point and leaves `into` whole", () => {
  const { grid, from, to } = scene(2, MANY);
  const into = sweep_points(grid, to, from);
  const before = structuredClone(into);
  assert.throws(() => sweep_points(grid, from, to.with(-1, NaN), { into }), /`to`.*point 4999/);
  assert.deepEqual(into, before);
});
