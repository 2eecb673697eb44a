/** A grid in a scene file: rows that can be read and edited, or packed bits when it is large. */

import * as v from "valibot";
import { cellsKey, packedBytes, rowsOf, tilesFromBytes } from "../scene/cells.js";
import { cellCount, MOST_CELLS, type Tiles, tilesWhere } from "../scene/tiles.js";
import type { Vec } from "../scene/vec.js";
import { unpack } from "./bytes.js";
import type { Json } from "./json.js";
import { packAside } from "./pack-aside.js";
import { hasKey, integer, list, number, object, oneOf, parse, refuse, text } from "./schema.js";

const MOST_DRAWN_CELLS = 2 ** 14;
export const FARTHEST_LINE = 2 ** 30;

/** Packing takes a while and cannot be awaited as the page closes, so its result is kept. */
const packings = new WeakMap<object, { cells: number; text: string }>();

function packingOf(tiles: Tiles): string | undefined {
  const packing = packings.get(cellsKey(tiles));
  return packing?.cells === cellCount(tiles.size) ? packing.text : undefined;
}

const isDrawn = ({ size }: Tiles): boolean => cellCount(size) <= MOST_DRAWN_CELLS;
const byteCount = (size: Vec): number => Math.ceil(cellCount(size) / 8);

export const isWritable = (tiles: Tiles): boolean => isDrawn(tiles) || packingOf(tiles) !== undefined;

/** Must have finished before `writeGrid`. */
export async function makeWritable(tiles: Tiles): Promise<void> {
  if (isWritable(tiles)) return;
  const text = await packAside(packedBytes(tiles));
  packings.set(cellsKey(tiles), { cells: cellCount(tiles.size), text });
}

export function writeGrid(tiles: Tiles): Json {
  const { size, first_cell, tile_size, outside } = tiles;
  const shape = { size, first_cell, tile_size, outside };
  if (isDrawn(tiles)) return { ...shape, rows: rowsOf(tiles) };
  const packed = packingOf(tiles);
  if (packed === undefined) throw new Error("The tiles are not packed yet.");
  return { ...shape, packed };
}

export function gridSchema(dimension: number) {
  const frame = {
    size: v.pipe(
      list(integer(1, MOST_CELLS), dimension),
      v.check((size) => cellCount(size) <= MOST_CELLS, "is past the limit of 2^26 cells"),
    ),
    first_cell: list(integer(-FARTHEST_LINE, FARTHEST_LINE), dimension),
    tile_size: list(number(1e-6, 1e6), dimension),
    outside: oneOf(["empty", "solid"]),
  };
  const packed = object({ ...frame, packed: text(2 ** 24) });
  const drawn = object({ ...frame, rows: v.unknown() });
  return v.lazy((grid) => (hasKey(grid, "packed") ? packed : drawn));
}

export function rowSchema(width: number): v.GenericSchema<string> {
  const schema = v.pipe(v.string(), v.length(width), v.regex(/^[#.]+$/));
  return v.message(schema, `must be ${width} characters, each "#" or "."`);
}

function readRows(rows: unknown, size: Vec, path: string): Tiles {
  const marks = parse(list(rowSchema(size[0]), cellCount(size) / size[0]), rows, path).join("");
  return tilesWhere(size, (index) => marks[index] === "#");
}

async function readPacked(packed: string, size: Vec, path: string): Promise<Tiles> {
  const cells = cellCount(size);
  const bytes = await unpack(packed, byteCount(size));
  const spareBits = cells % 8 === 0 ? 0 : (bytes?.at(-1) ?? 0) >> (cells % 8);
  if (bytes?.length !== byteCount(size) || spareBits !== 0) refuse(path, `is damaged, or does not hold ${cells} cells`);
  const tiles = tilesFromBytes(size, bytes);
  packings.set(cellsKey(tiles), { cells, text: packed });
  return tiles;
}

export async function readGrid(grid: v.InferOutput<ReturnType<typeof gridSchema>>, path: string): Promise<Tiles> {
  const { size, first_cell, tile_size, outside } = grid;
  for (const [axis, first] of first_cell.entries()) {
    parse(integer(-FARTHEST_LINE, FARTHEST_LINE - size[axis]), first, `${path}.first_cell[${axis}]`);
  }
  const cells =
    "packed" in grid
      ? await readPacked(grid.packed, size, `${path}.packed`)
      : readRows(grid.rows, size, `${path}.rows`);
  return { ...cells, first_cell, tile_size, outside };
}
