import { TerrainHandle } from "../../wasm/core/pkg/core.js";
import { checkObject, integersOf, isList, warnOfMisspellings } from "../checks.js";
import { accepted, exchange } from "../exchange.js";
import { PackedCells, readLayout } from "../grid.js";
import { attachState, findState, stateOf, TerrainState } from "../state.js";
import type { PointLike } from "../types.js";
import { ShapePacker, valueOf } from "./shapes.js";
import type { TerrainOptions } from "./types.js";

/** Cells are copied this many at a time, because WebAssembly memory never shrinks. */
const PIECE = 8192;

function fill(handle: TerrainHandle, cells: unknown, count: number): void {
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

/** @internal */
export function terrainStateOf(terrain: object): TerrainState {
  const state = stateOf(terrain);
  if (!(state instanceof TerrainState)) throw new TypeError("`terrain` must be a Terrain");
  return state;
}

/** A 2D level: tiles whose values have shapes, and free polygons and lines. Every query takes it in place of a `Grid`. */
export class Terrain {
  /** Cells on each axis, or `null` without tiles. */
  readonly size: readonly number[] | null;
  /** The size of one cell on each axis. */
  readonly tile_size: readonly number[];
  /** The lowest cell's index. */
  readonly first_cell: readonly number[];
  /** What every cell beyond the grid is. */
  readonly outside: "empty" | "solid";

  /** Unknown keys are ignored, so the result of `read_terrain` can be passed as it is. */
  constructor(options: TerrainOptions<PointLike>) {
    checkObject("options", options);
    warnOfMisspellings(options, ["size", "tile_size", "first_cell", "outside", "cells", "tiles", "shapes"]);
    const { size, tile_size, first_cell, outside, cells } = options;
    const layout = readLayout({ size: size ?? [1, 1], tile_size, first_cell, outside });
    if (layout.size.length !== 2) throw new RangeError("`size` must have 2 numbers, because a terrain is 2D");
    this.size = size ? layout.size : null;
    ({ tile_size: this.tile_size, first_cell: this.first_cell, outside: this.outside } = layout);
    if (!size && cells !== undefined) throw new RangeError("`cells` and a solid `outside` need a `size`");

    const packer = new ShapePacker();
    const [tiles, shapes] = [packer.tiles(options.tiles), packer.shapes(options.shapes)];
    // This throws if `init()` has not finished.
    exchange();
    const numbers = new Float64Array(size ? [...layout.size, ...layout.tile_size, ...layout.first_cell] : []);
    const handle = new TerrainHandle(numbers, layout.outside === "solid", tiles, shapes);
    try {
      if (cells !== undefined) fill(handle, cells, layout.size[0] * layout.size[1]);
    } catch (error) {
      handle.free();
      throw error;
    }
    attachState(this, new TerrainState(handle, 2));
  }

  /** A cell's value, which is 0 beyond the grid. */
  value_at(cell: PointLike): number {
    const [x, y] = integersOf("cell", cell, 2);
    return terrainStateOf(this).handle.value_at(x, y);
  }

  /** Changes the value of a cell of the grid. */
  set_value(cell: PointLike, value: number): void {
    const [x, y] = integersOf("cell", cell, 2);
    accepted(terrainStateOf(this).handle.set_value(x, y, valueOf("value", value)));
  }

  /** Releases the terrain's memory now. Optional: the garbage collector does it too. */
  free(): void {
    findState(this).free();
  }
}
