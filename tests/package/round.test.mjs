// Balls and capsules, `bounce` and `nudge`. The Rust tests hold their geometry to a rational oracle.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as api from "gridsweep/core";

await init();
const { Grid, GridView, move_body, overlaps, push_out, Space, sweep_body, sweep_point, Terrain } = api;

function assertNear(found, wanted) {
  const isNear = found.length === wanted.length && found.every((x, axis) => Math.abs(x - wanted[axis]) < 1e-9);
  assert.ok(isNear, `${found} is not ${wanted}`);
}

// Each world has one solid cell, at 0 on every axis.
const isOrigin = (x, y, z = 0) => x === 0 && y === 0 && z === 0;
const WORLDS = {
  "a grid": (dimension) => new Grid({ size: Array(dimension).fill(1), cells: [1] }),
  "a view": (dimension) => new GridView({ dimension, is_solid: isOrigin }),
  "a terrain": (dimension) => new Terrain({ size: Array(dimension).fill(1), cells: [1] }),
  "a terrain over the caller's cells": (dimension) => new Terrain({ dimension, value_at: (...at) => +isOrigin(...at) }),
  "a space": (dimension) => new Space(WORLDS["a grid"](dimension)),
};

for (const dimension of [2, 3]) {
  const point = (x, y, z = 0.5) => [x, y, z].slice(0, dimension);
  const vector = (x, y) => point(x, y, 0);
  const ball = { ball: { radius: 0.5 } };
  const capsule = { capsule: { a: vector(0, 0), b: vector(0, -1), radius: 0.5 } };
  const box = { box: { min: point(-0.5, -0.5, -0.25), max: point(0.5, 0.5, 0.25) } };

  for (const [name, make] of Object.entries(WORLDS)) {
    test(`round bodies meet sides and corners in ${name}, in ${dimension}D`, () => {
      const world = make(dimension);
      for (const body of [ball, capsule]) {
        const side = sweep_body(world, body, point(-2.5, 0.5), point(1.5, 0.5));
        assert.deepEqual([side.position, side.t, side.face], [point(-0.5, 0.5), 0.5, "-x"]);
        const corner = sweep_body(world, body, point(-2.4, -0.3), point(1.6, -0.3));
        assert.deepEqual([corner.face, corner.cell], [null, vector(0, 0)]);
        assertNear(
          [corner.t, ...corner.position, ...corner.normal],
          [0.5, ...point(-0.4, -0.3), ...vector(-0.8, -0.6)],
        );
        assert.equal(sweep_body(world, body, point(-2, -0.5), point(2, -0.5)).kind, "clear");

        const counts = [0.35, 0.36].map((gap) => overlaps(world, body, point(-gap, -gap)).length);
        assert.deepEqual(counts, [1, 0]);
        assertNear(push_out(world, body, point(-0.2, -0.15), 1), point(-0.4, -0.3));
      }
      const shifted = { ball: { center: vector(1, 0), radius: 0.5 } };
      assert.deepEqual(sweep_body(world, shifted, point(-3, 0.5), point(3, 0.5)).position, point(-1.5, 0.5));
    });

    test(`any body bounces and is nudged in ${name}, in ${dimension}D`, () => {
      const world = make(dimension);
      for (const body of [ball, capsule, box]) {
        const options = { bounce: 0.5, velocity: vector(4, 0) };
        const bounced = move_body(world, body, point(-1.5, 0.5), point(1.5, 0.5), options);
        assert.deepEqual([bounced.position, bounced.velocity], [point(-1.5, 0.5), vector(-2, 0)]);
        assert.deepEqual([bounced.contacts.length, bounced.blocked[0]], [1, false]);

        const pass = (nudge) => move_body(world, body, point(-2, -0.375), point(3, -0.375), { up: "none", nudge });
        assertNear(pass(0.25).position, point(3, -0.5));
        assert.deepEqual([pass(0.25).contacts.length, pass(0.1).contacts.length > 0], [0, true]);
      }
    });

    if (name === "a space") continue;
    test(`items are round in a space over ${name}, in ${dimension}D`, () => {
      const space = new Space(make(dimension));
      const boulder = space.add(ball, point(10, 0), { kind: "solid" });
      const crate = space.add(box, point(20, 0), { kind: "solid" });
      const ray = sweep_point(space, point(5, -0.3), point(15, -0.3));
      const corner = sweep_body(space, ball, point(15, -0.8), point(25, -0.8));
      assert.deepEqual([ray.item, ray.face, ray.cell, corner.item, corner.face], [boulder, null, null, crate, null]);
      assertNear([...ray.position, ...ray.normal], [...point(9.6, -0.3), ...vector(-0.8, -0.6)]);
      assertNear(corner.normal, vector(-0.8, -0.6));

      const rider = space.add(capsule, point(10.6, -3), { up: "-y" });
      const coin = space.add(ball, point(14, -1), { kind: "trigger" });
      assert.equal(space.move(rider, point(10.6, -0.8 + 1e-12)).floor, boulder);
      const moved = space.move(boulder, point(13, 0));
      assert.deepEqual([moved.carried, moved.crossed.map(({ item, by }) => [item, by])], [[rider], [[coin, rider]]]);
      assertNear(space.position_of(rider), point(13.6, -0.8));
    });
  }
}

test("bad round bodies and options are refused by name", () => {
  const grid = WORLDS["a grid"](2);
  const ball = { ball: { radius: 0.5 } };
  const refusals = [
    [{ ball: { radius: 0 } }, {}, RangeError, /body\.ball\.radius/],
    [{ ball: { radius: NaN } }, {}, RangeError, /body\.ball\.radius/],
    [{ ball: {} }, {}, TypeError, /body\.ball\.radius/],
    [{ ball: { centre: [1, 1], radius: 1 } }, {}, TypeError, /centre/],
    [{ capsule: { a: [0, 0], b: [1, 1], radius: 1 } }, {}, RangeError, /axis/],
    [{ capsule: { a: [0, 0], b: [0, 1], radius: -1 } }, {}, RangeError, /body\.capsule\.radius/],
    [{ capsule: { a: [0, 0], radius: 1 } }, {}, TypeError, /body\.capsule\.b/],
    [{ ...ball, points: [[0, 0]] }, {}, TypeError, /exactly one/],
    [ball, { bounce: 1.5 }, RangeError, /bounce/],
    [ball, { bounce: "1" }, TypeError, /bounce/],
    [ball, { nudge: -1 }, RangeError, /nudge/],
  ];
  for (const [body, options, { name }, message] of refusals) {
    assert.throws(() => move_body(grid, body, [5, 5], [6, 5], options), { name, message });
    assert.throws(() => new Space(grid).add(body, [5, 5], options), { name, message });
  }
});
