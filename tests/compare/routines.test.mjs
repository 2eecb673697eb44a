import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn, KINDS, own, ROUTINES, trial } from "./support.mjs";

const move = (from, to, ...solids) => ({ subject: "grid", from, to, tile: [1, 1], solids });
const verdict = (id, given) => trial(builtIn(id), given).verdict;

test("the start tile's neighbours: tunnels, ends inside, and stops at nothing", () => {
  const tunnels = trial(builtIn("start-neighbours"), move([0.5, 0.5], [3.5, 0.5], [2, 0]));
  assert.deepEqual(tunnels.verdict, { kind: "tunnels", amount: 0.5, cell: [2, 0], stop: [3.5, 0.5] });
  assert.deepEqual(tunnels.reply.looked, [1, 0, 1, 0, 1, 0]);

  const past = (solid) => verdict("start-neighbours", move([0.75, 0.5], [1.25, 1.25], solid));
  assert.deepEqual(past([1, 1]), { kind: "endsInside", amount: 0.25, cell: [1, 1], stop: [1.25, 1.25] });
  assert.deepEqual([past([0, 1]).kind, past([0, 1]).cell], ["phantom", [0, 1]]);
});

test("Amanatides-Woo hits a grazed corner in one direction only, which is no fault", () => {
  for (const id of ["amanatides-woo", "amanatides-woo-f32"]) {
    const there = verdict(id, move([1.5, 1.5], [7.5, 7.5], [3, 4]));
    assert.deepEqual([there.kind, there.cell], ["touch", [3, 4]]);
    assert.equal(verdict(id, move([7.5, 7.5], [1.5, 1.5], [3, 4])).kind, "agrees");
  }
});

test("the parametric test reports no hit for a collinear overlap", () => {
  const ends = [0, 4, 3, 9].map((x) => [x, 0]);
  for (const id of ["parametric", "parametric-f32"]) {
    const { kind, amount } = verdict(id, { subject: "segments", ends });
    assert.deepEqual([kind, amount], ["missesOverlap", 1]);
  }
});

test("every example shows what its name says", () => {
  const kinds = {
    "Jumps a wall": "tunnels",
    "Steps over a wall": "tunnels",
    "Slips through a diagonal wall": "tunnels",
    "Hits a tile beside the path": "phantom",
    Tunnels: "tunnels",
    "Ends inside a wall": "endsInside",
    "Stops at nothing": "phantom",
    "Catches on a corner": "touch",
    "Passes it on the way back": "agrees",
    "Misses an overlap": "missesOverlap",
  };
  for (const routine of ROUTINES) {
    for (const { name, scene } of routine.examples) assert.equal(trial(routine, scene).verdict.kind, kinds[name], name);
  }
});

test("an f32 routine is judged on inputs rounded to f32", () => {
  // In f64 this ends inside the wall. In f32 it ends on its face, so there is nothing to miss.
  const given = move([0.5, 0.5], [2 + 1e-8, 0.5], [2, 0]);
  const code = "function sweep() { return null; }";
  assert.equal(trial(own(code, true), given).verdict.kind, "agrees");
  assert.equal(trial(own(code, false), given).verdict.kind, "endsInside");
});

test("every way to answer, and to fail to, gets its own verdict", () => {
  const outcome = (body) => trial(own(["function sweep(from, to, tile, isSolid) {", body, "}"]), WALL);
  const WALL = move([0.5, 0.5], [3.5, 0.5], [2, 0]);
  for (const [body, kind] of [
    ["return true;", "agrees"],
    ["return { x: 2, y: 0.5 };", "agrees"],
    ["return { point: [2, 0.5], cell: [2, 0], normal: [-1, 0] };", "agrees"],
    ["return false;", "tunnels"],
    ["return { point: [2, 0.5], normal: [0, 1] };", "wrongFace"],
    ["return { point: [2, 0.5], cell: [1, 0] };", "wrongCell"],
    ["return { x: 0 / 0, y: 0.5 };", "notANumber"],
    ["isSolid(0 / 0, 1);", "notANumber"],
    ["while (!isSolid(0, 0));", "hangs"],
    ["return 'hit';", "malformed"],
    ["return { hit: false };", "malformed"],
    ["return { cell: [2.5, 0] };", "malformed"],
    ["isSolid(from.x, from.y);", "throws"],
  ]) {
    assert.equal(outcome(body).verdict.kind, kind, body);
    assert.ok(kind in KINDS);
  }
  const { reply } = outcome("\n\nreturn missing;");
  assert.deepEqual([reply.note, reply.line], ["ReferenceError: missing is not defined", 4]);
});
