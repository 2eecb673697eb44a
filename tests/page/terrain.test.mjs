// Shaped tiles and free walls in the page's scene.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import { sceneWith, www } from "./support.mjs";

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
