// Shaped tiles and free walls in the page's scene.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { randomTerrainScene, sceneWith, www } from "./support.mjs";

const { emptyTiles, fillingAt, hasTerrain, PALETTE, readScene, withCells, writeScene } = www;

test("painting agrees with a plain map of cells, leaves earlier tiles alone, and survives a file", async () => {
  const roll = dice(5);
  const below = (n) => Math.floor(roll() * n);
  const [fillings, history] = [[true, false, ...PALETTE], []];
  let [tiles, painted] = [emptyTiles([3, 3]), new Map()];
  for (let stroke = 0; stroke < 200; stroke++) {
    const [x, y, filling] = [below(80) - 40, below(80) - 40, fillings[below(fillings.length)]];
    const cells = Array.from({ length: 1 + below(40) }, (_, along) => [x + along, y]);
    tiles = withCells(tiles, cells, filling);
    painted = new Map([...painted, ...cells.map((cell) => [String(cell), filling])]);
    history.push([tiles, painted]);
  }
  const walls = [
    {
      kind: "line",
      points: [
        [0.1, -0],
        [4, 5],
      ],
      one_way: "-y",
      layers: 5,
    },
  ];
  const read = (await readScene(await writeScene(sceneWith({ tiles: { ...tiles, walls } })))).tiles;
  assert.deepEqual(read.walls, walls);
  for (const [then, expected] of [history[20], history[199], [read, painted]]) {
    for (let cell = 0; cell < 130 * 90; cell++) {
      const at = [(cell % 130) - 45, Math.floor(cell / 130) - 45];
      assert.deepEqual(fillingAt(then, at), expected.get(String(at)) ?? false);
    }
  }
});

test("erasing the last shaped tile leaves plain tiles", () => {
  const shaped = withCells(emptyTiles([3, 3]), [[1, 1]], PALETTE[0]);
  assert.deepEqual([hasTerrain(shaped), withCells(shaped, [[1, 1]], false)], [true, emptyTiles([3, 3])]);
});

test("a file whose runs leave the grid or overlap is refused by name", async () => {
  const file = await writeScene(sceneWith({ tiles: withCells(www.OPENING_SCENE.tiles, [[1, 1]], PALETTE[0]) }));
  for (const [runs, message] of [
    ["1, 1, 12", /runs\[2\]" must be a whole number from 1 to 11/],
    ["1, 1, 4", /runs\[0\]" starts a run over tiles that are already full/],
    ["1, 1", /runs" must hold x, y and a count/],
  ]) {
    await assert.rejects(readScene(file.replace('"runs": [1, 1, 1]', `"runs": [${runs}]`)), message);
  }
});

test("a terrain that is edited in place answers as one that is built anew, through undo too", () => {
  const roll = dice(9);
  const below = (n) => Math.floor(roll() * n);
  const store = www.createStore({ scene: sceneWith({ tiles: { ...www.OPENING_SCENE.tiles, outside: "solid" } }) });
  const fillings = [true, false, ...PALETTE.slice(0, 8)];
  let hitsOnShapes = 0;
  for (let edit = 0; edit < 400; edit++) {
    const { tiles } = store.scene.value;
    const [from, to] = [0, 1].map(() => [roll() * 12, roll() * 8]);
    if (edit % 7 === 6) store.undo();
    else if (edit % 31 === 5) store.change({ tiles: { ...tiles, walls: [{ kind: "line", points: [from, to] }] } });
    else store.change({ tiles: withCells(tiles, [[below(12), below(8)]], fillings[below(fillings.length)]) });
    const { result } = store.sweepIn(store.world.value, to, from.toReversed());
    assert.deepEqual(result, www.answerOf({ ...www.queryOf(store.scene.value), from: to, to: from.toReversed() }));
    hitsOnShapes += Number(result.kind === "hit" && result.value !== 1 && "edge" in result);
  }
  assert.ok(hitsOnShapes > 30, String(hitsOnShapes));
});

test("every step on terrain can be told, and a cropped link gives the same answer", async () => {
  for (let seed = 1; seed <= 300; seed++) {
    const store = www.createStore({ scene: randomTerrainScene(seed, 10) });
    const { first, count, tell, ending } = www.storyOf(store);
    const words = Array.from({ length: Math.max(count - first, 1) }, (_, at) => tell(first + at).sentence);
    for (const sentence of [...words, ending()])
      assert.match(sentence, /^(?!.*(undefined|null|NaN))[A-Zt\d].*\.$/, `seed ${seed}`);
    store.dispose();
  }
  const scene = randomTerrainScene(3, 300);
  const { link } = await www.croppedLinkTo(scene, "");
  const answers = [scene, await www.readFragment(link)].map((each) => www.answerOf(www.queryOf(each)).position);
  assert.deepEqual(answers[1], answers[0]);
});

test("a wall that crosses itself is refused by its number", () => {
  const line = { kind: "line", points: JSON.parse("[[0, 0], [1, 1]]") };
  const bow = { kind: "polygon", points: JSON.parse("[[0, 0], [2, 2], [2, 0], [0, 3]]") };
  const tiles = { ...www.OPENING_SCENE.tiles, walls: [line, bow] };
  assert.throws(() => www.createStore().change({ tiles }), /Wall 2 crosses itself/);
});

test("a move that would freeze the page is not followed, and says so", () => {
  const floor = www.tilesWhere([2 ** 20, 2], (index) => index >= 2 ** 20);
  const tiles = withCells(floor, [[3, 0]], www.WATER);
  const endingAt = (x) =>
    www.storyOf(www.createStore({ scene: sceneWith({ tab: "body", tiles, from: [1, 0.375], to: [x, 2] }) })).ending();
  assert.match(endingAt(5000), /follows the ground/);
  assert.match(endingAt(2 ** 20), /too much work/);
});

test("so is a path that runs past a million vertices", () => {
  const floor = www.tilesWhere([2 ** 20, 2], (index) => index >= 2 ** 20);
  const tiles = withCells(floor, [[3, 0]], www.WATER);
  const endingAt = (to) => www.storyOf(www.createStore({ scene: sceneWith({ tiles, from: [1, 1], to }) })).ending();
  assert.match(endingAt([5000, 1]), /^Clear/);
  assert.match(endingAt([2 ** 20, 2]), /^Hits/);
  assert.match(endingAt([2 ** 20, 1]), /too much work/);
});

test("a body that a low lip stops is told how high it is", () => {
  const floor = www.tilesWhere([8, 2], (index) => index >= 8);
  // prettier-ignore
  const walls = [{ kind: "polygon", points: [[4, 1], [4, 0.9375], [5, 0], [5, 1]] }];
  const body = { ...www.OPENING_SCENE.body, step_height: 0 };
  const scene = sceneWith({ tab: "body", tiles: { ...floor, walls }, body, from: [2, -1], to: [6, 9] });
  const story = www.storyOf(www.createStore({ scene }));
  assert.match(story.tell(story.count - 1).sentence, /It is a ledge of 0\.06\d+, and Step height is only 0\./);
  const byDefault = www.storyOf(www.createStore({ scene: { ...scene, body: www.OPENING_SCENE.body } }));
  assert.match(byDefault.ending(), /^Steps up/);
});
