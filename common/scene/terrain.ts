/** What a 2D level has besides full tiles: tiles with shapes, free walls, and the rules for moving among them. */

import type { Face } from "../../js/core.js";
import type { Vec } from "./vec.js";

/** A closed, solid polygon or a chain of lines. `docs/rules.md` says how they collide. */
export interface Wall {
  readonly kind: "polygon" | "line";
  readonly points: readonly Vec[];
  /** The way that the stopping side looks, if only one side stops anything. */
  readonly one_way?: Face;
  /** A bit for each layer that it is on. The default is `SOLID_LAYER`. */
  readonly layers?: number;
}

export const lineWall = (...points: Vec[]): Wall => ({ kind: "line", points });
export const polygonWall = (...points: Vec[]): Wall => ({ kind: "polygon", points });

/** What a shaped tile holds. `[0, 0]` and `[1, 1]` are the tile's corners. */
export interface TileKind {
  readonly name: string;
  readonly shapes: readonly Wall[];
}

export const [SOLID_LAYER, WATER_LAYER] = [1, 2];
/** The layers on which the level reader puts what a game senses. */
export const SENSED_LAYERS = { water: WATER_LAYER, ladder: 4, hazard: 8, sensor: 16 };
export type Sensed = keyof typeof SENSED_LAYERS;
export const MOST_WALLS = 100_000;
export const MOST_KINDS = 65_535;

/** The options of a 2D query, under the core's names. Among full tiles alone, only the last two mean anything. */
export interface TerrainRules {
  readonly mask: number;
  readonly drop: boolean;
  readonly max_slope: number;
  /** `null` is "not set": the option is left out, so that the core chooses. */
  readonly snap: number | null;
  /** No way is up, so no surface is a floor. */
  readonly top_down: boolean;
}

export const USUAL_RULES: TerrainRules = { mask: SOLID_LAYER, drop: false, max_slope: 50, snap: null, top_down: false };

export type PlainWall = ({ polygon: Vec[] } | { line: Vec[] }) & { one_way?: Face; layers?: number };

/** A wall as the core, scene files and the package's users write it. */
export function plainWall({ kind, points, one_way, layers }: Wall): PlainWall {
  const outline = kind === "polygon" ? { polygon: [...points] } : { line: [...points] };
  return { ...outline, ...(one_way && { one_way }), ...(layers !== undefined && { layers }) };
}

export function taggedWall(plain: PlainWall): Wall {
  const { one_way, layers } = plain;
  const outline: Wall =
    "polygon" in plain ? { kind: "polygon", points: plain.polygon } : { kind: "line", points: plain.line };
  return { ...outline, ...(one_way && { one_way }), ...(layers !== undefined && { layers }) };
}

/** Whether a query that does not say otherwise sees it. */
export const isOnSolidLayer = ({ layers = SOLID_LAYER }: Wall): boolean => (layers & SOLID_LAYER) !== 0;

/** What it is drawn as, besides any wall. A layer without a name of its own looks like water. */
export function sensedAs(wall: Wall): Sensed | undefined {
  const named = (["hazard", "ladder", "sensor"] as const).find((name) => (wall.layers ?? 0) & SENSED_LAYERS[name]);
  return named ?? (isOnSolidLayer(wall) ? undefined : "water");
}

export const hasSameShapes = (a: TileKind, b: TileKind): boolean =>
  JSON.stringify(a.shapes.map(plainWall)) === JSON.stringify(b.shapes.map(plainWall));

/** A full tile's value in a terrain. The kinds of shaped tile follow it. */
export const FULL_VALUE = 1;
export const valueOfKind = (index: number): number => FULL_VALUE + 1 + index;

/** The `tiles` option of a terrain with these kinds. */
export const tileTable = (kinds: readonly TileKind[]): Record<number, PlainWall[]> =>
  Object.fromEntries(kinds.map(({ shapes }, index) => [valueOfKind(index), shapes.map(plainWall)]));
