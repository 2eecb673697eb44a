/** The cases that are put to a collision routine, and the scenes that show them. `check/` makes and judges them. */

import { solidCells } from "../scene/cells.js";
import { OPENING_SCENE } from "../scene/opening.js";
import { scaledBody } from "../scene/scaling.js";
import type { BodySetup, Scene } from "../scene/scene.js";
import { boxShape, extentOf } from "../scene/shape.js";
import { emptyTiles, type Tiles, withCells } from "../scene/tiles.js";
import { minus, plus, type Vec } from "../scene/vec.js";
import type { Case, Comparison, Pair, Query, Subject, TileCase } from "./questions.js";

export const QUERIES: Record<Subject, Query> = { grid: "point", box: "box", segments: "segments" };

export const subjectOfCase = (given: Case): Subject => ("a0" in given ? "segments" : given.box ? "box" : "grid");

/** Takes the place of a level's name in a scene whose tiles are those of a case. */
export const CASE_TILES = "A test case";

/** In tiles. Past this, a fault cannot be seen in a view of the whole path. */
const LONG_PATH = 48;

export const isLong = (from: Vec, to: Vec, tile: Vec): boolean =>
  minus(to, from).some((d, axis) => Math.abs(d) > LONG_PATH * tile[axis]);

const pairOf = ([x, y]: Vec): Pair => [x, y];

/** The box that movers are given: the scene's, or the one around its points. */
function boxOf({ body, tiles }: Scene): { min: Pair; max: Pair } {
  const [low, high] = extentOf(body.shape);
  const padding = tiles.tile_size.map((tile, axis) => (low[axis] === high[axis] ? tile / 4 : 0));
  return { min: pairOf(minus(low, padding)), max: pairOf(plus(high, padding)) };
}

/** The body whose exact move the Compare tab shows. Movers are given no skin or step height, so it has none. */
export function comparedBody(scene: Scene): BodySetup {
  const { min, max } = boxOf(scene);
  return { shape: boxShape(min, max), skin: 0, step_height: 0, recover: 0 };
}

/** What the Compare tab asks about this scene. It lists no solids, since it is played on the scene's tiles. */
export function caseOf(scene: Scene): Case {
  const { subject, frames } = scene.compared;
  if (subject === "segments") {
    const [a0, a1, b0, b1] = scene.pair.flatMap((index) => scene.segments[index].map(pairOf));
    return { a0, a1, b0, b1 };
  }
  const [from, to] = [scene.from, scene.to].map((end) => pairOf(minus(end, scene.offset)));
  const move = { from, to, tile_size: pairOf(scene.tiles.tile_size) };
  return subject === "box" ? { ...move, box: boxOf(scene), frames } : move;
}

/** A case's numbers, apart from its solids, as text that is equal for equal cases. */
export function caseKey(given: Case): string {
  return JSON.stringify(given, ["from", "to", "tile_size", "box", "min", "max", "frames", "a0", "a1", "b0", "b1"]);
}

/** Whether the scene shows exactly this case, solids included. */
export function showsCase(scene: Scene, given: Case): boolean {
  if (caseKey(caseOf(scene)) !== caseKey(given)) return false;
  if ("a0" in given) return true;
  const listed = new Set(given.solids?.map(String));
  const solids = solidCells(scene.tiles, 2 ** 14);
  return (
    scene.tiles.outside === "empty" && solids.length === listed.size && solids.every((cell) => listed.has(String(cell)))
  );
}

/** Tiles that hold the solids and both ends, with a little room around them. */
function tilesFor({ from, to, tile_size, solids = [] }: TileCase): Tiles {
  const ends = [from, to].map((end) => end.map((x, axis) => Math.floor(x / tile_size[axis])));
  // The ends of a very long move would make the grid huge, and empty space needs no cells.
  const isVast = minus(ends[1], ends[0]).some((span) => Math.abs(span) > 1000);
  const cells = isVast ? [solids[0] ?? ends[0], ...solids] : [...solids, ...ends];
  const bound = (pick: (a: number, b: number) => number): Vec =>
    cells.reduce((best, cell) => best.map((k, axis) => pick(k, cell[axis])));
  const [low, high] = [minus(bound(Math.min), [1, 1]), plus(bound(Math.max), [2, 2])];
  if (minus(high, low).some((span) => span > 8192)) throw new RangeError("Its solids span more than 8,192 tiles.");
  return withCells({ ...emptyTiles(minus(high, low), low), tile_size }, solids, true);
}

/** The tiles that a case without solids of its own is played on. */
export type Ground = Pick<Scene, "tiles" | "level" | "offset" | "y_up" | "body">;

/** The change that makes a scene show a case. With `ground`, the case's own solids are not used. */
export function casePatch(given: Case, compared: Comparison, ground?: Ground): Partial<Scene> {
  const frames = "a0" in given ? compared.frames : given.frames;
  const view = { tab: "compare", compared: { ...compared, subject: subjectOfCase(given), frames } } as const;
  if ("a0" in given) {
    const segments = [[given.a0, given.a1] as const, [given.b0, given.b1] as const];
    return { ...view, segments, letters: "", pair: [0, 1] };
  }
  const { tiles, level, offset, y_up, body } = ground ?? {
    ...OPENING_SCENE,
    tiles: tilesFor(given),
    level: CASE_TILES,
    body: scaledBody(OPENING_SCENE.body, given.tile_size),
  };
  const box = given.box && { shape: boxShape(given.box.min, given.box.max), skin: 0, step_height: 0, recover: 0 };
  const [from, to] = [given.from, given.to].map((end) => plus(end, offset));
  return { ...view, tiles, level, offset, y_up, body: box ?? body, from, to };
}

/** Cases from a file, or pasted. */
export interface CaseList {
  cases: readonly Case[];
  /** The tiles for cases that list no solids. */
  level?: Tiles;
}
