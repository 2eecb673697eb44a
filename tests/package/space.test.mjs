// `Space` as JavaScript sees it. `tests/space` checks its rules and its geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as gridsweep from "gridsweep";
import instantiate from "../../dist/wasm/core/pkg/core.js";

await init();
const { cast_ray, Grid, GridView, move_body, overlaps, push_out, Space, Terrain } = gridsweep;
const { sweep_body, sweep_point, sweep_points, trace_point } = gridsweep;

const boxOf = (...max) => ({ box: { min: max.map(() => 0), max } });
const UNIT = boxOf(1, 1);
/** The floor is at y = 6, and the ceiling at y = 1. */
const isWall = (x, y) => x <= 0 || x >= 15 || y <= 0 || y >= 6;
const HALL = { size: [16, 7], cells: Array.from({ length: 16 * 7 }, (_, at) => Number(isWall(at % 16, at >> 4))) };
const WORLDS = {
  Grid: () => new Grid(HALL),
  GridView: () => new GridView({ dimension: 2, is_solid: isWall }),
  Terrain: () => new Terrain(HALL),
};

for (const [name, makeWorld] of Object.entries(WORLDS)) {
  test(`on a ${name}, a lift carries its rider through a coin, and stops where the rider just fits`, () => {
    const space = new Space(makeWorld());
    const lift = space.add(boxOf(3, 0.5), [4, 5], { kind: "solid" });
    const coin = space.add(boxOf(0.25, 0.25), [5.25, 1.25], { kind: "trigger" });
    const rider = space.add(UNIT, [5, 2]);
    const landed = space.move(rider, [5, 9]);
    assert.deepEqual([landed.position, landed.grounded, landed.floor], [[5, 4], true, lift]);
    assert.deepEqual([landed.contacts[0].item, landed.contacts[0].cell], [lift, null]);

    const { position, carried, pushed, crushed, crossed } = space.move(lift, [4, -3]);
    assert.deepEqual([position, carried, pushed, crushed], [[4, 2], [rider], [], [rider]]);
    assert.deepEqual(crossed, [{ item: coin, cell: null, value: null, shape: null, by: rider }]);
    assert.deepEqual(space.position_of(rider), [5, 1]);
  });

  test(`on a ${name}, every query sees an item, unless it is ignored or masked`, () => {
    const space = new Space(makeWorld());
    const crate = space.add(UNIT, [8, 3], { layers: 2 });
    const [from, to] = [
      [2.5, 3.25],
      [20, 3.25],
    ];
    const queries = [
      (options) => sweep_point(space, from, to, options).item,
      (options) => trace_point(space, from, to, options).result.item,
      (options) => cast_ray(space, from, [1, 0], 20, options).item,
      (options) => sweep_body(space, UNIT, from, to, options).item,
      (options) => move_body(space, UNIT, from, to, options).contacts[0].item,
      (options) => overlaps(space, boxOf(7, 1), [8.5, 3], options).find(({ item }) => item)?.item ?? null,
      (options) => sweep_points(space, Float64Array.from(from), Float64Array.from(to), options).item[0] || null,
    ];
    for (const query of queries) {
      assert.deepEqual(
        [{ mask: 3 }, { mask: 3, ignore: crate }, { mask: 1 }].map(query),
        [crate, null, null],
        `${query}`,
      );
    }
    assert.deepEqual(push_out(space, UNIT, [7.25, 3], 1, { mask: 3 }), [7, 3]);
  });
}

test("a space sees later edits of its world", () => {
  const space = new Space(new Grid(HALL));
  const actor = space.add(UNIT, [2, 5]);
  space.world.set_solid([5, 5], true);
  assert.deepEqual(space.move(actor, [9, 5]).position, [4, 5]);
});

test("a move's options replace only those of the item's that they name", () => {
  const space = new Space(new Grid(HALL));
  const actor = space.add(UNIT, [2, 2], { up: "+y", step_height: 0 });
  assert.equal(space.move(actor, [2, -5], { velocity: [0, -3] }).grounded, true);
  assert.equal(space.move(actor, [2, -5], { up: "-y" }).grounded, false);
  assert.equal(space.move(actor, [2, -5]).grounded, true);
});

test("an actor pushes a crate in 3D", () => {
  const space = new Space(new GridView({ dimension: 3, is_solid: (x, y) => y < 0 || x >= 6 }));
  const [actor, crate] = [0, 2].map((x) => space.add(boxOf(1, 1, 1), [x, 0, 0], { pushable: true }));
  const { position, pushed, blocked } = space.move(actor, [9, 0, 0]);
  assert.deepEqual([position, pushed, blocked[0]], [[4, 0, 0], [crate], true]);
  assert.deepEqual(space.position_of(crate), [5, 0, 0]);
});

test("bad input is refused by name, and changes nothing", () => {
  const space = new Space(new Grid(HALL));
  const [gone, actor] = [space.add(UNIT, [5, 5]), space.add(UNIT, [2, 5])];
  space.remove(gone);
  assert.notEqual(space.add(UNIT, [5, 5]), gone);
  const refusals = [
    [() => new Space(space), TypeError, /`world` must be/],
    [() => new Space({}), TypeError, /`world` must be/],
    [() => space.add(UNIT, [1, 1], { kind: "wall" }), RangeError, /`kind`/],
    [() => space.add(UNIT, [1, 1], { oneWay: "-y" }), TypeError, /oneWay/],
    [() => space.add(UNIT, [1, 1], { one_way: "-y" }), RangeError, /one_way/],
    [() => space.add(UNIT, [1, 1], { velocity: [1, 1] }), TypeError, /`velocity`/],
    [() => space.add({ points: [[0, 0]] }, [1, 1]), RangeError, /set of points/],
    [() => space.add(UNIT, [1, NaN]), RangeError, /position/],
    [() => space.move(actor, [1, 2, 3]), TypeError, /`to`/],
    [() => space.move(actor, [Infinity, 2]), RangeError, /`to`/],
    [() => space.move(`${actor}`, [1, 2]), TypeError, /`id`/],
    [() => space.move(actor + 0.5, [1, 2]), RangeError, /item/],
    [() => space.move(gone, [1, 2]), RangeError, /item/],
    [() => space.place(gone, [1, 2]), RangeError, /item/],
    [() => space.place(actor, [NaN, 2]), RangeError, /position/],
    [() => space.position_of(gone), RangeError, /item/],
    [() => space.remove(gone), RangeError, /item/],
    [() => sweep_point(space.world, [2, 2], [3, 3], { ignore: actor }), TypeError, /ignore/],
  ];
  for (const [call, { name }, message] of refusals) assert.throws(call, { name, message }, `${call}`);
  assert.deepEqual(space.position_of(actor), [2, 5]);
});

test("a view that throws in the middle of a push leaves every item where it was", () => {
  let isBroken = true;
  const is_solid = (x, y) => {
    if (isBroken && x >= 9) throw new Error("that chunk is not loaded");
    return isWall(x, y);
  };
  const space = new Space(new GridView({ dimension: 2, is_solid }));
  const row = [2, 3, 4].map((x) => space.add(UNIT, [x, 5], { pushable: true }));
  assert.throws(() => space.move(row[0], [7.5, 5]), /not loaded/);
  assert.deepEqual(
    row.map((id) => space.position_of(id)[0]),
    [2, 3, 4],
  );
  isBroken = false;
  assert.deepEqual(space.move(row[0], [7.5, 5]).pushed, row.slice(1));
});

test("a view cannot change the space that is asking it, and the space goes on working", () => {
  let meddle = () => {};
  const space = new Space(new GridView({ dimension: 2, is_solid: (x, y) => (meddle(), isWall(x, y)) }));
  const actor = space.add(UNIT, [2, 2]);
  meddle = () => space.remove(actor);
  assert.throws(() => space.move(actor, [2, 9]), /a space cannot be used while it waits/);
  meddle = () => {};
  assert.deepEqual(space.move(actor, [2, 9]).position, [2, 5]);
});

test("a freed space or world says so, and a freed space leaves its world", () => {
  const grid = new Grid(HALL);
  const [first, second] = [new Space(grid), new Space(grid)];
  const actor = second.add(UNIT, [2, 2]);
  first.free();
  first.free();
  assert.throws(() => first.add(UNIT, [2, 2]), /freed/);
  assert.throws(() => sweep_point(first, [2, 2], [3, 3]), /freed/);
  assert.equal(second.move(actor, [2, 9]).grounded, true);
  grid.free();
  assert.throws(() => second.move(actor, [2, 2]), /freed/);
});

test("items that come and go in ever new places take no more memory", async () => {
  const [{ memory }, space] = [await instantiate(), new Space(new Grid(HALL))];
  const ids = Array.from({ length: 1000 }, () => space.add(UNIT, [0, 0]));
  const turnOver = (first, count) => {
    for (let turn = first; turn < first + count; turn++) {
      space.remove(ids[turn % 1000]);
      ids[turn % 1000] = space.add(UNIT, [7 * turn, turn % 97]);
    }
    return memory.buffer.byteLength;
  };
  assert.equal(turnOver(0, 20_000), turnOver(20_000, 200_000));
});
