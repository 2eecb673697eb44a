/** Where a world's cells lie: the options that all three constructors share. */

import { Lattice } from "../wasm/core/pkg/core.js";
import { integersOf, pointOf, tileSizeOf } from "./checks.js";
import { exchange } from "./exchange.js";

export interface Layout {
  /** Empty for a world without a size. */
  size: readonly number[];
  tile_size: readonly number[];
  offset: readonly number[];
  first_cell: readonly number[];
  outside: "empty" | "solid";
}

export const LAYOUT_KEYS = ["size", "tile_size", "offset", "first_cell", "outside"] as const;

/** A frozen copy of the options, each read once. */
export function readLayout(options: Partial<Record<keyof Layout, unknown>>, dimension: number): Layout {
  const { size, tile_size, offset, first_cell } = options;
  const outside = options.outside ?? "empty";
  if (outside !== "empty" && outside !== "solid") throw new RangeError('`outside` must be "empty" or "solid"');
  const frozen = (coordinates: number[]) => Object.freeze(coordinates.slice(0, dimension));
  const zeros = new Float64Array(dimension);
  return {
    size: size === undefined ? [] : frozen(integersOf("size", size, dimension)),
    tile_size: frozen(tileSizeOf(tile_size, dimension)),
    offset: frozen(pointOf("offset", offset ?? zeros, dimension)),
    first_cell: frozen(integersOf("first_cell", first_cell ?? zeros, dimension)),
    outside,
  };
}

/** The core's form of a layout. The constructor that it is given to frees it. @internal */
export function latticeOf({ size, tile_size, offset, first_cell, outside }: Layout): Lattice {
  // This throws if `init()` has not finished.
  exchange();
  const [sizes, tiles, shift, first] = [size, tile_size, offset, first_cell].map((point) => Float64Array.from(point));
  return new Lattice(sizes, tiles, shift, first, outside === "solid");
}
