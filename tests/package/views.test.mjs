// `GridView`, rays, overlaps and recovery, as JavaScript sees them. `tests/core` checks their geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as gridsweep from "gridsweep";
import { dice } from "./dice.mjs";

await init();
const { cast_ray, cells_along, Grid, GridView, move_body, overlaps, push_out } = gridsweep;
const { sweep_body, sweep_point, sweep_points, trace_point } = gridsweep;

const viewOf = (grid, before = () => {}) =>
  new GridView({
    dimension: grid.size.length,
    tile_size: grid.tile_size,
    is_solid: (...cell) => (before(), grid.is_solid(cell.slice(0, grid.size.length))),
  });
const floor = new GridView({ dimension: 2, is_solid: (x, y) => y >= 3 });
const HERO = { box: { min: [0, 0], max: [0.5, 1] } };

/** Every query, with seeded arguments, as functions of the world. */
function* queriesIn(dimension, rounds) {
  const random = dice(dimension);
  const point = () => Array.from({ length: dimension }, () => Math.round(random() * 48) / 4 - 6);
  for (let round = 0; round < rounds; round++) {
    const [from, to] = [point(), point()];
    const box = { box: { min: Array(dimension).fill(-0.25), max: Array(dimension).fill(0.5) } };
    const body = round % 2 ? box : { points: Array.from({ length: 20 }, () => point().map((x) => x / 16)) };
    yield (world) => sweep_point(world, from, to);
    yield (world) => trace_point(world, from, to);
    yield (world) => sweep_points(world, Float64Array.of(...from, ...to), Float64Array.of(...to, ...from));
    yield (world) => cast_ray(world, from, to.with(0, 0.3), 7);
    yield (world) => sweep_body(world, body, from, to);
    yield (world) => move_body(world, body, from, to, { step_height: 1, recover: 0.5 });
    yield (world) => overlaps(world, body, from);
    yield (world) => push_out(world, body, from, 1);
  }
}

function randomGrid(dimension) {
  const [random, each] = [dice(7), (value) => Array(dimension).fill(value)];
  const cells = Array.from({ length: 12 ** dimension }, () => random() < 0.2);
  return new Grid({ size: each(12), first_cell: each(-6), tile_size: each(1).with(0, 0.75), cells });
}

for (const dimension of [2, 3]) {
  const grid = randomGrid(dimension);

  test(`a ${dimension}D view gives a grid's answers to every query`, () => {
    const view = viewOf(grid);
    for (const query of queriesIn(dimension, 200)) assert.deepEqual(query(view), query(grid), String(query));
  });

  test(`a ${dimension}D view may run any query, on a grid or on another view, from \`is_solid\``, () => {
    const [inner, others] = [viewOf(new Grid({ size: [1, 1, 1], outside: "solid" })), randomGrid(3)];
    const nested = [...queriesIn(3, 2)];
    let calls = 0;
    const view = viewOf(grid, () => nested[calls++ % nested.length](calls % 3 ? others : inner));
    for (const query of queriesIn(dimension, 6)) assert.deepEqual(query(view), query(grid), String(query));
    assert.ok(calls > 100);
  });

  test(`whatever a ${dimension}D view throws, at any point, passes through and ends the query`, () => {
    for (const query of queriesIn(dimension, 4)) {
      let total = 0;
      query(viewOf(grid, () => total++));
      for (const failing of new Set([1, total >> 1 || 1, total])) {
        let calls = 0;
        const thrown = failing % 2 ? new Error("no chunk") : undefined;
        const view = viewOf(grid, () => {
          if (++calls === failing) throw thrown;
        });
        assert.throws(
          () => query(view),
          (error) => error === thrown,
        );
        assert.equal(calls, failing);
      }
    }
  });

  test(`cells_along gives a ${dimension}D trace's steps, piece after piece`, () => {
    const empty = new Grid({ size: Array(dimension).fill(1), tile_size: 0.5 });
    for (const length of [0, 3.5, 4, 12, 900]) {
      for (const way of [
        [1, 0, 0],
        [1, -1, -1],
        [-0.7, 1, 0.31],
      ]) {
        const [from, to] = [0, length].map((far) => way.slice(0, dimension).map((x) => 0.25 + far * x));
        const steps = trace_point(empty, from, to).steps.map(({ cell, t, axis }) => ({ cell, t, axis }));
        assert.deepEqual([...cells_along(from, to, { tile_size: 0.5 })], steps);
      }
    }
  });
}

test("cells_along is lazy, and other calls or changes to its steps do not disturb it", () => {
  let x = 0;
  for (const step of cells_along({ x: 0.5, y: 0.5 }, [1e9, 0.5])) {
    assert.deepEqual(step.cell, [x, 0]);
    step.cell[0] = step.t = 99;
    cells_along([9, 9, 9], [0, 0, 0]).next();
    if (++x === 100) break;
  }
});

test("a long sweep asks about each cell once and in order, while the module's memory grows", () => {
  const [asked, grown] = [[], []];
  const is_solid = (x) => (
    asked.push(x) % 40 === 5 && grown.push(new Grid({ size: [9000, 9000] }).set_solid([0, 0], 1)),
    x === 100
  );
  assert.deepEqual(sweep_point(new GridView({ dimension: 2, is_solid }), [0.5, 0.5], [1e6, 0.5]).cell, [100, 0]);
  assert.deepEqual(asked, [...Array(101).keys()]);
  const open = new GridView({ dimension: 2, is_solid: () => false });
  assert.throws(() => sweep_point(open, [0.5, 0.5], [1e9, 0.5]), /RangeError: .*2\^24 cells/);
});

test("a world may be its own options, and any truthy answer is solid", () => {
  class Blocks {
    dimension = 3;
    #blocks = new Map([["2,0,0", { name: "stone" }]]);
    is_solid(...cell) {
      return this.#blocks.get(cell.join());
    }
  }
  const view = new GridView(new Blocks());
  assert.deepEqual([view.dimension, view.tile_size], [3, [1, 1, 1]]);
  assert.deepEqual(sweep_point(new Proxy(view, {}), [0.5, 0.5, 0.5], [9, 0.5, 0.5]).cell, [2, 0, 0]);
});

test("a view that queries itself for ever is refused, and harms nothing", () => {
  const view = new GridView({ dimension: 2, is_solid: () => move_body(view, HERO, [0, 0], [1, 1]).inside });
  assert.throws(() => sweep_point(view, [0.5, 0.5], [3, 3]), /RangeError: `is_solid` has 64 queries of views nested/);
  assert.deepEqual(sweep_point(floor, [0, 0], [0, 9]).position, [0, 3]);
});

test("a refused batch on a view leaves `into` whole", () => {
  const [from, to] = [Float64Array.of(0, 0, 1, 0), Float64Array.of(0, 9, 1, 1)];
  const into = sweep_points(floor, from, to);
  const before = structuredClone(into);
  assert.throws(() => sweep_points(floor, to, from.with(3, NaN), { into }), /`to`.*point 1/);
  assert.deepEqual(into, before);
  assert.equal(sweep_points(floor, into.position, from, { into }), into);
  assert.deepEqual(into.position, from);
});

test("each kind of ray", () => {
  const hit = { kind: "hit", position: [4, 3], t: 0.5, cell: [3, 3], normal: [0, -1], face: "-y", distance: 5 };
  assert.deepEqual(cast_ray(floor, [0, 0], [8, 6], 10), hit);
  assert.deepEqual(cast_ray(floor, [0, 0], [0, -9], 2), { kind: "clear", position: [0, -2], distance: 2 });
  assert.deepEqual(cast_ray(floor, [0.5, 4.5], [1, 0], 2), {
    kind: "inside",
    position: [0.5, 4.5],
    cell: [0, 4],
    distance: 0,
  });
  assert.equal(cast_ray(new Grid({ size: [1, 1] }), [0, 0], [1, 2], Infinity).distance, Infinity);
});

test("bad input names its argument", () => {
  const is_solid = () => false;
  for (const [type, name, call] of [
    [TypeError, "options", () => new GridView()],
    [TypeError, "dimension", () => new GridView({ is_solid })],
    [RangeError, "dimension", () => new GridView({ dimension: 4, is_solid })],
    [TypeError, "is_solid", () => new GridView({ dimension: 2 })],
    [TypeError, "tile_size", () => new GridView({ dimension: 2, tile_size: [1, 1, 1], is_solid })],
    [RangeError, "tile_size", () => new GridView({ dimension: 2, tile_size: 0, is_solid })],
    [TypeError, "is_solid", () => sweep_point(new GridView({ dimension: 2, is_solid: async () => 0 }), [0, 0], [1, 1])],
    [RangeError, "direction", () => cast_ray(floor, [0, 0], [0, -0], 1)],
    [TypeError, "origin", () => cast_ray(floor, [0], [1, 0], 1)],
    [TypeError, "max_distance", () => cast_ray(floor, [0, 0], [1, 0])],
    [RangeError, "max_distance", () => cast_ray(floor, [0, 0], [1, 0], Infinity)],
    [TypeError, "mask", () => cast_ray(floor, [0, 0], [1, 0], 1, { mask_: 1 })],
    [RangeError, "position", () => overlaps(floor, HERO, [0, NaN])],
    [TypeError, "body", () => overlaps(floor, {}, [0, 0])],
    [RangeError, "body.points", () => overlaps(floor, { points: Array(5000).fill([0, 0]) }, [0, 0])],
    [TypeError, "reach", () => push_out(floor, HERO, [0, 0])],
    [RangeError, "reach", () => push_out(floor, HERO, [0, 0], -1)],
    [TypeError, "recover", () => move_body(floor, HERO, [0, 0], [0, 0], { recover: true })],
    [RangeError, "recover", () => move_body(floor, HERO, [0, 0], [0, 0], { recover: NaN })],
    [TypeError, "to", () => cells_along([0, 0], [0, 0, 0])],
    [RangeError, "to", () => cells_along([0, 0], [0, 1e12])],
    [TypeError, "tileSize", () => cells_along([0, 0], [1, 1], { tileSize: 2 })],
  ]) {
    assert.throws(call, (error) => error.constructor === type && error.message.includes(`\`${name}`), String(call));
  }
  assert.throws(() => overlaps(floor, { box: { min: [0, 0], max: [1e5, 1e5] } }, [0, 0]), /RangeError: .*2\^24 cells/);
});
