// Each example of items and round bodies shows what its caption says, also after the edit that the caption suggests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { www } from "./support.mjs";

/** The run of an example, after `edit` has given a patch for its scene. */
function runOf(title, edit = () => ({})) {
  const { tab, example } = www.EXAMPLES.find((each) => each.example.title === title);
  const scene = { ...www.OPENING_SCENE, ...example.scene(), tab };
  return www.runOf(www.queryOf({ ...scene, ...edit(scene) }));
}

const withBody = (patch) => (scene) => ({ body: { ...scene.body, ...patch } });
const endOf = (title, edit) => runOf(title, edit).result.position;
const outcomes = (run) => www.itemSteps(run).map(({ kind, who, outcome }) => [kind, who, outcome].join(" ").trim());

test("a lift crushes its rider at the ceiling, but not at an exact fit, and not if it is one-way", () => {
  const title = "A lift into the ceiling";
  const endingAt = (to) => (scene) => ({ tiles: www.withItems(scene.tiles, [{ ...scene.tiles.items[0], to }]) });
  const [crushing, fitting, oneWay] = [runOf(title), runOf(title, endingAt([4.5, 3.25])), runOf("A one-way lift")];
  assert.deepEqual(outcomes(crushing), ["moved 0", "carried 1 crushed"]);
  assert.deepEqual(outcomes(fitting), ["moved 0", "carried 1 free"]);
  assert.deepEqual(crushing.frame.ends, fitting.frame.ends);
  assert.deepEqual(
    [outcomes(oneWay), oneWay.frame.ends[0]],
    [
      ["moved 0", "pushed 1 held"],
      [4.5, 0.75],
    ],
  );
});

test("a rider is set down on the floor that its lift sinks into", () => {
  const run = runOf("The rider left behind", ({ tiles }) => ({
    tiles: www.withItems(tiles, [{ ...tiles.items[0], to: [2, 5.75] }]),
  }));
  assert.deepEqual(outcomes(run), ["moved 0", "carried 1 left"]);
  assert.deepEqual(
    [www.itemSteps(run)[1].contact.cell, run.from],
    [
      [0, 5],
      [1.25, 4.5],
    ],
  );
});

test("pushed rows end side by side, with their riders", () => {
  const across = (title) => runOf(title).frame.ends.map(([x]) => x);
  assert.deepEqual(across("The fast pusher"), [8.25, 9.625, 8.875]);
  assert.deepEqual(across("A row of crates"), [8.875, 9.625, 9.625, 8.125]);
});

test("a shot passes a coin, and hits a crate", () => {
  const { item, face } = runOf("A shot among items").result;
  assert.deepEqual([item, face], [1, "-x"]);
});

test("a ball fits a gap of its width, stands on a corner, and meets the end of a wall", () => {
  const gap = "A ball in a gap of its width";
  assert.deepEqual(endOf(gap), [8.5, 2.5]);
  assert.ok(endOf(gap, withBody({ shape: www.ballShape([0, 0], 0.501) }))[0] < 4);

  const steep = ({ rules }) => ({ rules: { ...rules, max_slope: 20 } });
  assert.deepEqual(
    [runOf("A ball on a ledge").result.grounded, runOf("A ball on a ledge", steep).result.grounded],
    [true, false],
  );

  const corners = www.pointsShape([-0.75, 0.75].flatMap((x) => [-0.75, 0.75].map((y) => [x, y])));
  assert.deepEqual(runOf("The end of a thin wall").legs[0].corner.point, [5, 2.5]);
  assert.deepEqual(endOf("The end of a thin wall", withBody({ shape: corners })), [7.5, 2.25]);
});

test("a ball and a nudged box get past the corners that stop a plain box", () => {
  const box = www.boxShape([-0.375, -0.375], [0.375, 0.375]);
  assert.ok(endOf("A ball through doors")[0] > 7.375);
  assert.deepEqual(endOf("A ball through doors", withBody({ shape: box })), [5.625, 2.75]);
  for (const [title, nudged, stopped] of [
    ["Nudged through a door", [10.5, 2.625], [5.625, 2.875]],
    ["Nudged past a corner", [4.5, 0.75], [4.25, 3.5]],
  ])
    assert.deepEqual([endOf(title), endOf(title, withBody({ nudge: 0 }))], [nudged, stopped]);
});

test("in play, a coin keeps its number when an earlier one is taken", () => {
  const course = {
    ...www.OPENING_SCENE,
    ...www.EXAMPLES.find(({ example }) => example.title === "The missed coin").example.scene(),
  };
  const { clock, states } = www.setOut(course.tiles.items);
  const left = www.itemsInFrame(course, { clock, states: states.with(0, null) });
  const names = www.inWorld(course, (world) => left.map((_, index) => world.withItems(left).nameOf(index)));
  assert.deepEqual(names, ["coin 2", "coin 3"]);
});
