import { reserve, WorldHandle } from "../wasm/core/pkg/core.js";
import { checkObject, dimensionOf, integersOf, isList, refuseMisspellings } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import { PackedCells } from "./grid.js";
import { latticeOf, LAYOUT_KEYS, readLayout } from "./lattice.js";
import { ShapePacker, valueOf } from "./shapes.js";
import { attachState, findState, State, stateOf } from "./state.js";
import type { TerrainOptions } from "./terrain-types.js";
import type { PointLike } from "./types.js";

/** Cells are copied this many at a time, because WebAssembly memory never shrinks. */
const PIECE = 8192;

function fill(handle: WorldHandle, cells: unknown, count: number): void {
  const bits = cells instanceof PackedCells ? cells.bits : undefined;
  if (!(cells instanceof PackedCells || isList(cells)))
    throw new TypeError("`cells` must be an array or a typed array");
  if (cells.length !== count)
    throw new RangeError(`\`cells\` must have ${count} entries, one for each cell of \`size\``);
  const piece = new Uint32Array(Math.min(PIECE, count));
  for (let start = 0; start < count; start += PIECE) {
    const length = Math.min(PIECE, count - start);
    for (let offset = 0, index = start; offset < length; offset++, index++) {
      const value: unknown = bits ? (bits[index >>> 5] >>> index) & 1 : cells[index];
      piece[offset] = typeof value === "number" && value === value >>> 0 ? value : valueOf(`cells[${index}]`, value);
    }
    accepted(handle.fill(start, piece.subarray(0, length)));
  }
}

/** A 2D level: tiles whose values have shapes, and free polygons and lines. Every query takes it in place of a `Grid`. */
export class Terrain {
  /** Cells on each axis, or `null` without tiles. */
  readonly size: readonly number[] | null;
  /** The size of one cell on each axis. */
  readonly tile_size: readonly number[];
  /** Where grid line 0 lies, and what free shapes count from. */
  readonly offset: readonly number[];
  /** The lowest cell's index. */
  readonly first_cell: readonly number[];
  /** What every cell beyond the grid is. */
  readonly outside: "empty" | "solid";

  /** Unknown keys are ignored, so the result of `read_terrain` can be passed as it is. */
  constructor(options: TerrainOptions<PointLike>) {
    checkObject("options", options);
    refuseMisspellings("options", options, [...LAYOUT_KEYS, "cells", "tiles", "shapes"]);
    const { tile_size, offset, first_cell, outside, cells } = options;
    const size = options.size ?? undefined;
    if (size && dimensionOf("size", size) !== 2)
      throw new RangeError("`size` must have 2 numbers, because a terrain is 2D");
    const layout = readLayout({ size, tile_size, offset, first_cell, outside }, 2);
    this.size = size ? layout.size : null;
    ({ tile_size: this.tile_size, offset: this.offset, first_cell: this.first_cell, outside: this.outside } = layout);
    if (!size && cells !== undefined) throw new RangeError("`cells` and a solid `outside` need a `size`");

    const packer = new ShapePacker();
    const [tiles, shapes] = [packer.tiles(options.tiles), packer.shapes(options.shapes)];
    // This throws if `init()` has not finished.
    exchange();
    reserve(packer.bytes);
    const handle = WorldHandle.terrain(latticeOf(layout), tiles, shapes);
    try {
      if (cells !== undefined) fill(handle, cells, layout.size[0] * layout.size[1]);
    } catch (error) {
      handle.free();
      throw error;
    }
    attachState(this, new State(handle, 2, true));
  }

  /** A cell's value, which is 0 beyond the grid. */
  value_at(cell: PointLike): number {
    const [x, y] = integersOf("cell", cell, 2);
    return stateOf(this).handle.value_at(x, y, 0);
  }

  /** Changes the value of a cell of the grid. */
  set_value(cell: PointLike, value: number): void {
    const [x, y] = integersOf("cell", cell, 2);
    accepted(stateOf(this).handle.set_value(x, y, 0, valueOf("value", value)));
  }

  /** Releases the terrain's memory now. Optional: the garbage collector does it too. */
  free(): void {
    findState(this).free();
  }
}
