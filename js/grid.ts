import { GridHandle } from "../wasm/core/pkg/core.js";
import { checkObject, dimensionOf, integersOf, isList, tileSizeOf, warnOfMisspellings } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import { attachState, findState, State, stateOf } from "./state.js";
import type { GridOptions, PointLike } from "./types.js";

const LAYOUT = ["size", "tile_size", "first_cell", "outside"] as const;
type Layout = Pick<Grid, (typeof LAYOUT)[number]>;

/** Cells that are already packed, lowest bit first: the page's way around a byte for each. */
export class PackedCells {
  constructor(
    readonly bits: Uint32Array,
    readonly length: number,
  ) {}
  [index: number]: never;
}

function pack(cells: unknown): PackedCells {
  if (cells instanceof PackedCells) return cells;
  if (!isList(cells)) throw new TypeError("`cells` must be an array or a typed array");
  const bits = new Uint32Array(Math.ceil(cells.length / 32));
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index];
    if (typeof value !== "boolean" && (typeof value !== "number" || Number.isNaN(value))) {
      throw new TypeError(`\`cells[${index}]\` must be a number or a boolean`);
    }
    if (value) bits[index >>> 5] |= 1 << index;
  }
  return new PackedCells(bits, cells.length);
}

/** @internal */
export function readLayout(options: GridOptions<PointLike>): Layout {
  const { size, tile_size, first_cell } = options;
  const outside: unknown = options.outside ?? "empty";
  const dimension = dimensionOf("size", size);
  if (outside !== "empty" && outside !== "solid") throw new RangeError('`outside` must be "empty" or "solid"');
  const frozen = (coordinates: number[]) => Object.freeze(coordinates.slice(0, dimension));
  return {
    size: frozen(integersOf("size", size, dimension)),
    tile_size: frozen(tileSizeOf(tile_size, dimension)),
    first_cell: frozen(integersOf("first_cell", first_cell ?? new Float64Array(dimension), dimension)),
    outside,
  };
}

function createHandle({ size, tile_size, first_cell, outside }: Layout, cells: unknown): GridHandle {
  // Anything longer than the limit is refused by its length alone.
  const tooMany = isList(cells) && cells.length > 2 ** 28;
  const packed = cells === undefined ? undefined : tooMany ? pack([]) : pack(cells);
  // This throws if `init()` has not finished.
  exchange();
  const [sizes, tiles, firsts] = [size, tile_size, first_cell].map((point) => Float64Array.from(point));
  return new GridHandle(sizes, tiles, firsts, outside === "solid", packed?.bits, packed?.length ?? 0);
}

const layouts = new WeakMap<State, Layout>();

// Declared apart from the class, so that a subclass may have a field or a getter of the same name.
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export interface Grid {
  /** Cells on each axis. */
  readonly size: readonly number[];
  /** The size of one cell on each axis. */
  readonly tile_size: readonly number[];
  /** The lowest cell's index. */
  readonly first_cell: readonly number[];
  /** What every cell beyond the grid is. */
  readonly outside: "empty" | "solid";
}

/** A box of solid and empty cells, in 2D or 3D, at about one bit a cell. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export class Grid {
  static {
    for (const key of LAYOUT) {
      Object.defineProperty(this.prototype, key, {
        configurable: true,
        get(this: Grid) {
          return layouts.get(findState(this))?.[key];
        },
        // A program may keep a `size` of its own on its grid. That hides this one, and changes no cell.
        set(this: Grid, value: unknown) {
          Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }

  /** Unknown keys are ignored, so a layer from `read_level` can be passed as it is. */
  constructor(options: GridOptions<PointLike>) {
    checkObject("options", options);
    warnOfMisspellings(options, [...LAYOUT, "cells"]);
    const layout = readLayout(options);
    const state = new State(createHandle(layout, options.cells), layout.size.length);
    attachState(this, state);
    layouts.set(state, layout);
  }

  /** Whether a cell, in the grid or beyond it, is solid. */
  is_solid(cell: PointLike): boolean {
    const state = stateOf(this);
    const [x, y, z] = integersOf("cell", cell, state.dimension);
    return state.handle.is_solid(x, y, z);
  }

  /** Makes a cell of the grid solid or empty. A number counts as solid unless it is 0. */
  set_solid(cell: PointLike, solid: boolean | number): void {
    const state = stateOf(this);
    const [x, y, z] = integersOf("cell", cell, state.dimension);
    if (typeof solid !== "boolean" && !Number.isFinite(solid)) throw new TypeError("`solid` must be true or false");
    accepted(state.handle.set_solid(x, y, z, Boolean(solid)));
  }

  /** Releases the grid's memory now. Optional: the garbage collector does it too. */
  free(): void {
    findState(this).free();
  }
}
