import { reserve, WorldHandle } from "../wasm/core/pkg/core.js";
import { checkObject, dimensionOf, integersOf, isList, refuseMisspellings, valueOf } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import { PackedCells } from "./grid.js";
import { latticeOf, LAYOUT_KEYS, readLayout } from "./lattice.js";
import { ShapePacker } from "./shapes.js";
import { attachState, findState, State, stateOf } from "./state.js";
import type { BoxShape, Shape, TerrainOptions, TerrainViewOptions } from "./terrain-types.js";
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

type OwnOptions = TerrainOptions<PointLike, Shape<PointLike> | BoxShape<PointLike>>;

/** Where the type checker learns a terrain's dimension from. */
interface DimensionHints<D> {
  dimension?: D | undefined;
  size?: (readonly [number, ...number[]] & { length: D }) | PointLike | undefined;
}

/** What only a terrain that holds its own cells has. */
const OWN_KEYS = ["size", "first_cell", "outside", "cells", "shapes"] as const;

/** The dimension that `size` and `dimension` agree on. Without either it is 2. */
function dimensionFrom(size: unknown, dimension: unknown, isView: boolean): 2 | 3 {
  const ofSize = size === undefined ? undefined : (dimensionOf("size", size) as 2 | 3);
  if (dimension === undefined && !isView) return ofSize ?? 2;
  if (dimension !== 2 && dimension !== 3) {
    throw new (typeof dimension === "number" ? RangeError : TypeError)("`dimension` must be 2 or 3");
  }
  if (!isView && dimension !== (ofSize ?? 2))
    throw new RangeError(`\`size\` must have ${dimension} numbers, as \`dimension\` says`);
  return dimension;
}

/**
 * A level whose tile values have shapes: polygons and lines in 2D, where they may also stand free, and boxes in 3D.
 * With `value_at`, the cells are your own. Every query takes it in place of a `Grid`.
 */
export class Terrain<D extends 2 | 3 = 2 | 3> {
  readonly dimension: D;
  /** Cells on each axis, or `null` without tiles or with `value_at`. */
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
  constructor(options: (OwnOptions | TerrainViewOptions) & DimensionHints<D>) {
    checkObject("options", options);
    refuseMisspellings("options", options, [...LAYOUT_KEYS, "cells", "tiles", "shapes", "dimension", "value_at"]);
    const given = options as OwnOptions & { dimension?: unknown; value_at?: unknown };
    const { tile_size, offset, first_cell, outside, cells, value_at } = given;
    const [size, isView] = [given.size ?? undefined, value_at !== undefined];
    if (isView && typeof value_at !== "function") throw new TypeError("`value_at` must be a function of x, y and z");
    const stray = isView && OWN_KEYS.find((key) => given[key] !== undefined);
    if (stray) throw new TypeError(`\`${stray}\` does not go with \`value_at\`, which gives every cell`);
    const dimension = (this.dimension = dimensionFrom(size, given.dimension, isView) as D);
    const layout = readLayout({ size, tile_size, offset, first_cell, outside }, dimension);
    this.size = size ? layout.size : null;
    ({ tile_size: this.tile_size, offset: this.offset, first_cell: this.first_cell, outside: this.outside } = layout);
    if (!size && cells !== undefined) throw new RangeError("`cells` and a solid `outside` need a `size`");

    const packer = new ShapePacker(dimension);
    const [tiles, shapes] = [packer.tiles(given.tiles), packer.shapes(given.shapes)];
    // This throws if `init()` has not finished.
    exchange();
    reserve(packer.bytes);
    if (isView) {
      const ask = (value_at as TerrainViewOptions["value_at"]).bind(options);
      attachState(this, new State(WorldHandle.terrain_view(latticeOf(layout), tiles), dimension, true, ask));
      return;
    }
    const handle = WorldHandle.terrain(latticeOf(layout), tiles, shapes);
    try {
      if (cells !== undefined)
        fill(
          handle,
          cells,
          layout.size.reduce((count, side) => count * side),
        );
    } catch (error) {
      handle.free();
      throw error;
    }
    attachState(this, new State(handle, dimension, true));
  }

  /** A cell's value, which is 0 beyond the grid. */
  value_at(cell: PointLike): number {
    const [[x, y, z], state] = [integersOf("cell", cell, this.dimension), stateOf(this)];
    return state.is_solid ? valueOf("value_at", state.is_solid(x, y, z) ?? 0) : state.handle.value_at(x, y, z);
  }

  /** Changes the value of a cell of the grid. */
  set_value(cell: PointLike, value: number): void {
    const [[x, y, z], state] = [integersOf("cell", cell, this.dimension), stateOf(this)];
    if (state.is_solid) throw new TypeError("a terrain with `value_at` holds no cells: change your own world");
    accepted(state.handle.set_value(x, y, z, valueOf("value", value)));
  }

  /** Releases the terrain's memory now. Optional: the garbage collector does it too. */
  free(): void {
    findState(this).free();
  }
}
