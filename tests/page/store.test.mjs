// A figure's store: what undo brings back, what counts as an edit, and that stores share nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneWith, www } from "./support.mjs";

const { createStore, OPENING_SCENE, sceneMove, sceneSweep, setTileSize, withCells } = www;

test("two stores share no scene, undo, grid or numerals", () => {
  const [first, second] = [createStore(), createStore()];
  first.change({ tiles: withCells(OPENING_SCENE.tiles, [[3, 2]], true) });
  first.prefer({ fullPrecision: true });
  assert.deepEqual(
    [first, second].map((store) => sceneSweep(store).result.cell),
    [
      [3, 2],
      [8, 4],
    ],
  );
  assert.deepEqual([second.canUndo.value, second.numerals.value.number(1 / 3)], [false, "0.333"]);
  first.dispose();
  second.change({ to: [10.8, 2.5] });
  assert.equal(sceneSweep(second).result.kind, "hit");
});

test("undo and redo leave the tab, Snap and Fan as the user set them", () => {
  const { scene, change, show, undo, redo } = createStore();
  const view = () => [scene.value.tab, scene.value.snap, scene.value.fan, scene.value.from];
  change({ from: [2, 2] });
  show({ tab: "body", snap: "halves", fan: true });
  undo();
  assert.deepEqual(view(), ["body", "halves", true, OPENING_SCENE.from]);
  show({ tab: "compare" });
  redo();
  assert.deepEqual(view(), ["compare", "halves", true, [2, 2]]);
});

test("undoing an example goes back to the tab and the work that it left", () => {
  const { scene, work, change, visit, undo } = createStore();
  change({ from: [2, 2] });
  const own = work.value;
  visit({ tab: "3d", caption: "Notice this.", from: [3, 3] });
  assert.equal(work.value, null);
  change({ from: [4, 4] });
  assert.deepEqual([scene.value.caption, own.latest.value.from], ["", [2, 2]]);
  assert.notEqual(work.value, own);
  undo();
  undo();
  assert.deepEqual([scene.value.tab, work.value === own], ["sweep", true]);
});

test("a cancelled gesture leaves no trace, and keeps what could be redone", () => {
  const { scene, work, change, undo, redo, cancelGesture, canUndo } = createStore();
  change({ to: [5, 5] });
  undo();
  change({ from: [2, 2] }, { gesture: "finger" });
  const begun = work.value;
  cancelGesture("finger");
  assert.deepEqual([scene.value.from, canUndo.value, begun.latest.value], [OPENING_SCENE.from, false, undefined]);
  redo();
  assert.deepEqual(scene.value.to, [5, 5]);
});

test("at any tile size, a point on a floor and a box on a floor stay out of it", () => {
  for (const offset of [
    [0, 0],
    [0.5, 0.25],
  ]) {
    const body = { ...www.OPENING_SCENE.body, recover: 0 };
    const on = (y) =>
      createStore({ scene: sceneWith({ offset, body, from: [5 + offset[0], y + offset[1]], to: [7.5, 9] }) });
    const [point, box] = [on(7), on(6.375)];
    for (const size of [0.7, 0.1, 3.3, 1 / 3, 16, 0.007, 1]) {
      for (const store of [point, box]) setTileSize(store, [size, size]);
      const [{ result }, move] = [sceneSweep(point), sceneMove(box)];
      assert.equal(result.kind, "hit", `size ${size}`);
      assert.ok(offset[0] ? result.t < 1e-12 : result.t === 0, `size ${size}`);
      assert.equal(move.legs[0]?.contact?.surface, "floor", `size ${size}`);
      assert.ok(www.distance(move.from, move.legs[0].reached) < 1e-12 * size, `size ${size}`);
    }
  }
});

test("with any offset, a body that has landed is flush with the floor, and its next move starts free", () => {
  const body = { ...www.OPENING_SCENE.body, recover: 0 };
  const store = createStore({ scene: sceneWith({ body }) });
  for (let count = 1; count <= 200; count++) {
    const offset = [count * 0.37, count * -1.01];
    const walls = count % 2 ? [{ kind: "line", points: JSON.parse("[[0, 0], [1, 0]]") }] : undefined;
    const [from, to] = [5, 9].map((y) => www.plus([6, y], offset));
    store.change({ tiles: { ...www.OPENING_SCENE.tiles, walls }, offset, from, to });
    const landed = sceneMove(store).result.position;
    assert.ok(Math.abs(landed[1] - (6.375 + offset[1])) < 1e-12, String(offset));
    store.change({ from: landed });
    const { position, grounded } = sceneMove(store).result;
    assert.deepEqual([position, grounded], [landed, true], String(offset));
  }
});

test("the core's errors are put in the page's words", () => {
  const { change } = createStore();
  const refusalOf = (body) => {
    try {
      change({ body: { ...OPENING_SCENE.body, ...body } });
    } catch (error) {
      return www.plainMessageOf(error);
    }
  };
  assert.match(refusalOf({ shape: www.boxShape([-1e30, 0], [1, 1]) }), /^The (box|body) reaches more than/);
  assert.equal(refusalOf({ shape: www.boxShape([0, 0], [0, 1]) }), "The box must have a size above 0 on every axis");
  assert.equal(refusalOf({ step_height: -1 }), "step height must not be negative");
});
