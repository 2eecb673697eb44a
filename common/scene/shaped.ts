/** Which cells hold which kind of shaped tile. They are held in squares, so that an edit copies only the squares that it touches. */

import { hasSameShapes, MOST_KINDS, type TileKind } from "./terrain.js";
import type { Vec } from "./vec.js";

const SIDE = 32;
/** Squares are numbered by rows of this many, from the lowest cell that a grid can have. */
const SQUARES_ACROSS = 2 ** 26;
const FIRST_SQUARE = -(2 ** 25);

export interface ShapedCells {
  readonly kinds: readonly TileKind[];
  /** In each square, x fastest: 0, or 1 more than an index of `kinds`. Never changed once it is in a scene. */
  readonly squares: ReadonlyMap<number, Uint16Array>;
}

/** Cells side by side that hold one kind: the x and y of the first, and their number. */
export type Run = readonly [number, number, number];

type Visit = (x: number, y: number, kind: number) => void;

const squareOf = (x: number, y: number): number =>
  (Math.floor(y / SIDE) - FIRST_SQUARE) * SQUARES_ACROSS + Math.floor(x / SIDE) - FIRST_SQUARE;
const placeOf = (x: number, y: number): number => (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
const cornerOf = (square: number): Vec =>
  [square % SQUARES_ACROSS, Math.floor(square / SQUARES_ACROSS)].map((k) => (k + FIRST_SQUARE) * SIDE);

export function kindAt(shaped: ShapedCells | undefined, [x, y]: Vec): TileKind | undefined {
  const held = shaped?.squares.get(squareOf(x, y))?.[placeOf(x, y)];
  return held ? shaped?.kinds[held - 1] : undefined;
}

/** Calls `visit` with each shaped cell and its index in `kinds`; with bounds, only from `low` up to before `end`. */
export function forEachShaped(
  shaped: ShapedCells | undefined,
  visit: Visit,
  low: Vec = [-Infinity, -Infinity],
  end: Vec = [Infinity, Infinity],
): void {
  shaped?.squares.forEach((cells, square) => {
    const [left, top] = cornerOf(square);
    if (left >= end[0] || top >= end[1] || left + SIDE <= low[0] || top + SIDE <= low[1]) return;
    for (let y = Math.max(top, low[1]); y < Math.min(top + SIDE, end[1]); y++) {
      for (let x = Math.max(left, low[0]); x < Math.min(left + SIDE, end[0]); x++) {
        const held = cells[placeOf(x, y)];
        if (held) visit(x, y, held - 1);
      }
    }
  });
}

/** Calls `visit` with each cell that differs, and its index in `after.kinds`, or -1 if it has none now. */
export function forEachChanged(before: ShapedCells | undefined, after: ShapedCells | undefined, visit: Visit): void {
  if (before === after) return;
  for (const square of new Set([...(before?.squares.keys() ?? []), ...(after?.squares.keys() ?? [])])) {
    const [was, now] = [before?.squares.get(square), after?.squares.get(square)];
    if (was === now) continue;
    const [left, top] = cornerOf(square);
    for (let place = 0; place < SIDE * SIDE; place++) {
      const held = now?.[place] ?? 0;
      if (held !== (was?.[place] ?? 0)) visit(left + (place % SIDE), top + Math.floor(place / SIDE), held - 1);
    }
  }
}

/** Makes new `ShapedCells` from earlier ones, which stay as they are. */
export class ShapedCellsBuilder {
  #kinds: readonly TileKind[];
  readonly #squares: Map<number, Uint16Array>;
  readonly #copied = new Set<number>();

  constructor(
    readonly base?: ShapedCells,
    kinds = base?.kinds ?? [],
  ) {
    this.#kinds = kinds;
    this.#squares = new Map(base?.squares);
  }

  /** The index of a kind with these shapes, which is added if there is none. */
  indexOf(kind: TileKind): number {
    const known = this.#kinds.findIndex((other) => hasSameShapes(other, kind));
    if (known >= 0) return known;
    if (this.#kinds.length >= MOST_KINDS) throw new RangeError("A scene holds at most 65,535 kinds of tile.");
    this.#kinds = [...this.#kinds, kind];
    return this.#kinds.length - 1;
  }

  /** `kind` is an index of the kinds, or -1 for none. */
  set(x: number, y: number, kind: number): void {
    const [square, place] = [squareOf(x, y), placeOf(x, y)];
    let cells = this.#squares.get(square);
    if ((cells?.[place] ?? 0) === kind + 1) return;
    if (!cells || !this.#copied.has(square)) {
      this.#squares.set(square, (cells = cells?.slice() ?? new Uint16Array(SIDE * SIDE)));
      this.#copied.add(square);
    }
    cells[place] = kind + 1;
  }

  /** The base itself if no cell changed, and `undefined` if no cell is shaped. */
  build(): ShapedCells | undefined {
    if (this.#copied.size === 0) return this.base;
    for (const square of this.#copied) if (!this.#squares.get(square)?.some(Boolean)) this.#squares.delete(square);
    return this.#squares.size > 0 ? { kinds: this.#kinds, squares: this.#squares } : undefined;
  }
}

/** Each kind that is in use, with its cells. */
export function runsOf(shaped: ShapedCells | undefined): { kind: TileKind; runs: Run[] }[] {
  const byKind = shaped?.kinds.map((kind) => ({ kind, runs: [] as [number, number, number][] })) ?? [];
  forEachShaped(shaped, (x, y, kind) => {
    const { runs } = byKind[kind];
    const last = runs.at(-1);
    if (last?.[1] === y && last[0] + last[2] === x) last[2]++;
    else runs.push([x, y, 1]);
  });
  return byKind.filter(({ runs }) => runs.length > 0);
}
