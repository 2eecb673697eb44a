import { GridHandle } from "../wasm/core/pkg/core.js";
import { checkIntegers, checkObject, checkPoint, isList, zOf } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import type { GridOptions, Point } from "./types.js";

/**
 * What a query needs of a grid. Kept out of the published types, where it would bring in
 * wasm-bindgen's declarations and their need for the DOM.
 * @internal
 */
export interface GridState {
  handle: GridHandle;
  dimension: number;
}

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

function create(options: GridOptions): GridState {
  checkObject("options", options);
  const { size, tile_size = 1, cells } = options;
  const outside: unknown = options.outside ?? "empty";
  if (!isList(size) || (size.length !== 2 && size.length !== 3)) {
    throw new TypeError("`size` must be an array of 2 or 3 numbers");
  }
  const dimension = size.length;
  const first_cell = options.first_cell ?? new Float64Array(dimension);
  const tile = typeof tile_size === "number" ? new Float64Array(dimension).fill(tile_size) : tile_size;
  checkIntegers("size", size, dimension);
  checkPoint("tile_size", tile, dimension);
  checkIntegers("first_cell", first_cell, dimension);
  if (outside !== "empty" && outside !== "solid") throw new RangeError('`outside` must be "empty" or "solid"');
  // Anything longer than the limit is refused by its length alone.
  const tooMany = isList(cells) && cells.length > 2 ** 28;
  const packed = cells === undefined ? undefined : tooMany ? pack([]) : pack(cells);

  exchange();
  const [sizes, tiles, firsts] = [size, tile, first_cell].map((point) => Float64Array.from(point));
  const handle = new GridHandle(sizes, tiles, firsts, outside === "solid", packed?.bits, packed?.length ?? 0);
  return { handle, dimension };
}

let readState: (grid: unknown) => GridState | undefined;

/** A box of solid and empty cells, in 2D or 3D, at about one bit a cell. */
export class Grid {
  #state: GridState | undefined;

  static {
    readState = (grid) => (typeof grid === "object" && grid !== null && #state in grid ? grid.#state : undefined);
  }

  /** Unknown keys are ignored, so a layer from `read_level` can be passed as it is. */
  constructor(options: GridOptions) {
    this.#state = create(options);
  }

  /** Whether a cell, in the grid or beyond it, is solid. */
  is_solid(cell: Point): boolean {
    const { handle, dimension } = stateOf(this);
    checkIntegers("cell", cell, dimension);
    return handle.is_solid(cell[0], cell[1], zOf(cell));
  }

  /** Makes a cell of the grid solid or empty. A number counts as solid unless it is 0. */
  set_solid(cell: Point, solid: boolean | number): void {
    const { handle, dimension } = stateOf(this);
    checkIntegers("cell", cell, dimension);
    if (typeof solid !== "boolean" && !Number.isFinite(solid)) throw new TypeError("`solid` must be true or false");
    accepted(handle.set_solid(cell[0], cell[1], zOf(cell), Boolean(solid)));
  }

  /** Releases the grid's memory now. Optional: the garbage collector does it too. */
  free(): void {
    this.#state?.handle.free();
    this.#state = undefined;
  }
}

/** @internal */
export function stateOf(grid: Grid): GridState {
  const state = readState(grid);
  if (state) return state;
  throw new TypeError(grid instanceof Grid ? "`grid` has been freed" : "`grid` must be a Grid");
}
