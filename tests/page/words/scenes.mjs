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
  body: [...www.BODY_EXAMPLES, ...www.BODY_TERRAIN_EXAMPLES, ...www.BODY_ITEM_EXAMPLES, ...www.BODY_ROUND_EXAMPLES],
  "3d": [...www.VOXEL_EXAMPLES, ...www.VOXEL_BLOCK_EXAMPLES],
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
  const names = ["scenes.json", "player/scenes.json"].flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(new URL(`../../../www/learn/${file}`, import.meta.url), "utf8"))),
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

function withBlocks({ tiles, pick }) {
  const cell = () => tiles.first_cell.map((first) => first + pick(0, 1, 2, 3));
  return Array.from({ length: 20 }).reduce((before) => www.withVoxel(before, cell(), pick(...www.BLOCK_NAMES)), tiles);
}

function randomBody({ tiles, pick }) {
  const sized = (...shares) => typed(pick(...shares) * tiles.tile_size[0]);
  const high = tiles.size.map(() => sized(0.2, 0.25, 0.5));
  const low = high.map((x) => -x);
  const shape = pick(www.boxShape(low, high), www.boxShape(low, high), www.pointsShape([low, high]));
  return {
    shape,
    skin: sized(0, 0, 0.01),
    step_height: pick(null, sized(0, 0.5, 1)),
    recover: pick(null, null, sized(0, 0.25)),
  };
}

/** Half of the moves start where the body has come to rest, as most frames of a game do. */
function randomMove(world, tiles, body = randomBody(world)) {
  const [{ offset, pick }, side] = [world, tiles.tile_size[0]];
  const rules = {
    ...www.USUAL_RULES,
    ...pick({}, {}, { snap: side / 2 }, { max_slope: 30 }, { drop: true }, { top_down: true }),
  };
  const scene = { tab: "body", tiles, offset, body, rules, from: world.from, to: world.to };
  if (pick(false, true)) return scene;
  const fall = { ...scene, y_up: false, to: scene.from.with(1, scene.from[1] + 3 * side) };
  const from = www.answerOf(fall).position.map(typed);
  return {
    ...scene,
    from,
    to: [typed(from[0] + pick(-2, -0.7, 0.3, 1.5) * side), typed(from[1] + pick(0, 0.1) * side)],
  };
}

/** A ball, a capsule or a box, which may bounce or be nudged. */
function roundBody(world) {
  const [{ tiles, pick }, body] = [world, randomBody(world)];
  const [zero, radius] = [tiles.size.map(() => 0), typed(pick(0.2, 0.25, 0.5) * tiles.tile_size[0])];
  const capsule = www.capsuleAround(zero, pick(0, 1), typed(1.5 * radius), radius);
  const shape = pick(www.ballShape(zero, radius), capsule, www.ballShape(zero, radius), body.shape);
  return { ...body, shape, ...pick({}, {}, { bounce: pick(0.5, 1) }, { nudge: radius }) };
}

/** A platform, with crates and coins that are put where nothing else is. The body often stands on one of them. */
function amongItems(world, tiles) {
  const [{ offset, onGrid, pick }, side] = [world, tiles.tile_size[0]];
  const place = () => onGrid().map((x, axis) => typed(x + offset[axis]));
  const box = (...sides) =>
    www.scaledShape(
      www.boxShape(
        sides.map((x) => -x / 2),
        sides.map((x) => x / 2),
      ),
      [side, side],
    );
  const ball = www.ballShape([0, 0], typed(0.4 * side));
  const platform = { kind: "platform", shape: pick(box(2, 0.5), box(0.5, 2)), from: place(), to: place() };
  const items = [{ ...platform, ...pick({}, {}, { one_way: "-y" }) }];
  function restingPlace(shape) {
    const { from } = pick(...items);
    const start = pick(place(), [from[0], typed(from[1] - 1.5 * side)]);
    const still = items.map((item) => ({ ...item, to: undefined }));
    const fall = { tiles: www.withItems(tiles, still), offset, y_up: false, rules: www.USUAL_RULES };
    const body = { ...www.usualBody(shape), recover: 0 };
    const { position, inside } = www.answerOf({ ...fall, body, from: start, to: start.with(1, start[1] + 2 * side) });
    return inside ? undefined : position;
  }
  for (const shape of [box(0.5, 0.5), pick(box(0.8, 0.8), box(0.8, 0.8), ball)]) {
    const from = restingPlace(shape);
    if (from) items.push({ kind: "crate", shape, from, ...pick({}, {}, { to: from.with(1, from[1] + side) }) });
  }
  const body = pick(randomBody(world), www.usualBody(box(0.5, 0.5)), roundBody(world));
  const from = restingPlace(body.shape) ?? world.from;
  const to = [typed(from[0] + pick(-2, 0, 0.3, 1.5) * side), typed(from[1] + pick(0, 0.1, -1) * side)];
  for (const at of [place(), to, pick(place(), from), pick(place(), to)])
    items.push({ kind: "coin", shape: pick(box(0.5, 0.5), ball), from: at });
  return { tab: "body", tiles: www.withItems(tiles, items), offset, body, from, to };
}

const KINDS = {
  blocks(roll) {
    const world = randomWorld(roll, 3);
    return { tab: "3d", voxels: { tiles: withBlocks(world), from: world.from, to: world.to, body: null } };
  },
  "moves among blocks"(roll) {
    const world = randomWorld(roll, 3);
    const { from, to, pick, tiles } = world;
    const [body, snap] = [pick(randomBody, roundBody)(world), pick(undefined, tiles.tile_size[1] / 2)];
    return { tab: "3d", voxels: { tiles: withBlocks(world), from, to, body, snap } };
  },
  "round moves"(roll) {
    const world = randomWorld(roll, 2);
    return randomMove(world, world.pick(world.tiles, withShapes(world)), roundBody(world));
  },
  "round moves in voxels"(roll) {
    const world = randomWorld(roll, 3);
    return { tab: "3d", voxels: { tiles: world.tiles, from: world.from, to: world.to, body: roundBody(world) } };
  },
  "moves among items"(roll) {
    const world = randomWorld(roll, 2);
    return amongItems(world, world.pick(world.tiles, world.tiles, withShapes(world)));
  },
  "sweeps among items"(roll) {
    const world = randomWorld(roll, 2);
    const scene = amongItems(world, world.pick(world.tiles, withShapes(world)));
    return { ...scene, tab: "sweep", from: world.from, to: world.to };
  },
  moves(roll) {
    const world = randomWorld(roll, 2);
    return randomMove(world, world.tiles);
  },
  "moves on terrain"(roll) {
    const world = randomWorld(roll, 2);
    return randomMove(world, withShapes(world));
  },
  "moves in voxels"(roll) {
    const world = randomWorld(roll, 3);
    return { tab: "3d", voxels: { tiles: world.tiles, from: world.from, to: world.to, body: randomBody(world) } };
  },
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
