/** The slabs, stairs and fences of a 3D world. Scene files hold their names, so a name's boxes must never change. */

import { FULL_VALUE, valueOfKind } from "./terrain.js";
import type { Vec } from "./vec.js";

/** The lowest and the highest corner. */
export type Box = readonly [Vec, Vec];

const box = (...corners: number[]): Box => [corners.slice(0, 3), corners.slice(3)];
const SLAB = box(0, 0, 0, 1, 0.5, 1);

/** In voxels from the cell's corner. Stairs are named by the way that they rise, and a fence by the way that it runs. */
export const BLOCK_BOXES = {
  slab: [SLAB],
  "slab top": [box(0, 0.5, 0, 1, 1, 1)],
  "stairs +x": [SLAB, box(0.5, 0.5, 0, 1, 1, 1)],
  "stairs -x": [SLAB, box(0, 0.5, 0, 0.5, 1, 1)],
  "stairs +z": [SLAB, box(0, 0.5, 0.5, 1, 1, 1)],
  "stairs -z": [SLAB, box(0, 0.5, 0, 1, 1, 0.5)],
  "fence x": [box(0, 0, 0.375, 1, 1.5, 0.625)],
  "fence z": [box(0.375, 0, 0, 0.625, 1.5, 1)],
  "fence post": [box(0.375, 0, 0.375, 0.625, 1.5, 0.625)],
};

/** Every corner of those boxes is on a grid that divides a voxel into so many parts. */
export const BLOCK_PARTS = [8, 2, 8];

export type BlockName = keyof typeof BLOCK_BOXES;
export const BLOCK_NAMES = Object.keys(BLOCK_BOXES) as BlockName[];
/** `true` is a full voxel. */
export const boxesOf = (name: BlockName | true): Box[] => (name === true ? [box(0, 0, 0, 1, 1, 1)] : BLOCK_BOXES[name]);

export const MOST_BLOCKS = 20_000;

export interface PlacedBlock {
  readonly cell: Vec;
  readonly name: BlockName;
}

/** By their cells, joined with commas. Never changed once it is in a scene, and never empty. */
export type Blocks = ReadonlyMap<string, PlacedBlock>;

export const blockAt = (blocks: Blocks | undefined, cell: Vec): BlockName | undefined => blocks?.get(cell.join())?.name;
export const listOfBlocks = (blocks: Blocks | undefined): PlacedBlock[] => [...(blocks?.values() ?? [])];

/** "slab", "stairs" or "fence". */
export const nounOfBlock = (name: BlockName): string => name.split(" ")[0];

/** "a slab", "stairs" or "a fence". */
export const blockInWords = (name: BlockName): string =>
  name.startsWith("stairs") ? "stairs" : `a ${nounOfBlock(name)}`;

/** A block's value in a terrain. Without a name, it is a full voxel's. */
export const valueOfBlock = (name?: BlockName): number => (name ? valueOfKind(BLOCK_NAMES.indexOf(name)) : FULL_VALUE);

export const shapesOfBlock = (name: BlockName): { box: { min: Vec; max: Vec } }[] =>
  BLOCK_BOXES[name].map(([min, max]) => ({ box: { min, max } }));

/** The `tiles` option of a 3D terrain. */
export const BLOCK_TABLE = Object.fromEntries(BLOCK_NAMES.map((name) => [valueOfBlock(name), shapesOfBlock(name)]));

/** Each kind that is in use, with its cells. */
export function cellsByName(blocks: Blocks | undefined): { name: BlockName; cells: Vec[] }[] {
  const all = listOfBlocks(blocks);
  const cellsOf = (name: BlockName): Vec[] => all.filter((block) => block.name === name).map(({ cell }) => cell);
  return BLOCK_NAMES.map((name) => ({ name, cells: cellsOf(name) })).filter(({ cells }) => cells.length > 0);
}
