/** Reading and writing all the cells of some tiles at once. Other layers need not know how they are held. */

import { forEachShaped } from "./shaped.js";
import { isOnSolidLayer } from "./terrain.js";
import { cellCount, cellOf, emptyTiles, forEachBit, type Tiles } from "./tiles.js";
import type { Vec } from "./vec.js";

/** An object that stays the same for as long as the full tiles do, to use as the key of a cache. */
export const cellsKey = (tiles: Tiles): object => tiles.bits;

export const bytesHeldBy = (tiles: Tiles): number => tiles.bits.byteLength;

/** Whether the cell with this number, counted x fastest from 0, is solid. */
export const isSolidAt = ({ bits }: Tiles, index: number): boolean => ((bits[index >>> 5] >>> index) & 1) === 1;

/** Makes a run of cells solid, in tiles that are in no scene yet. Returns how many of them were empty. */
export function fillRun({ bits }: Tiles, first: number, count: number): number {
  let added = 0;
  for (let index = first; index < first + count; index++) {
    added += ~(bits[index >>> 5] >>> index) & 1;
    bits[index >>> 5] |= 1 << index;
  }
  return added;
}

/** The solid cells. With `mostRuns`, only those of about that many runs of 32 cells, spread over the tiles. */
export function solidCells(tiles: Tiles, mostRuns = Infinity): Vec[] {
  const { bits } = tiles;
  const cells: Vec[] = [];
  const stride = Math.max(1, Math.ceil(bits.length / mostRuns));
  for (let at = 0; at < bits.length; at++) {
    if (bits[at] === 0) continue;
    forEachBit(bits[at], at, (index) => cells.push(cellOf(tiles, index)));
    at += stride - 1;
  }
  return cells;
}

/** A bit for each cell, 32 to a word, x fastest and lowest bit first. It is not a copy, so only read it. */
export const packedWords = (tiles: Tiles): Uint32Array => tiles.bits;

/** As `packedWords`, 8 to a byte. */
export function packedBytes({ bits, size }: Tiles): Uint8Array<ArrayBuffer> {
  return new Uint8Array(bits.buffer as ArrayBuffer, bits.byteOffset, Math.ceil(cellCount(size) / 8));
}

/** The tiles that `packedBytes` gave these bytes for. */
export function tilesFromBytes(size: Vec, bytes: Uint8Array): Tiles {
  const tiles = emptyTiles(size);
  packedBytes(tiles).set(bytes);
  return tiles;
}

/** `#` for solid and `.` for empty; y fastest, then z. */
export function rowsOf({ size, bits }: Tiles): string[] {
  const marks = new TextEncoder().encode(".#");
  const row = new Uint8Array(size[0]);
  const decoder = new TextDecoder();
  return Array.from({ length: cellCount(size) / size[0] }, (_, y) => {
    for (let x = 0, index = y * size[0]; x < size[0]; x++, index++) row[x] = marks[(bits[index >>> 5] >>> index) & 1];
    return decoder.decode(row);
  });
}

/** The tiles as they look from afar: each cell with a solid shape in it is full. */
export function silhouetteOf(tiles: Tiles): Tiles {
  const { size, first_cell, tile_size, outside, shaped } = tiles;
  const result = { size, first_cell, tile_size, outside, bits: tiles.bits.slice() };
  const shows = shaped?.kinds.map(({ shapes }) => shapes.some(isOnSolidLayer)) ?? [];
  forEachShaped(
    shaped,
    (x, y, kind) => shows[kind] && fillRun(result, (y - first_cell[1]) * size[0] + x - first_cell[0], 1),
  );
  return result;
}
