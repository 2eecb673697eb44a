// Every world applies its `offset`, so queries are in a level's own coordinates.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as gridsweep from "gridsweep";

await init();
const { cast_ray, Grid, GridView, move_body, overlaps, push_out, sweep_point, sweep_points, Terrain } = gridsweep;

// A floor along row 1, and a wall on it in column 3.
const ROOM = { size: [4, 2], cells: [0, 0, 0, 1, 1, 1, 1, 1] };
const BOX = { box: { min: [0, 0], max: [12, 12] } };
const WORLDS = {
  Grid: (layout) => new Grid({ ...ROOM, ...layout }),
  Terrain: (layout) => new Terrain({ ...ROOM, ...layout }),
  GridView: (layout) =>
    new GridView({ dimension: 2, is_solid: (x, y) => x >= 0 && x < 4 && ROOM.cells[4 * y + x] === 1, ...layout }),
};

for (const [name, make] of Object.entries(WORLDS)) {
  test(`every query in a ${name} counts from its offset`, () => {
    const world = make({ tile_size: 16, offset: { x: 100, y: -7 } });
    assert.deepEqual([world.offset, make({}).offset].flat(), [100, -7, 0, 0]);
    const { position, cell } = sweep_point(world, [108, 0], [999, 0]);
    assert.deepEqual([position, cell].flat(), [148, 0, 3, 0]);
    assert.deepEqual([...sweep_points(world, Float64Array.of(108, 0), Float64Array.of(108, 99)).position], [108, 9]);
    assert.equal(cast_ray(world, [108, 0], [1, 0], 99).distance, 40);
    assert.deepEqual(move_body(world, BOX, [101, -9], [160, 99]).position, [136, -3]);
    assert.deepEqual(
      overlaps(world, BOX, [101, 0]).map((solid) => solid.cell),
      [[0, 1]],
    );
    assert.deepEqual(push_out(world, BOX, [101, 0], 4), [101, -3]);
  });

  test(`a grid line of a ${name} is the float k * tile_size + offset, to the last bit`, () => {
    const world = make({ tile_size: 0.7, offset: [0.1, 0.3] });
    const line = 3 * 0.7 + 0.1;
    assert.equal(sweep_point(world, [0.5, 0.5], [9, 0.5]).position[0], line);
    assert.equal(sweep_point(world, [0.5, 0.5], [line, 0.5]).kind, "clear");
    assert.equal(sweep_point(world, [0.5, 0.5], [line + 2 * Number.EPSILON, 0.5]).kind, "hit");
  });

  test(`a ${name} refuses a bad offset`, () => {
    for (const offset of [3, [1], [1, 2, 3]])
      assert.throws(() => make({ offset }), { name: "TypeError", message: /`offset`/ });
    for (const x of [NaN, 2 ** 28 + 1])
      assert.throws(() => make({ offset: [x, 0] }), { name: "RangeError", message: /`offset`/ });
  });
}

test("a 3D grid has an offset on each axis", () => {
  const grid = new Grid({ size: [1, 1, 1], cells: [1], offset: [10, 20, 30] });
  assert.deepEqual(sweep_point(grid, [10.5, 20.5, 0], [10.5, 20.5, 99]).position, [10.5, 20.5, 30]);
});

test("free shapes count from the offset, and a hit's edge is in the query's coordinates", () => {
  const terrain = new Terrain({ offset: [100, -7], shapes: [{ line: JSON.parse("[[5, 0], [5, 20]]") }] });
  const { position, edge } = sweep_point(terrain, [0, 0], [200, 0]);
  // A point stops just short of a line, so that it stays on its own side.
  assert.ok(position[0] <= 105 && position[0] > 105 - 1e-10, String(position));
  assert.deepEqual(edge.map(String).sort(), ["105,-7", "105,13"]);
});
