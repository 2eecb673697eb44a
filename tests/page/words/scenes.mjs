// The scenes whose words are checked: every example, the lesson's figures, and random ones as a user would type them.

import { readFileSync } from "node:fs";
import { sceneText } from "../../../scripts/lib/lesson.mjs";
import { dice } from "../../package/dice.mjs";
import { www } from "./claims.mjs";

const SEED = Number(process.env.GRIDSWEEP_SEED ?? 1);
const EFFORT = Number(process.env.GRIDSWEEP_EFFORT ?? 1);

const EXAMPLES = {
  sweep: [...www.SWEEP_EXAMPLES, ...www.SWEEP_TERRAIN_EXAMPLES],
  segments: www.SEGMENT_EXAMPLES,
  body: [...www.BODY_EXAMPLES, ...www.BODY_TERRAIN_EXAMPLES],
  "3d": www.VOXEL_EXAMPLES,
};

/** Each is a name and a scene, as are those below. */
export function exampleScenes() {
  return Object.entries(EXAMPLES).flatMap(([tab, examples]) =>
    examples.map((example) => {
      const store = www.createStore();
      www.openExample(store, tab, example);
      store.dispose();
      return [example.title, store.scene.value];
    }),
  );
}

export function lessonScenes() {
  const names = Object.keys(
    JSON.parse(readFileSync(new URL("../../../www/learn/scenes.json", import.meta.url), "utf8")),
  );
  return Promise.all(
    names.map(async (name) => [`the lesson's ${name}`, await www.readFragment(`#${sceneText(name)}`)]),
  );
}

const typed = (x) => Number(x.toFixed(4));

/** Many of its points are on grid lines as they are written, though not always as floats. */
function randomWorld(roll, dimension) {
  const pick = (...options) => options[Math.floor(roll() * options.length)];
  const [size, side, share] = [Array(dimension).fill(4), pick(1, 1, 16, 0.1, 0.7), pick(0.1, 0.3)];
  const first_cell = size.map(() => pick(0, -2));
  const tiles = { ...www.tilesWhere(size, () => roll() < share, first_cell), tile_size: size.map(() => side) };
  const offset = size.map(() => (dimension === 2 ? pick(0, 0, 0, 0.3) : 0));
  const parts = pick(1, 2, 10);
  const onGrid = () => first_cell.map((first) => typed((first + Math.floor(roll() * (4 * parts + 1)) / parts) * side));
  const point = () => onGrid().map((x, axis) => typed(x + offset[axis]));
  const from = point();
  const to = point().map((x, axis) => (roll() < 0.2 ? from[axis] : x));
  return { tiles, offset, from, to, onGrid, pick };
}

function withShapes({ tiles, onGrid, pick }) {
  const cell = () => tiles.first_cell.map((first) => first + pick(0, 1, 2, 3));
  const painted = [0, 1, 2, 3].reduce((before) => www.withCells(before, [cell()], pick(...www.PALETTE)), tiles);
  const ends = [onGrid(), onGrid()];
  const wall = { kind: "line", points: ends, ...pick({}, { one_way: "-y" }) };
  return { ...painted, walls: String(ends[0]) === String(ends[1]) ? [] : [wall] };
}

const KINDS = {
  grid(roll) {
    const { tiles, offset, from, to, pick } = randomWorld(roll, 2);
    return { tiles, offset, from, to, y_up: pick(false, true) };
  },
  terrain(roll) {
    const world = randomWorld(roll, 2);
    return { tiles: withShapes(world), offset: world.offset, from: world.from, to: world.to };
  },
  voxels(roll) {
    const { tiles, from, to } = randomWorld(roll, 3);
    return { tab: "3d", voxels: { tiles, from, to, body: null } };
  },
  segments(roll) {
    const unit = roll() < 0.5 ? 1 : 0.1;
    const end = () => [0, 1].map(() => typed((Math.floor(roll() * 5) - 1) * unit));
    return { tab: "segments", segments: [0, 1].map(() => [end(), end()]) };
  },
};

export function randomScene(kind, seed, at) {
  const roll = dice(Math.imul(seed * 1_000_003 + at, 0x9e3779b1));
  return [`${kind} ${at} of seed ${seed}`, { ...www.OPENING_SCENE, ...KINDS[kind](roll) }];
}

export const randomScenes = (kind, count) =>
  Array.from({ length: count * EFFORT }, (_, at) => randomScene(kind, SEED, at));
