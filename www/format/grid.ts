/** A grid in a scene file: rows that can be read and edited, or packed bits when it is large. */

import { cellsKey, packedBytes, rowsOf, tilesFromBytes } from "../model/cells.js";
import { cellCount, MOST_CELLS, type Tiles, tilesWhere } from "../model/tiles.js";
import type { Vec } from "../model/vec.js";
import { unpack } from "./bytes.js";
import type { Field, Json } from "./json.js";
import { packAside } from "./pack-aside.js";

const MOST_DRAWN_CELLS = 2 ** 14;
const FARTHEST_LINE = 2 ** 30;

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

function readRows(field: Field, size: Vec): Tiles {
  const rows = field.items(cellCount(size) / size[0]).map((row) => {
    const { value } = row;
    if (typeof value === "string" && value.length === size[0] && !/[^#.]/.test(value)) return value;
    return row.refuse(`must be ${size[0]} characters, each "#" or "."`);
  });
  const marks = rows.join("");
  return tilesWhere(size, (index) => marks[index] === "#");
}

async function readPacked(field: Field, size: Vec): Promise<Tiles> {
  const [text, cells] = [field.text(2 ** 24), cellCount(size)];
  const bytes = await unpack(text, byteCount(size));
  const spareBits = cells % 8 === 0 ? 0 : (bytes?.at(-1) ?? 0) >> (cells % 8);
  if (bytes?.length !== byteCount(size) || spareBits !== 0) field.refuse(`is damaged, or does not hold ${cells} cells`);
  const tiles = tilesFromBytes(size, bytes);
  packings.set(cellsKey(tiles), { cells, text });
  return tiles;
}

export async function readGrid(field: Field, dimension: number): Promise<Tiles> {
  const encoding = field.has("packed") ? "packed" : "rows";
  const fields = field.fields("size", "first_cell", "tile_size", "outside", encoding);
  const size = fields.size.items(dimension).map((n) => n.whole(1, MOST_CELLS));
  if (cellCount(size) > MOST_CELLS) fields.size.refuse("is past the limit of 2^26 cells");
  const placing = {
    first_cell: fields.first_cell
      .items(dimension)
      .map((k, axis) => k.whole(-FARTHEST_LINE, FARTHEST_LINE - size[axis])),
    tile_size: fields.tile_size.items(dimension).map((length) => length.number(1e-6, 1e6)),
    outside: fields.outside.oneOf(["empty", "solid"]),
  };
  return { ...(encoding === "rows" ? readRows(fields.rows, size) : await readPacked(fields.packed, size)), ...placing };
}
