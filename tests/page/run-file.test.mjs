// The files that hold a run of play, and all stored scenes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { AWKWARD_TEXT, randomTerrainScene, www } from "./support.mjs";

/** A run whose course changes, and whose body is once moved between two frames. */
function randomRun(seed, count) {
  const roll = dice(seed);
  const courses = [seed, seed + 1].map((each) => www.courseOf(randomTerrainScene(each, 8)));
  let from = [-0, roll()];
  const frames = Array.from({ length: count }, (_, at) => {
    const after = { position: [roll(), at % 7 ? roll() : -0], rise: roll() - 0.5, grounded: roll() < 0.5 };
    const course = courses[Number(at > count / 2)];
    const frame = { number: 5 + at, course, from, to: [roll(), 5e-324], drop: roll() < 0.5, after };
    from = at === 3 ? [1, 2] : after.position;
    return frame;
  });
  return { start: [-0, 0.1], frames };
}

const withoutCourses = ({ start, frames }) => [start, frames.map((frame) => ({ ...frame, course: undefined }))];

test("a run reads back bit for bit, with each course once", async () => {
  const run = randomRun(3, 40);
  const file = await www.writeRun(run);
  const read = await www.readRun(file);
  assert.deepEqual(withoutCourses(read), withoutCourses(run));
  assert.deepEqual([await www.writeRun(read), JSON.parse(file).scenes.length], [file, 2]);
});

/** A run in the example with a lift, in which the body stands for a while and then runs right. */
function runAmongItems(count) {
  const store = www.createStore();
  www.openExample(
    store,
    "body",
    www.EXAMPLES.find(({ example }) => example.title === "A lift, crates and coins").example,
  );
  const [course, frames] = [www.courseOf(store.scene.value), []];
  let before = { position: store.scene.value.from, rise: 0, grounded: false, items: www.setOut(course.tiles.items) };
  for (let number = 1; number <= count; number++) {
    const controls = { run: number > 170 ? 8 : 0, jump: false, down: false, speed: 8 };
    const world = store.world.value.withItems(www.itemsInFrame(course, before.items));
    const { from, to, after } = www.playFrame(world, course.body, { number, before, controls });
    frames.push({ number, course, from, to, drop: false, items: before.items, after });
    before = after;
  }
  store.dispose();
  return { start: frames[0].from, frames };
}

test("in play, a rider stays on its lift in every frame, and takes the coin that it then runs through", () => {
  const { frames } = runAmongItems(200);
  for (const { number, after } of frames.slice(0, 170)) {
    const [lift] = after.items.states;
    assert.ok(after.grounded && after.position[0] === 4, `frame ${number}`);
    assert.equal(after.position[1] + 0.5, lift.at[1] - 0.25, `frame ${number}`);
  }
  assert.deepEqual(frames[169].after.position, [4, 2.5]);
  const areTaken = (frame) => frame.after.items.states.slice(5).map((coin) => coin === null);
  assert.deepEqual(
    [areTaken(frames[169]), areTaken(frames[199])],
    [
      [false, false, false],
      [true, false, false],
    ],
  );
});

test("a run among items reads back bit for bit, also from its middle, and a damaged one is refused", async () => {
  const whole = runAmongItems(200);
  for (const run of [whole, { ...whole, frames: whole.frames.slice(197) }]) {
    const file = await www.writeRun(run);
    assert.deepEqual(withoutCourses(await www.readRun(file)), withoutCourses(run));
    const damaged = JSON.parse(file);
    damaged.stretches[0].items.changes[1] = [[8]];
    await assert.rejects(www.readRun(JSON.stringify(damaged)), /"stretches\[0\]\.items" must have an item's index/);
  }
});

test("the longest run fits the five million characters that a closing page can leave", async () => {
  assert.ok((await www.writeRun(randomRun(3, www.MOST_RECORDED_FRAMES))).length < 5e6);
});

test("the longest run among crates that all move fits there too", async () => {
  const [roll, shape] = [dice(5), www.boxShape([0, 0], [1, 1])];
  for (const count of [1, 100]) {
    const items = Array.from({ length: count }, (_, x) => ({ kind: "crate", shape, from: [x, 0] }));
    const course = www.courseOf({ ...www.OPENING_SCENE, tiles: www.withItems(www.OPENING_SCENE.tiles, items) });
    const run = randomRun(3, www.mostFramesOn(course));
    let before = www.setOut(items);
    const frames = run.frames.map((frame) => {
      const states = items.map(() => ({ at: [-roll(), -roll()], fall: roll() }));
      const played = { ...frame, course, items: before };
      before = { clock: before.clock + 1, states };
      return { ...played, after: { ...frame.after, items: before } };
    });
    const { length } = await www.writeRun({ ...run, frames });
    assert.ok(length < 5e6, `${length} characters with ${count}`);
  }
});

const fixture = (name) => readFileSync(new URL(`../fixtures/scenes/${name}`, import.meta.url), "utf8");

test("the version 1 run opens as it always has, with its change of tiles and its items", async () => {
  const { start, frames } = await www.readRun(fixture("run-version-1.json"));
  assert.deepEqual(
    [start, frames.map(({ number }) => number)],
    [
      [1.5, 1.5],
      [7, 8, 9],
    ],
  );
  const [first, second, last] = frames;
  assert.deepEqual([first.to, first.drop, first.items], [[1.5, 1.625], false, undefined]);
  assert.deepEqual(first.after, { position: [1.5, 1.625], rise: -7.5, grounded: false });
  assert.deepEqual([second.from, second.drop], [first.after.position, true]);
  assert.deepEqual(
    second.course.tiles.items.map(({ kind }) => kind),
    ["platform", "coin"],
  );
  assert.deepEqual(second.items, {
    clock: 60,
    states: [
      { at: [1.5, 2.375], fall: 0 },
      { at: [2.5, 1.5], fall: 0 },
    ],
  });
  assert.deepEqual(last.after, {
    position: [2, 1.525],
    rise: 0,
    grounded: true,
    items: { clock: 62, states: [{ at: [1.5, 2.275], fall: 0 }, null] },
  });
});

test("the version 1 file of all scenes opens as it always has, and so does each file in it", async () => {
  const [scene, run] = www.readBackup(fixture("scenes-version-1.json"));
  assert.deepEqual(
    [scene, run].map((entry) => ({ ...entry, file: undefined })),
    [
      { name: "Lift shaft", time: 1_700_000_000_000, revision: "a1", kind: "painted", madeOn: "body", file: undefined },
      { name: "", time: 1_700_000_060_000, revision: "b2", kind: "run", madeOn: undefined, file: undefined },
    ],
  );
  assert.deepEqual((await www.readScene(scene.file)).tiles.items[0].to, [1.5, 0.375]);
  assert.equal((await www.readRun(run.file)).frames.length, 3);
});

test("a damaged or newer run is refused, with the cause", async () => {
  const file = await www.writeRun(randomRun(3, 8));
  await assert.rejects(www.readRun(file.replace('"scene": 1', '"scene": 2')), /"stretches\[2\]\.scene" is not one of/);
  await assert.rejects(www.readRun(file.replace('"version": 1', '"version": 2')), /newer gridsweep/);
  await assert.rejects(www.readRun(file.slice(0, -9)), /cut off/);
});

test("the file of all scenes keeps names and files as they are, and names a field at fault", () => {
  const entries = [
    { name: AWKWARD_TEXT, time: 1, revision: "a", kind: "painted", madeOn: "3d", file: AWKWARD_TEXT },
    { name: "", time: 2, revision: "b", kind: "run", madeOn: undefined, file: "{}" },
  ];
  const file = www.writeBackup(entries).join("");
  assert.deepEqual(www.readBackup(file), entries);
  assert.throws(() => www.readBackup(file.replace('"run"', '"walk"')), /"entries\[1\]\.kind" must be/);
});
