/** From the page's scene to a case, and back. */

import { Referee, round_case } from "../../../wasm/compare/pkg/compare.js";
import { packedWords } from "../../model/cells.js";
import { openExample } from "../../model/edits.js";
import { formatWhole } from "../../model/numerals.js";
import type { Scene } from "../../model/scene.js";
import { perFigure, type Store } from "../../model/store.js";
import { emptyTiles, type Tiles, withCells } from "../../model/tiles.js";
import { minus, plus, type Vec } from "../../model/vec.js";
import type { Subject } from "./catalogue.js";
import { type Case, type Pair, writeCase } from "./wire.js";

/** In tiles. A routine walks every one of them, for each frame of a drag. */
const LONGEST_PATH = 20_000;

/** In tiles. Past this, a fault cannot be seen in a view of the whole path. */
const LONG_PATH = 48;

const exceeds = (tiles: number, from: Vec, to: Vec, tile: Vec): boolean =>
  minus(to, from).some((d, axis) => Math.abs(d) > tiles * tile[axis]);
export const isLong = (from: Vec, to: Vec, tile: Vec): boolean => exceeds(LONG_PATH, from, to, tile);

const pairOf = ([x, y]: Vec): Pair => [x, y];

/** The caller frees it. */
export function newReferee(tiles?: Tiles): Referee {
  if (!tiles) return Referee.without_level();
  const shape = Float64Array.from([...tiles.size, ...tiles.first_cell, ...tiles.tile_size]);
  return Referee.on_level(shape, tiles.outside === "solid", packedWords(tiles));
}

const keptRefereeOf = perFigure((store) => {
  const kept: { tiles?: Tiles; referee?: Referee } = {};
  store.onDispose(() => kept.referee?.free());
  return kept;
});

/** The referee for the scene's tiles. It is freed when they change, so it must not be kept. */
export function sceneReferee(store: Store): Referee {
  const [{ tiles }, kept] = [store.scene.value, keptRefereeOf(store)];
  if (kept.tiles === tiles && kept.referee) return kept.referee;
  const referee = newReferee(tiles);
  kept.referee?.free();
  Object.assign(kept, { tiles, referee });
  return referee;
}

/** The scene as a routine of this precision receives it. Throws if it cannot be put to one. */
export function sceneRecord({ scene, world }: Store, subject: Subject, single: boolean): Float64Array {
  const { segments, pair, tiles } = scene.value;
  const [from, to] = [scene.value.from, scene.value.to].map((end) => pairOf(world.value.toGrid(end)));
  const tile = pairOf(tiles.tile_size);
  if (subject === "grid" && exceeds(LONGEST_PATH, from, to, tile)) {
    throw new RangeError(`the move is longer than ${formatWhole(LONGEST_PATH)} tiles`);
  }
  const ends = pair.flatMap((index) => segments[index].map(pairOf));
  const given: Case = subject === "grid" ? { subject, from, to, tile, solids: undefined } : { subject, ends };
  const record = round_case(writeCase(given), single);
  if (!record.every(Number.isFinite)) throw new RangeError("a coordinate is too large for f32");
  return record;
}

/** Tiles that hold the solids and both ends, with a little room around them. */
function tilesFor({ from, to, tile, solids = [] }: Case & { subject: "grid" }): Tiles {
  const cells = [...solids, ...[from, to].map((end) => end.map((x, axis) => Math.floor(x / tile[axis])))];
  const bound = (pick: (a: number, b: number) => number): Vec =>
    cells.reduce((best, cell) => best.map((k, axis) => pick(k, cell[axis])));
  const [low, high] = [minus(bound(Math.min), [1, 1]), plus(bound(Math.max), [2, 2])];
  return withCells({ ...emptyTiles(minus(high, low), low), tile_size: tile }, solids, true);
}

function patchFor(given: Case, level: Scene): Partial<Scene> {
  const { y_up } = level;
  if (given.subject === "segments") {
    const [a0, a1, b0, b1] = given.ends;
    const segments = [[a0, a1] as const, [b0, b1] as const];
    return { segments, pair: [0, 1] };
  }
  if (given.solids) return { tiles: tilesFor(given), from: given.from, to: given.to, y_up };
  const { tiles, offset, body } = level;
  return { tiles, level: level.level, offset, body, y_up, from: plus(given.from, offset), to: plus(given.to, offset) };
}

interface Opening {
  caption: string;
  /** `0` is ready to step through, and `null` shows the end, as a long path always does. */
  step: 0 | null;
  /** The scene whose tiles a case without any of its own is played on. */
  level?: Scene;
}

/** On a phone the picture is far above the button that changed it. */
export function revealPicture(): void {
  document.querySelector(".figure")?.scrollIntoView({ block: "nearest" });
}

/** Cases that are opened one after another are undone together. */
const LOOKING_AT_CASES = Symbol();

/** The user's scene: the current one, unless that is a case which is only being looked at. */
export const ownScene = (store: Store): Scene => store.sceneBefore(LOOKING_AT_CASES);

/** Makes a case the scene, as one change that can be undone. */
export function openCase(store: Store, given: Case, { caption, step, level = store.scene.value }: Opening): void {
  const isStepped = given.subject === "grid" && !isLong(given.from, given.to, given.tile);
  const patch = { ...patchFor(given, level), step: isStepped ? step : null };
  openExample(store, "compare", { title: "", notice: caption, scene: () => patch }, LOOKING_AT_CASES);
}
