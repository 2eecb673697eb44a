import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { dice } from "../package/dice.mjs";

export const www = (await runnerImport(fileURLToPath(new URL("modules.mjs", import.meta.url)))).module;

export const sceneWith = (patch) => ({ ...www.OPENING_SCENE, ...patch });

export const AWKWARD_TEXT = '</title><img src=x onerror=alert(1)> "q" \\ */ `${x}`\n=1+1\r\u2028\u202e\0\ud800 é😀';

/** Tiles of which about `share` are solid. */
export function noise(size, share, seed = 1, first_cell) {
  const roll = dice(seed);
  return www.tilesWhere(size, () => roll() < share, first_cell);
}

/** A scene from `randomScene`, with shaped tiles and free walls in its 2D world. */
export function randomTerrainScene(seed, longestSide) {
  const [scene, roll] = [randomScene(seed, longestSide), dice(seed)];
  const { size, first_cell, tile_size } = scene.tiles;
  const place = () => size.map((count, axis) => first_cell[axis] + roll() * count);
  const cells = () => Array.from({ length: Math.ceil((size[0] * size[1]) / 80) }, () => place().map(Math.floor));
  const tiles = www.PALETTE.reduce((painted, kind) => www.withCells(painted, cells(), kind), scene.tiles);
  const walls = Array.from({ length: 30 }, (_, index) => {
    const corner = place();
    const points = [0, 1, 2].map(() => corner.map((x, axis) => (x + 2 * roll()) * tile_size[axis]));
    return { kind: index % 2 ? "line" : "polygon", points, ...(index % 3 === 0 && { one_way: "-y" }) };
  });
  const rules = { ...scene.rules, top_down: seed % 5 === 0 };
  return { ...scene, tab: seed % 2 ? "body" : "sweep", tiles: { ...tiles, walls }, rules };
}

/** A scene from `randomScene` that shows a 3D world with slabs, stairs and fences. */
export function randomBlockScene(seed, longestSide) {
  const [scene, roll] = [randomScene(seed, longestSide), dice(seed)];
  const voxels = www.voxelsOf(scene);
  const { size, first_cell, tile_size } = voxels.tiles;
  const cell = () => size.map((count, axis) => first_cell[axis] + Math.floor(roll() * count));
  const names = Array.from({ length: Math.ceil(www.cellCount(size) / 40) }, () => www.BLOCK_NAMES).flat();
  const tiles = names.reduce((painted, name) => www.withVoxel(painted, cell(), name), voxels.tiles);
  return { ...scene, tab: "3d", voxels: { ...voxels, tiles, ...(seed % 2 === 0 && { snap: tile_size[1] }) } };
}

/** A scene with every field chosen by the seed, and awkward numbers among them. */
export function randomScene(seed, longestSide = 40) {
  const roll = dice(Math.imul(seed, 0x9e3779b1));
  const below = (n) => Math.floor(roll() * n);
  const pick = (...options) => options[below(options.length)];
  const list = (length, make) => Array.from({ length }, (_, index) => make(index));

  function world(dimension, offset) {
    const side = dimension === 2 ? longestSide : Math.ceil(longestSide / 4);
    const size = list(dimension, () => 1 + below(side));
    const first_cell = list(dimension, () => pick(0, below(40) - 30));
    const tile_size = list(dimension, () => pick(1, 16, 0.1, 24.5));
    const tiles = { ...noise(size, pick(0, 0.02, 0.2), seed, first_cell), tile_size, outside: pick("empty", "solid") };
    const within = (axis) => first_cell[axis] + pick(roll(), below(size[axis]) / size[axis]) * size[axis];
    const point = () =>
      list(dimension, (axis) => (roll() < 0.1 ? pick(-0, 5e-324) : within(axis) * tile_size[axis] + offset[axis]));
    const part = (sign) => tile_size.map((tile) => sign * tile * pick(0.5, 0.1 + roll()));
    const shape = pick(
      www.boxShape(part(-1), part(1)),
      www.pointsShape(list(1 + below(5), () => part(pick(-1, 1, -0)))),
    );
    const body = { shape, skin: pick(0, -0, roll() / 50), step_height: pick(0, tile_size[1], roll() * 3) };
    // Not rolled, so that each seed keeps its scene.
    body.recover = [0, null, 0.25][seed % 3];
    if (seed % 7 === 0) body.step_height = null;
    return { tiles, from: point(), to: point(), body };
  }

  const offset = pick([0, 0], [-0, 0], [4.5, -1], [roll() * 100, -0.1]);
  const end = () => list(2, () => pick(below(3), below(3), roll() * 3, -0, 1e21));
  const segments = list(2 + below(4), () => [end(), end()]);
  const voxels = world(3, [0, 0, 0]);
  const [dimension, frames] = [pick(2, 3), 1 + below(5)];
  const column = (width = dimension) => Float64Array.from(list(frames * width, () => pick(roll() * 9, -0, 5e-324)));
  const plainTrail = { name: "", dimension, decimals: below(9), digits: 1 + below(17), earlier: 0, ends: column() };
  const [targets, lines] = [column().fill(NaN, 0, dimension), column(1).map((_, at) => 2 * at + 1)];
  const fullTrail = {
    ...plainTrail,
    name: AWKWARD_TEXT,
    earlier: 7,
    allowance: 0,
    platformsHold: true,
    placing: { flipsY: seed % 2 === 0, shift: list(dimension, (axis) => axis - 0.1) },
    reading: AWKWARD_TEXT,
    starts: column(),
    targets,
    lines,
  };
  return {
    trail: pick(null, plainTrail, fullTrail),
    replaying: pick(true, false),
    frame: pick(null, 0, frames - 1),
    tab: pick(...www.TAB_IDS),
    step: pick(null, 0, below(1000)),
    caption: pick("", AWKWARD_TEXT),
    snap: pick(...www.SNAPS),
    y_up: pick(true, false),
    fan: pick(true, false),
    grown: seed % 4 === 0,
    level: pick("", AWKWARD_TEXT),
    rules: pick(www.USUAL_RULES, { mask: 3, drop: true, max_slope: roll() * 90, snap: roll(), top_down: false }),
    offset,
    ...world(2, offset),
    segments,
    letters: pick("", "ZCABQ".slice(0, segments.length)),
    pair: pick([0, 1], [segments.length - 1, 0]),
    voxels: pick(null, voxels, { ...voxels, body: null }, { ...voxels, body: null, stowed: voxels.body }),
    compared: { subject: pick("grid", "segments"), routines: pick([], ["end-point", "parametric"]) },
  };
}
