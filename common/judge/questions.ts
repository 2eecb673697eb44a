/** What is asked of a collision routine, and what comes back. These are the JSON forms of the types in `check/`. */

import type { Vec } from "../scene/vec.js";

export type Pair = readonly [number, number];

/** From x, y, x, y. */
export const pairs = (numbers: readonly number[]): Pair[] =>
  Array.from({ length: numbers.length >> 1 }, (_, index) => [numbers[2 * index], numbers[2 * index + 1]]);

/** A floor's height above its cell's bottom at each side, from 0 to 1 of a tile. */
export interface Heights {
  readonly left: number;
  readonly right: number;
}

export interface Slope extends Heights {
  readonly cell: Vec;
}

/** A list is there, if only empty, when the routine knows that kind of tile. */
export interface Shapes {
  readonly platforms?: readonly Vec[];
  readonly slopes?: readonly Slope[];
}

/** In 2D y points down, and in 3D up. */
export interface TileCase extends Shapes {
  readonly from: Vec;
  readonly to: Vec;
  readonly tile_size: Vec;
  /** Offsets from the position. Without it, a point moves. */
  readonly box?: { readonly min: Vec; readonly max: Vec };
  /** Makes it a run: the move is repeated from wherever the routine left the box, and the last frame turns back. */
  readonly frames?: number;
  /** Without these, the case is played on the scene's tiles. */
  readonly solids?: readonly Vec[];
}

export type Case = TileCase | Readonly<Record<"a0" | "a1" | "b0" | "b1", Vec>>;

export const MOST_FRAMES = 100;

export type Query = "point" | "box" | "segments";
export type Precision = "f32" | "f64";

/** What a user can say that their routine assumes, and the queries that each applies to. */
export const ASSUMPTIONS = {
  "short-moves": { title: "Moves are under a tile", queries: ["point", "box"] },
  "whole-pixels": { title: "Coordinates are whole pixels", queries: ["point", "box", "segments"] },
  "small-box": { title: "The box is under a tile", queries: ["box"] },
  "no-negatives": { title: "No coordinate is negative", queries: ["point", "box", "segments"] },
  "walled-map": { title: "Walls surround the map", queries: ["point", "box"] },
  "cell-to-cell": { title: "Moves go from tile centre to tile centre", queries: ["point", "box"] },
} satisfies Record<string, { title: string; queries: Query[] }>;

export type Assumption = keyof typeof ASSUMPTIONS;

export const ALL_ASSUMPTIONS = Object.keys(ASSUMPTIONS) as Assumption[];

export const assumptionsFor = (query: Query): Assumption[] =>
  ALL_ASSUMPTIONS.filter((name) => ASSUMPTIONS[name].queries.some((applies) => applies === query));

/** What a user can say that their routine copes with. Each adds to the cases. */
export const FEATURES = {
  "one-way": { title: "One-way platforms", noun: "one-way platforms" },
  slopes: { title: "Slopes", noun: "slopes" },
  feet: { title: "It stands on slopes by the middle of its feet", noun: "standing on slopes by the feet" },
  "uneven-tiles": { title: "Tiles that are not square", noun: "tiles that are not square" },
};

export type Feature = keyof typeof FEATURES;

export const ALL_FEATURES = Object.keys(FEATURES) as Feature[];

export function featuresFor(query: Query, dimension = 2): Feature[] {
  if (query === "segments") return [];
  return query === "box" && dimension === 2 ? ALL_FEATURES : ["uneven-tiles"];
}

export const FAILURES = ["hangs", "throws", "crashes", "not_a_number", "malformed"] as const;

export interface Reply {
  /** The object that the routine returned or printed, such as `{ hit: false }`. */
  answer?: Record<string, unknown>;
  /** What happened in place of an answer. */
  failure?: (typeof FAILURES)[number];
  /** The details of that, as the end of a sentence. */
  note?: string;
  /** The line of the source that threw. */
  line?: number;
  /** Whether the routine had to be stopped, so that the questions after this one went unasked. */
  stopped?: boolean;
  /** Whatever else a program printed meanwhile. */
  output?: string[];
}

/** What a program that ran elsewhere said to one case. It is shown for as long as the scene is that case. */
export interface Recording {
  readonly case: Case;
  readonly precision: Precision;
  readonly replies: readonly Reply[];
}

/** A point among tiles, a box among tiles, or two segments. */
export type Subject = "grid" | "box" | "segments";

/** What the Compare tab shows. The user's own routine is never part of it. */
export interface Comparison {
  readonly subject: Subject;
  /** The ids of the built-in routines in the picture. */
  readonly routines: readonly string[];
  /** How many frames a box runs for, if more than one. */
  readonly frames?: number;
  readonly assumes?: readonly Assumption[];
  readonly features?: readonly Feature[];
  readonly recorded?: Recording;
}
