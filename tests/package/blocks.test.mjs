// Terrains in 3D, and over the caller's own cells. The Rust tests hold their geometry to a finer grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as api from "gridsweep/core";

await init();
const { cast_ray, move_body, overlaps, push_out, Space, sweep_body, sweep_point, sweep_points, Terrain, trace_point } =
  api;

const box = (min, max) => ({ box: { min, max } });
const [SLAB, POST] = [2, 3];
const tiles = { [SLAB]: [box([0, 0, 0], [1, 0.5, 1])], [POST]: [box([0.25, 0, 0.25], [0.75, 1.5, 0.75])] };
const ROW = [1, SLAB, 0, POST];
const value_at = (x, y, z) => (y === 0 && z === 1 ? ROW[x] : 0);
const PLAYER = box([-0.25, 0, -0.25], [0.25, 1.75, 0.25]);

const WORLDS = {
  "its own cells": () => new Terrain({ size: [4, 1, 2], cells: [0, 0, 0, 0, ...ROW], tiles }),
  "the caller's cells": () => new Terrain({ dimension: 3, value_at, tiles }),
};

for (const [name, make] of Object.entries(WORLDS)) {
  test(`every query works in 3D over ${name}`, () => {
    const [world, above, below] = [make(), [1.5, 2.5, 1.5], [1.5, -1.5, 1.5]];
    const slab = { cell: [1, 0, 1], value: SLAB, shape: null };
    const top = { normal: [0, 1, 0], face: "+y", ...slab, edge: null };
    const hit = { kind: "hit", position: [1.5, 0.5, 1.5], t: 0.5, ...top };
    assert.deepEqual([world.dimension, world.value_at([3, 0, 1]), world.value_at([9, 0, 1])], [3, POST, 0]);
    assert.deepEqual(sweep_point(world, above, below), hit);
    assert.deepEqual(sweep_body(world, PLAYER, above, below), hit);
    assert.deepEqual(cast_ray(world, above, [0, -1, 0], 4), { ...hit, distance: 2 });
    assert.deepEqual(move_body(world, PLAYER, above, below).contacts, [{ ...top, surface: "floor" }]);
    assert.deepEqual(overlaps(world, PLAYER, [1.5, 0.25, 1.5]), [slab]);
    assert.deepEqual(push_out(world, PLAYER, [1.5, 0.25, 1.5], 1), [1.5, 0.5, 1.5]);
    assert.deepEqual(sweep_point(world, [1.5, 0.25, 1.5], below), {
      kind: "inside",
      position: [1.5, 0.25, 1.5],
      ...slab,
    });
    assert.deepEqual(
      trace_point(world, above, below).steps.map(({ cell }) => cell[1]),
      [2, 1, 0],
    );
    assert.deepEqual(sweep_point(world, [2, 1.25, 1.5], [5, 1.25, 1.5]).cell, [3, 0, 1]);
    const batch = sweep_points(world, Float64Array.from(above), Float64Array.from(below));
    assert.deepEqual([...batch.value, ...batch.normal, ...batch.cell], [SLAB, 0, 1, 0, 1, 0, 1]);
    const ball = sweep_body(world, { ball: { radius: 0.3125 } }, [2.1875, 2.75, 1.5], [2.1875, -1.25, 1.5]);
    assert.deepEqual([ball.cell, ball.value, ball.face], [[1, 0, 1], SLAB, null]);
    assert.ok(Math.hypot(ball.t - 0.5, ball.normal[0] - 0.6, ball.normal[1] - 0.8) < 1e-7);
    world.free();
    assert.throws(() => sweep_point(world, above, below), /free/);
  });

  test(`a space over ${name} has a platform push a player onto a slab's side`, () => {
    const space = new Space(make());
    const player = space.add(PLAYER, [2.5, 0, 1.5], { kind: "actor" });
    const wall = space.add(box([0, 0, 0], [0.25, 1, 1]), [3, 0, 1], { kind: "solid" });
    assert.deepEqual(space.move(wall, [2.625, 0, 1]).pushed, [player]);
    assert.deepEqual(space.move(wall, [2, 0, 1]).crushed, [player]);
    assert.deepEqual(space.position_of(player), [2.25, 0, 1.5]);
    const { cell, value, item, position } = sweep_point(space, [1.5, 2, 1.5], [1.5, -2, 1.5]);
    assert.deepEqual([cell, value, item, position], [[1, 0, 1], SLAB, null, [1.5, 0.5, 1.5]]);
  });
}

test("2D takes boxes, and the caller's cells", () => {
  const shapes = {
    2: [box([0, 0.5], [1, 1])],
    3: [
      {
        polygon: [
          [0, 1],
          [1, 0],
          [1, 1],
        ],
      },
    ],
  };
  const own = new Terrain({ size: [2, 1], cells: [2, 3], tiles: shapes });
  const view = new Terrain({ dimension: 2, tiles: shapes, value_at: (x, y) => own.value_at([x, y]) });
  for (const [x, y] of [
    [0.5, 0.5],
    [1.75, 0.25],
  ]) {
    assert.deepEqual(sweep_point(own, [x, -1], [x, 3]).position, [x, y]);
    assert.deepEqual(sweep_point(view, [x, -1], [x, 3]), sweep_point(own, [x, -1], [x, 3]));
  }
});

test("what `value_at` throws comes out of the query, and the next one works", () => {
  for (const dimension of [2, 3]) {
    let answer = () => {
      throw new URIError("no such chunk");
    };
    const world = new Terrain({ dimension, value_at: () => answer() });
    const [from, to] = [0.5, 3].map((x) => Array(dimension).fill(x));
    assert.throws(() => move_body(world, { points: [from] }, from, to), URIError);
    answer = () => "stone";
    assert.throws(() => sweep_point(world, from, to), /`value_at\(0, 0, 0\)` must be a whole number/);
    answer = () => undefined;
    assert.equal(sweep_point(world, from, to).kind, "clear");
    answer = () => world.free();
    assert.equal(sweep_point(world, from, to).kind, "clear");
  }
});

test("bad options are refused by name", () => {
  const refusals = [
    [{ size: [1, 1, 1], tiles: { 2: [{ line: [] }] } }, "`tiles[2][0]` must be a `box`"],
    [{ size: [1, 1, 1], tiles: { 2: [box([0, 0], [1, 1])] } }, "`tiles[2][0].box.min` must be an array of 3"],
    [{ size: [1, 1, 1], tiles: { 2: [box([0, 0, 0], [1, 3, 1])] } }, "`tiles[2][0]` reaches more than one tile"],
    [{ size: [1, 1, 1], shapes: [box([0, 0, 0], [1, 1, 1])] }, "`shapes` are only for 2D"],
    [{ shapes: [box([1, 1], [0, 0])] }, "`shapes[0]` has no area"],
    [{ dimension: 3 }, "`size` must have 3 numbers"],
    [{ value_at }, "`dimension` must be 2 or 3"],
    [{ dimension: 3, value_at: [] }, "`value_at` must be a function"],
    [{ dimension: 3, valueAt: value_at }, "value_at"],
    [{ dimension: 3, value_at, size: [1, 1, 1] }, "`size` does not go with `value_at`"],
  ];
  for (const [options, words] of refusals) {
    assert.throws(
      () => new Terrain(options),
      (error) => error.message.includes(words) || assert.fail(error.message),
    );
  }
  const view = new Terrain({ dimension: 3, value_at });
  assert.throws(() => view.set_value([0, 0, 0], 1), /holds no cells/);
  assert.throws(() => cast_ray(view, [0, 0, 0], [1, 0, 0], Infinity), RangeError);
});
