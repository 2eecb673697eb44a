// The files that hold a run of play, and all stored scenes.

import assert from "node:assert/strict";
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
