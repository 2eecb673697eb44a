/** A scene's solid cells, in 2D or 3D, at one bit each, and the shapes among them. */

import { Grid } from "../../js/core.js";
import { PackedCells } from "../../js/internals.js";
import {
  BLOCK_PARTS,
  blockAt,
  type BlockName,
  type Blocks,
  listOfBlocks,
  MOST_BLOCKS,
  type PlacedBlock,
} from "./blocks.js";
import type { Item } from "./items.js";
import { forEachShaped, kindAt, type ShapedCells, ShapedCellsBuilder } from "./shaped.js";
import type { TileKind, Wall } from "./terrain.js";
import { minus, same, type Vec } from "./vec.js";

export const MOST_CELLS = 2 ** 26;

export interface Tiles {
  readonly size: Vec;
  readonly first_cell: Vec;
  readonly tile_size: Vec;
  readonly outside: "empty" | "solid";
  /** x fastest, then y, then z; lowest bit first. It is never changed once it is in a scene. */
  readonly bits: Uint32Array;
  /** The cells that hold shapes. None of them is solid in `bits`, which has only the full tiles. */
  readonly shaped?: ShapedCells;
  /** In 3D, the slabs, stairs and fences. None of their cells is solid in `bits` either. */
  readonly blocks?: Blocks;
  /** Free shapes, which count from the scene's offset. */
  readonly walls?: readonly Wall[];
  /** Platforms, crates and coins, if there is at least one. */
  readonly items?: readonly Item[];
  /** The key of the level's art, which only the browser that opened the level has. */
  readonly art?: string;
}

/** Whether there is anything besides full tiles. */
export const hasTerrain = ({ shaped, blocks, walls }: Tiles): boolean => !!shaped || !!blocks || !!walls?.length;

/** Only the full tiles. */
export function withoutTerrain(tiles: Tiles): Tiles {
  const { size, first_cell, tile_size, outside, bits } = tiles;
  return hasTerrain(tiles) || tiles.items ? { size, first_cell, tile_size, outside, bits } : tiles;
}

/** The same tiles with another value for one of their optional parts, or without that part. */
function withPart<Key extends "shaped" | "blocks" | "items">(tiles: Tiles, key: Key, part: Tiles[Key]): Tiles {
  const result = { ...tiles, [key]: part };
  if (!part) delete result[key];
  return result;
}

export const withShaped = (tiles: Tiles, shaped: ShapedCells | undefined): Tiles =>
  shaped === tiles.shaped ? tiles : withPart(tiles, "shaped", shaped);

export const withItems = (tiles: Tiles, items: readonly Item[]): Tiles =>
  withPart(tiles, "items", items.length > 0 ? items : undefined);

/** The same tiles with other blocks, each of which is in an empty cell of theirs. */
export function withBlocks(tiles: Tiles, blocks: readonly PlacedBlock[]): Tiles {
  if (blocks.length > MOST_BLOCKS) throw new RangeError("A scene holds at most 20,000 slabs, stairs and fences.");
  const byCell = new Map(blocks.map((block) => [block.cell.join(), block]));
  return withPart(tiles, "blocks", byCell.size > 0 ? byCell : undefined);
}

/** The same tiles with only the blocks of the cells that are kept. */
export function keepingBlocks(tiles: Tiles, isKept: (cell: Vec) => boolean): Tiles {
  const kept = listOfBlocks(tiles.blocks).filter(({ cell }) => isKept(cell));
  return kept.length < (tiles.blocks?.size ?? 0) ? withBlocks(tiles, kept) : tiles;
}

/** The size of the cells of a grid that has a plane wherever a voxel or a block can have a face. */
export const spacingOfFaces = ({ tile_size, blocks }: Tiles): Vec =>
  blocks ? tile_size.map((side, axis) => side / BLOCK_PARTS[axis]) : tile_size;

/** A point or a motion, measured in tiles. */
export const inTiles = (vector: Vec, { tile_size }: Pick<Tiles, "tile_size">): Vec =>
  vector.map((x, axis) => x / tile_size[axis]);

export const cellCount = (size: Vec): number => size.reduce((count, n) => count * n);

export function emptyTiles(size: Vec, first_cell: Vec = size.map(() => 0)): Tiles {
  const bits = new Uint32Array(Math.ceil(cellCount(size) / 32));
  return { size, first_cell, tile_size: size.map(() => 1), outside: "empty", bits };
}

/** Tiles whose cell number `index`, counted x fastest, is solid where `isSolid` says so. */
export function tilesWhere(size: Vec, isSolid: (index: number) => boolean, first_cell?: Vec): Tiles {
  const tiles = emptyTiles(size, first_cell);
  for (let index = 0, count = cellCount(size); index < count; index++) {
    if (isSolid(index)) tiles.bits[index >>> 5] |= 1 << index;
  }
  return tiles;
}

/** From rows of equal length, in which `#` is solid. */
export function drawnTiles(rows: readonly string[], first_cell?: Vec): Tiles {
  const marks = rows.join("");
  return tilesWhere([rows[0].length, rows.length], (index) => marks[index] === "#", first_cell);
}

export function hasCell({ size, first_cell }: Tiles, cell: Vec): boolean {
  return cell.every((k, axis) => k >= first_cell[axis] && k < first_cell[axis] + size[axis]);
}

function indexOf({ size, first_cell }: Tiles, cell: Vec): number {
  return cell.reduceRight((index, k, axis) => index * size[axis] + k - first_cell[axis], 0);
}

export function cellOf({ size, first_cell }: Tiles, index: number): number[] {
  let rest = index;
  return size.map((n, axis) => {
    const k = rest % n;
    rest = (rest - k) / n;
    return first_cell[axis] + k;
  });
}

/** Calls `visit` with the index of each set bit of the word at `wordIndex`. */
export function forEachBit(word: number, wordIndex: number, visit: (index: number) => void): void {
  for (let rest = word; rest !== 0; rest &= rest - 1) visit(wordIndex * 32 + 31 - Math.clz32(rest & -rest));
}

/** The same world within other bounds. Cells that fall outside them are dropped. */
export function reframed(tiles: Tiles, first_cell: Vec, size: Vec): Tiles {
  if (cellCount(size) > MOST_CELLS) throw new RangeError("A scene holds at most 2^26 tiles or voxels.");
  const result = { ...tiles, size, first_cell, bits: emptyTiles(size).bits };
  const left = Math.max(first_cell[0], tiles.first_cell[0]);
  const width = Math.min(first_cell[0] + size[0], tiles.first_cell[0] + tiles.size[0]) - left;
  for (let row = 0, count = cellCount(size); row < count && width > 0; row += size[0]) {
    const start = cellOf(result, row).with(0, left);
    if (!hasCell(tiles, start)) continue;
    const [source, target] = [indexOf(tiles, start), indexOf(result, start)];
    for (let x = 0; x < width; x++) {
      result.bits[(target + x) >>> 5] |= ((tiles.bits[(source + x) >>> 5] >>> (source + x)) & 1) << (target + x);
    }
  }
  const kept = new ShapedCellsBuilder(tiles.shaped);
  forEachShaped(tiles.shaped, (x, y) => hasCell(result, [x, y]) || kept.set(x, y, -1));
  return keepingBlocks(withShaped(result, kept.build()), (cell) => hasCell(result, cell));
}

function grownToHold(tiles: Tiles, cells: readonly Vec[]): Tiles {
  // Copying a large level is slow, so it grows with room to spare.
  const spare = cellCount(tiles.size) > 2 ** 20 ? 64 : 0;
  const low = [...tiles.first_cell];
  const end = low.map((k, axis) => k + tiles.size[axis]);
  for (const cell of cells) {
    cell.forEach((k, axis) => {
      if (k < low[axis]) low[axis] = k - spare;
      if (k >= end[axis]) end[axis] = k + 1 + spare;
    });
  }
  return reframed(tiles, low, minus(end, low));
}

/** What a cell can hold: a full tile, nothing, or shapes. */
export type Filling = boolean | TileKind;

export function fillingAt(tiles: Tiles, cell: Vec): Filling {
  if (!hasCell(tiles, cell)) return tiles.outside === "solid";
  const index = indexOf(tiles, cell);
  return kindAt(tiles.shaped, cell) ?? ((tiles.bits[index >>> 5] >>> index) & 1) === 1;
}

/**
 * Tiles with `cells` painted or erased. An open world grows to hold them; a walled one does not.
 * The result may take over the memory of `spare`, which nothing else must use.
 */
export function withCells(tiles: Tiles, cells: readonly Vec[], filling: Filling, spare?: Tiles): Tiles {
  const grows = filling && tiles.outside === "empty" && !cells.every((cell) => hasCell(tiles, cell));
  const grown = grows ? grownToHold(tiles, cells) : tiles;
  const within = cells.filter((cell) => hasCell(grown, cell));
  const shaped = new ShapedCellsBuilder(grown.shaped);
  const kind = typeof filling === "boolean" ? -1 : shaped.indexOf(filling);
  for (const [x, y] of within) shaped.set(x, y, kind);
  const base = withShaped(grown, shaped.build());
  const changed = within
    .map((cell) => indexOf(base, cell))
    .filter((index) => Boolean((base.bits[index >>> 5] >>> index) & 1) !== (filling === true));
  if (changed.length === 0) return base;
  const bits = spare?.bits.length === base.bits.length ? spare.bits.subarray() : new Uint32Array(base.bits.length);
  bits.set(base.bits);
  for (const index of new Set(changed)) bits[index >>> 5] ^= 1 << index;
  return { ...base, bits };
}

/** A 3D world with a block, a full voxel or nothing in one cell. It grows as for `withCells`. */
export function withVoxel(tiles: Tiles, cell: Vec, filling: boolean | BlockName): Tiles {
  if (blockAt(tiles.blocks, cell) === filling) return tiles;
  const cleared = keepingBlocks(tiles, (other) => !same(other, cell));
  if (typeof filling === "boolean") return withCells(cleared, [cell], filling);
  const room = withCells(hasCell(cleared, cell) ? cleared : grownToHold(cleared, [cell]), [cell], false);
  return withBlocks(room, [...listOfBlocks(room.blocks), { cell, name: filling }]);
}

/** A new core grid, which the caller may `free()`. */
export function createGrid(tiles: Tiles, offset?: Vec): Grid {
  return new Grid({ ...tiles, offset, cells: new PackedCells(tiles.bits, cellCount(tiles.size)) });
}

/** A 3D world, by a rule for each voxel. */
export function solidWhere(size: Vec, isSolid: (x: number, y: number, z: number) => boolean): Tiles {
  const [width, height] = size;
  return tilesWhere(size, (at) =>
    isSolid(at % width, Math.floor(at / width) % height, Math.floor(at / width / height)),
  );
}

/** A 3D world of columns. Each digit is a column's height. The rows run from the back to the front, apart by spaces. */
export function columnTiles(heights: string): Tiles {
  const rows = heights.split(" ").map((row) => Array.from(row, Number));
  return solidWhere([rows[0].length, Math.max(...rows.flat()), rows.length], (x, y, z) => y < rows[z][x]);
}
