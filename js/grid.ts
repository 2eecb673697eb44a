import { WorldHandle } from "../wasm/core/pkg/core.js";
import { checkObject, dimensionOf, integersOf, isList, refuseMisspellings } from "./checks.js";
import { accepted } from "./exchange.js";
import { latticeOf, type Layout, LAYOUT_KEYS, readLayout } from "./lattice.js";
import { attachState, findState, State, stateOf } from "./state.js";
import type { GridOptions, PointLike } from "./types.js";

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

function createHandle(layout: Layout, cells: unknown): WorldHandle {
  // Anything longer than the limit is refused by its length alone.
  const tooMany = isList(cells) && cells.length > 2 ** 28;
  const packed = cells === undefined ? undefined : tooMany ? pack([]) : pack(cells);
  return WorldHandle.grid(latticeOf(layout), packed?.bits, packed?.length ?? 0);
}

const layouts = new WeakMap<State, Layout>();

// Declared apart from the class, so that a subclass may have a field or a getter of the same name.
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export interface Grid {
  /** Cells on each axis. */
  readonly size: readonly number[];
  /** The size of one cell on each axis. */
  readonly tile_size: readonly number[];
  /** Where grid line 0 lies on each axis. */
  readonly offset: readonly number[];
  /** The lowest cell's index. */
  readonly first_cell: readonly number[];
  /** What every cell beyond the grid is. */
  readonly outside: "empty" | "solid";
}

/** A box of solid and empty cells, in 2D or 3D, at about one bit a cell. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export class Grid {
  static {
    for (const key of LAYOUT_KEYS) {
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

  /** Keys that are no option, nor a misspelling of one, are ignored, so a layer from `read_level` can be passed as it is. */
  constructor(options: GridOptions<PointLike>) {
    checkObject("options", options);
    refuseMisspellings("options", options, [...LAYOUT_KEYS, "cells"]);
    const { size, tile_size, offset, first_cell, outside } = options;
    const layout = readLayout({ size, tile_size, offset, first_cell, outside }, dimensionOf("size", size));
    const state = new State(createHandle(layout, options.cells), layout.size.length);
    attachState(this, state);
    layouts.set(state, layout);
  }

  /** Whether a cell, in the grid or beyond it, is solid. */
  is_solid(cell: PointLike): boolean {
    const state = stateOf(this);
    const [x, y, z] = integersOf("cell", cell, state.dimension);
    return state.handle.value_at(x, y, z) !== 0;
  }

  /** Makes a cell of the grid solid or empty. A number counts as solid unless it is 0. */
  set_solid(cell: PointLike, solid: boolean | number): void {
    const state = stateOf(this);
    const [x, y, z] = integersOf("cell", cell, state.dimension);
    if (typeof solid !== "boolean" && !Number.isFinite(solid)) throw new TypeError("`solid` must be true or false");
    accepted(state.handle.set_value(x, y, z, solid ? 1 : 0));
  }

  /** Releases the grid's memory now. Optional: the garbage collector does it too. */
  free(): void {
    findState(this).free();
  }
}
