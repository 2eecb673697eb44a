/** The cases that are put to a collision routine, and the scenes that show them. `check/` makes and judges them. */

import { formatWhole } from "../numerals.js";
import { solidCells } from "../scene/cells.js";
import { OPENING_SCENE } from "../scene/opening.js";
import { scaledBody } from "../scene/scaling.js";
import type { BodySetup, Scene } from "../scene/scene.js";
import { boxAroundShape, boxShape } from "../scene/shape.js";
import { emptyTiles, type Tiles, withCells, withoutTerrain } from "../scene/tiles.js";
import { boundsOf, minus, plus, type Vec } from "../scene/vec.js";
import {
  ALL_FEATURES,
  type Case,
  type Comparison,
  type Feature,
  featuresFor,
  type Query,
  type Shapes,
  type Subject,
  type TileCase,
} from "./questions.js";
import { shapesIn, withShapes } from "./shapes.js";

export const QUERIES: Record<Subject, Query> = { grid: "point", box: "box", segments: "segments" };

export const subjectOfCase = (given: Case): Subject => ("a0" in given ? "segments" : given.box ? "box" : "grid");

/** Takes the place of a level's name in a scene whose tiles are those of a case. */
export const CASE_TILES = "A test case";

/** In tiles. Past this, a fault cannot be seen in a view of the whole path. */
const LONG_PATH = 48;

export const isLong = (from: Vec, to: Vec, tile: Vec): boolean =>
  minus(to, from).some((d, axis) => Math.abs(d) > LONG_PATH * tile[axis]);

/** The box that movers are given: the scene's, or the one around its points. */
function boxOf({ body, tiles }: Scene): { min: Vec; max: Vec } {
  const [min, max] = boxAroundShape(body.shape, tiles.tile_size);
  return { min, max };
}

/** Movers are given no skin or step height, so the body whose exact move is shown beside theirs has none. */
const bareBody = ({ min, max }: { min: Vec; max: Vec }): BodySetup => ({
  shape: boxShape(min, max),
  skin: 0,
  step_height: 0,
  recover: 0,
});
export const comparedBody = (scene: Scene): BodySetup => bareBody(boxOf(scene));

/** Those of the ticked features that apply to the subject. */
export const featuresOf = ({ subject, features = [] }: Comparison): Feature[] =>
  featuresFor(QUERIES[subject]).filter((name) => features.includes(name));

/** The platforms and slopes that a box may come near, however they turn it. */
function shapesNear({ tiles, from, to, offset, compared, y_up }: Scene, box: NonNullable<TileCase["box"]>): Shapes {
  const MOST_TILES = 200;
  const travel = 2 * (compared.frames ?? 1) * Math.max(...minus(to, from).map(Math.abs));
  const cellAt = (corner: Vec, way: number): Vec =>
    minus(plus(from, corner), offset).map((x, axis) => {
      const size = tiles.tile_size[axis];
      return Math.floor(x / size + way * (Math.min(travel / size, MOST_TILES) + 3));
    });
  // Routines have y down, so the shapes of a scene with y up would be upside down to them.
  return shapesIn(y_up ? withoutTerrain(tiles) : tiles, featuresOf(compared), cellAt(box.min, -1), cellAt(box.max, 1));
}

/** What the Compare tab asks about this scene, in its coordinates. The solids are the scene's, and are not listed. */
export function caseOf(scene: Scene): Case {
  const { subject, frames } = scene.compared;
  if (subject === "segments") {
    const [a0, a1, b0, b1] = scene.pair.flatMap((index) => scene.segments[index]);
    return { a0, a1, b0, b1 };
  }
  const [move, box] = [{ from: scene.from, to: scene.to, tile_size: scene.tiles.tile_size }, boxOf(scene)];
  return subject === "box" ? { ...move, box, frames, ...shapesNear(scene, box) } : move;
}

/** A case's numbers, apart from its tiles, as text that is equal for equal cases. */
export function caseKey(given: Case): string {
  return JSON.stringify(given, ["from", "to", "tile_size", "box", "min", "max", "frames", "a0", "a1", "b0", "b1"]);
}

/** Whether the scene shows exactly this case, tiles included. */
export function showsCase(scene: Scene, given: Case): boolean {
  if (caseKey(caseOf(scene)) !== caseKey(given)) return false;
  if ("a0" in given) return true;
  const contents = ({ solids = [], platforms = [], slopes = [] }: Partial<TileCase>): string =>
    JSON.stringify(
      [solids, platforms, slopes.map(({ cell, left, right }) => [cell, left, right])].map((list) =>
        [...new Set(list.map(String))].sort(),
      ),
    );
  const shown = { solids: solidCells(scene.tiles, 2 ** 14), ...shapesIn(scene.tiles, featuresOf(scene.compared)) };
  return scene.tiles.outside === "empty" && scene.offset.every((x) => x === 0) && contents(shown) === contents(given);
}

/** Tiles that hold the listed ones and both ends, with a little room around them. */
function tilesFor(given: TileCase): Tiles {
  const { from, to, tile_size, solids = [], platforms = [], slopes = [] } = given;
  const listed = [...solids, ...platforms, ...slopes.map(({ cell }) => cell)];
  const ends = [from, to].map((end) => end.map((x, axis) => Math.floor(x / tile_size[axis])));
  // The ends of a very long move would make the grid huge, and empty space needs no cells.
  const isVast = minus(ends[1], ends[0]).some((span) => Math.abs(span) > (from.length === 2 ? 1000 : 100));
  const [first, last] = boundsOf(isVast ? [listed[0] ?? ends[0], ...listed] : [...listed, ...ends]);
  const [low, size] = [first.map((k) => k - 1), minus(last, first).map((span) => span + 3)];
  const most = from.length === 2 ? 8192 : 400;
  if (size.some((span) => span > most)) throw new RangeError(`Its tiles span more than ${formatWhole(most)}.`);
  return withShapes(withCells({ ...emptyTiles(size, low), tile_size }, solids, true), given);
}

const bodyOf = ({ box }: TileCase): BodySetup | undefined => box && bareBody(box);

/** A case's own lists say whether its routine knows platforms and slopes. */
function featuresIn({ platforms, slopes }: TileCase, { features = [] }: Comparison): Feature[] {
  const has = {
    "one-way": platforms,
    slopes,
    feet: slopes && features.includes("feet"),
    "uneven-tiles": features.includes("uneven-tiles"),
  };
  return ALL_FEATURES.filter((name) => has[name]);
}

/** The tiles that a case without solids of its own is played on. */
export type Ground = Pick<Scene, "tiles" | "level" | "offset" | "y_up" | "body">;

/** The change that makes a scene show a case. With `ground`, the case's own solids are not used. */
export function casePatch(given: Case, compared: Comparison, ground?: Ground): Partial<Scene> {
  if ("from" in given && given.from.length === 3) {
    const voxels = { tiles: tilesFor(given), from: given.from, to: given.to, body: bodyOf(given) ?? null };
    return { tab: "3d", compared, voxels, replaying: false };
  }
  const frames = "a0" in given ? compared.frames : given.frames;
  const features = "box" in given && given.box && !ground ? featuresIn(given, compared) : compared.features;
  const view = { tab: "compare", compared: { ...compared, subject: subjectOfCase(given), frames, features } } as const;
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
  const [from, to] = [given.from, given.to].map((end) => plus(end, offset));
  return { ...view, tiles, level, offset, y_up, body: bodyOf(given) ?? body, from, to };
}

/** Cases from a file, or pasted. */
export interface CaseList {
  cases: readonly Case[];
  /** The tiles for cases that list no solids. */
  level?: Tiles;
  /** For each case, what a report or a file says of the routine: its features, and its answers. */
  compared?: readonly Partial<Comparison>[];
}
