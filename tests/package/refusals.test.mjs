// Bad input throws a TypeError or a RangeError that names the argument, and harms nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  Grid,
  intersect_segments,
  move_body,
  sweep_body,
  sweep_point,
  sweep_points,
  trace_point,
} from "gridsweep";

const ZERO = [0, 0];
const BODY = { points: [ZERO] };

assert.throws(() => new Grid({ size: [1, 1] }), /await init\(\)/);
assert.throws(() => intersect_segments(ZERO, ZERO, ZERO, ZERO), /await init\(\)/);
await init();

const grid = new Grid({ size: [3, 1], cells: [0, 0, 1] });

function refuses(type, argument, call) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, type, `${call} threw ${error}`);
    assert.ok(error.message.includes(`\`${argument}`), `"${error.message}" does not name ${argument}`);
    return true;
  });
  assert.deepEqual(sweep_point(grid, [0.5, 0.5], [9, 0.5]).position, [2, 0.5]);
}

const NOT_POINTS = [
  undefined,
  null,
  3,
  "12",
  { x: 0 },
  { x: 0, y: 0, z: 0 },
  [],
  [0],
  [0, 0, 0],
  [0, "1"],
  [0n, 0n],
  Array(2),
];
const BAD_NUMBERS = [NaN, Infinity, -Infinity, 1.1e100];
const TOO_FAR = 2 ** 30 + 1;

function refusesBadPoints(argument, call, badNumbers = [...BAD_NUMBERS, TOO_FAR]) {
  for (const point of NOT_POINTS) refuses(TypeError, argument, () => call(point));
  for (const bad of badNumbers) refuses(RangeError, argument, () => call([0, bad]));
}

const QUERIES = {
  sweep_point,
  trace_point,
  sweep_body: (grid, ...rest) => sweep_body(grid, BODY, ...rest),
  move_body: (grid, ...rest) => move_body(grid, BODY, ...rest),
};

test("intersect_segments checks each end, and has no options", () => {
  for (const [index, name] of ["a0", "a1", "b0", "b1"].entries()) {
    refusesBadPoints(name, (point) => intersect_segments(...Array(4).fill(ZERO).with(index, point)), BAD_NUMBERS);
  }
  refuses(TypeError, "epsilon", () => intersect_segments(ZERO, ZERO, ZERO, ZERO, { epsilon: 1 }));
});

for (const [name, query] of Object.entries(QUERIES)) {
  test(`${name} checks its grid, its ends and its options`, () => {
    refusesBadPoints("from", (point) => query(grid, point, ZERO));
    refusesBadPoints("to", (point) => query(grid, ZERO, point));
    refuses(TypeError, "from", () => query(new Grid({ size: [1, 1, 1] }), ZERO, [0, 0, 0]));
    for (const other of [undefined, null, { size: [1, 1] }]) refuses(TypeError, "grid", () => query(other, ZERO, ZERO));
    refuses(TypeError, "filter", () => query(grid, ZERO, ZERO, { filter: 1 }));
  });
}

test("a grid's options", () => {
  const wrongTypes = {
    size: [undefined, 4, [4], [1, 1, 1, 1], ["2", 2]],
    tile_size: [null, "1", [1], [1, 1, 1]],
    first_cell: [0, [0, 0, 0]],
    cells: [null, "0101", [0, 0, 0, "1"], [0, 0, 0, NaN], Array(4)],
  };
  const outOfRange = {
    size: [0, -1, 1.5, NaN, 2 ** 27 + 1, 2 ** 32 + 1, 1e300].map((n) => [2, n]),
    tile_size: [0, -1, 9e-7, 1.1e6, NaN, [1, Infinity]],
    first_cell: [0.5, NaN, 2 ** 30, -TOO_FAR, 2 ** 32].map((k) => [0, k]),
    outside: ["wall", true],
    cells: [[], [0, 0, 0], new Uint8Array(5), Array(2 ** 32 - 1)],
  };
  for (const [type, table] of [
    [TypeError, wrongTypes],
    [RangeError, outOfRange],
  ]) {
    for (const [key, values] of Object.entries(table)) {
      for (const value of values) refuses(type, key, () => new Grid({ size: [2, 2], [key]: value }));
    }
  }
  refuses(TypeError, "options", () => new Grid());
});

test("cells", () => {
  refusesBadPoints("cell", (cell) => grid.is_solid(cell), [NaN, Infinity, 0.5]);
  refusesBadPoints("cell", (cell) => grid.set_solid(cell, true), [NaN, 0.5, -1, 1, 2 ** 32]);
  for (const solid of [undefined, "yes", NaN]) refuses(TypeError, "solid", () => grid.set_solid([1, 0], solid));
});

test("bodies", () => {
  const box = { min: ZERO, max: [1, 1] };
  for (const query of [sweep_body, move_body]) {
    const go = (body) => query(grid, body, ZERO, ZERO);
    for (const body of [undefined, null, [ZERO], {}, { ...BODY, box }, { points: 3 }, { box: null }]) {
      refuses(TypeError, "body", () => go(body));
    }
    for (const count of [0, 4097, 1e6])
      refuses(RangeError, "body.points", () => go({ points: Array(count).fill(ZERO) }));
    refusesBadPoints("body.points", (point) => go({ points: [ZERO, point] }));
    refusesBadPoints("body.box.min", (min) => go({ box: { ...box, min } }));
    refusesBadPoints("body.box.max", (max) => go({ box: { ...box, max } }));
    for (const height of [0, -1]) refuses(RangeError, "body.box", () => go({ box: { ...box, max: [1, height] } }));
  }
});

test("move_body's options", () => {
  const go = (options) => move_body(grid, BODY, ZERO, ZERO, options);
  for (const key of ["skin", "step_height"]) {
    for (const value of ["1", null]) refuses(TypeError, key, () => go({ [key]: value }));
    for (const value of [-1, ...BAD_NUMBERS]) refuses(RangeError, key, () => go({ [key]: value }));
  }
  for (const up of ["y", "+z", null, 2]) refuses(RangeError, "up", () => go({ up }));
  for (const options of [null, 1, []]) refuses(TypeError, "options", () => go(options));
});

test("sweep_points", () => {
  const two = new Float64Array(4);
  refuses(TypeError, "from", () => sweep_points(grid, [0, 0, 0, 0], two));
  refuses(TypeError, "to", () => sweep_points(grid, two, new Float32Array(4)));
  refuses(RangeError, "from", () => sweep_points(grid, new Float64Array(3), new Float64Array(3)));
  refuses(RangeError, "to", () => sweep_points(grid, two, new Float64Array(2)));
  refuses(TypeError, "out", () => sweep_points(grid, two, two, { out: {} }));
  for (const bad of [...BAD_NUMBERS, TOO_FAR])
    refuses(RangeError, "to", () => sweep_points(grid, two, two.with(3, bad)));
  const into = sweep_points(grid, two, two);
  for (const key of Object.keys(into)) {
    const using = (array) => () => sweep_points(grid, two, two, { into: { ...into, [key]: array } });
    refuses(TypeError, `into.${key}`, using([...into[key]]));
    refuses(RangeError, `into.${key}`, using(into[key].subarray(1)));
  }
});

test("a freed grid is refused, and may be freed again", () => {
  const freed = new Grid({ size: [1, 1] });
  freed.free();
  freed.free();
  for (const query of [...Object.values(QUERIES), sweep_points])
    refuses(TypeError, "grid` has been freed", () => query(freed));
  refuses(TypeError, "grid` has been freed", () => freed.is_solid(ZERO));
});

test("very many refusals use nothing up", () => {
  const bad = Float64Array.of(NaN, 0);
  for (let count = 0; count < 20_000; count++) {
    assert.throws(() => sweep_points(grid, bad, bad), RangeError);
    assert.throws(() => new Grid({ size: [0, 0] }), RangeError);
  }
  grid.set_solid([0, 0], false);
  refuses(RangeError, "from", () => sweep_point(grid, bad, bad));
});
