import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn, own, page, trial } from "./support.mjs";

const move = (from, to, ...solids) => ({ from, to, tile_size: [1, 1], solids });
const verdict = (id, given) => trial(builtIn(id), given);

test("the start tile's neighbours: tunnels, ends inside, and stops at nothing", () => {
  const tunnels = verdict("start-neighbours", move([0.5, 0.5], [3.5, 0.5], [2, 0]));
  assert.equal(tunnels.words, "Tunnels: it passes through solid tile (2, 0), 0.5 of a tile deep.");
  assert.deepEqual(
    [tunnels.cell, tunnels.stop],
    [
      [2, 0],
      [3.5, 0.5],
    ],
  );

  const past = (solid) => verdict("start-neighbours", move([0.75, 0.5], [1.25, 1.25], solid)).words;
  assert.equal(past([1, 1]), "Ends inside solid tile (1, 1), 0.25 of a tile deep.");
  assert.match(past([0, 1]), /^Stops at nothing: it blames tile \(0, 1\)/);
});

test("Amanatides-Woo hits a grazed corner in one direction only, which is no fault", () => {
  for (const id of ["amanatides-woo", "amanatides-woo-f32"]) {
    const there = verdict(id, move([1.5, 1.5], [7.5, 7.5], [3, 4]));
    assert.deepEqual([there.kind, there.cell], ["touch", [3, 4]]);
    assert.equal(verdict(id, move([7.5, 7.5], [1.5, 1.5], [3, 4])).kind, "agrees");
  }
});

test("the parametric test reports no hit for a collinear overlap", () => {
  const [a0, a1, b0, b1] = [0, 4, 3, 9].map((x) => [x, 0]);
  for (const id of ["parametric", "parametric-f32"]) {
    assert.equal(
      verdict(id, { a0, a1, b0, b1 }).words,
      "Reports no hit, but the segments share a stretch of length 1.",
    );
  }
});

test("every example shows what its name says", () => {
  const kinds = {
    "Jumps a wall": "tunnels",
    "Steps over a wall": "tunnels",
    "Slips through a diagonal wall": "tunnels",
    "Hits a tile beside the path": "phantom",
    Tunnels: "tunnels",
    "Ends inside a wall": "ends_inside",
    "Stops at nothing": "phantom",
    "Catches on a corner": "touch",
    "Passes it on the way back": "agrees",
    "Snags on a seam": "snags",
    "Goes through a wall": "goes_through",
    "Takes its own way round a corner": "other_order",
    "A tile passes between its corners": "ends_inside",
    "Pops onto a platform": "pops",
    "Falls through a platform": "falls_through",
    "Falls back from partly through": "agrees",
    "Lands from a fast fall": "agrees",
    "Snags at a slope's top": "snags",
    "Walks over a slope's top": "other_order",
    "Misses an overlap": "misses_overlap",
  };
  for (const routine of page.ROUTINES) {
    for (const { name, scene } of routine.examples) assert.equal(trial(routine, scene).kind, kinds[name], name);
  }
});

test("an f32 routine is judged on inputs rounded to f32", () => {
  // In f64 this ends inside the wall. In f32 it ends on its face, so there is nothing to miss.
  const given = move([0.5, 0.5], [2 + 1e-8, 0.5], [2, 0]);
  const code = "function sweep() { return null; }";
  assert.equal(trial(own(code, { single: true }), given).kind, "agrees");
  assert.equal(trial(own(code), given).kind, "ends_inside");
});

test("every way to answer, and to fail to, gets its own verdict", () => {
  const outcome = (body) => trial(own(["function sweep(from, to, tile, isSolid) {", body, "}"]), WALL);
  const WALL = move([0.5, 0.5], [3.5, 0.5], [2, 0]);
  for (const [body, kind] of [
    ["return true;", "agrees"],
    ["return { x: 2, y: 0.5 };", "agrees"],
    ["return { point: [2, 0.5], cell: [2, 0], normal: [-1, 0] };", "agrees"],
    ["return false;", "tunnels"],
    ["return { point: [2, 0.5], normal: [0, 1] };", "wrong_face"],
    ["return { point: [2, 0.5], cell: [1, 0] };", "wrong_cell"],
    ["return { x: 0 / 0, y: 0.5 };", "not_a_number"],
    ["isSolid(0 / 0, 1);", "not_a_number"],
    ["while (!isSolid(0, 0));", "hangs"],
    ["return 'hit';", "malformed"],
    ["return { hit: false, point: { x: NaN, y: NaN } };", "tunnels"],
    ["return { hit: true, distance: 1.5 };", "agrees"],
    ["return { distance: 1.5 };", "malformed"],
    ["return { cell: [2.5, 0] };", "malformed"],
    ["isSolid(from.x, from.y);", "throws"],
  ]) {
    assert.equal(outcome(body).kind, kind, body);
  }
  const {
    replies: [reply],
  } = outcome("\n\nreturn missing;");
  assert.deepEqual([reply.note, reply.line], ["ReferenceError: missing is not defined", 4]);
});
