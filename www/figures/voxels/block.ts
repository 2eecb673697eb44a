/** The part of a world that is drawn, unpacked to a byte for each voxel. */

import { isSolidAt } from "../../../common/scene/cells.js";
import { cellCount, reframed, type Tiles } from "../../../common/scene/tiles.js";
import { clamp, minus, same, type Vec } from "../../../common/scene/vec.js";

export const [EMPTY, SOLID, CUT] = [0, 1, 2];

/** Every WebGL 2 takes a 3D texture of this side. */
const LONGEST_SIDE = 256;
const MOST_VOXELS = 2 ** 21;
const MOST_FACES = 800_000;

export class Block {
  readonly strides: Vec;

  constructor(
    readonly first: Vec,
    readonly size: Vec,
    /** x fastest. */
    readonly voxels: Uint8Array,
  ) {
    this.strides = [1, size[0], size[0] * size[1]];
  }

  /** By coordinates that count from `first`. All that lies outside is empty. */
  at(x: number, y: number, z: number): number {
    const { size } = this;
    if (x < 0 || y < 0 || z < 0 || x >= size[0] || y >= size[1] || z >= size[2]) return EMPTY;
    return this.voxels[x + size[0] * (y + size[1] * z)];
  }

  forEach(state: number, visit: (x: number, y: number, z: number) => void): void {
    const [width, height, depth] = this.size;
    for (let z = 0, index = 0; z < depth; z++) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) if (this.voxels[index++] === state) visit(x, y, z);
      }
    }
  }

  /** Calls `visit` with each solid cell that `other` lacks, in the world's coordinates. */
  forEachNotIn(other: Block, visit: (x: number, y: number, z: number) => void): void {
    const [[left, bottom, back], [dx, dy, dz]] = [this.first, minus(this.first, other.first)];
    this.forEach(SOLID, (x, y, z) => {
      if (other.at(x + dx, y + dy, z + dz) === EMPTY) visit(x + left, y + bottom, z + back);
    });
  }
}

function exposedFaceCount(block: Block): number {
  let count = 0;
  block.forEach(SOLID, (x, y, z) => {
    count += 6 - 2 * (block.at(x + 1, y, z) + block.at(x, y + 1, z) + block.at(x, y, z + 1));
  });
  return count;
}

/** The first cell of the part of `size` that is centred on `cell`, as far as the world allows. */
function firstAround({ first_cell, size: whole }: Tiles, size: Vec, cell: Vec): Vec {
  return first_cell.map((k, axis) => clamp(cell[axis] - (size[axis] >> 1), k, k + whole[axis] - size[axis]));
}

function unpack(tiles: Tiles, first: Vec, size: Vec): Block {
  const part = same(size, tiles.size) ? tiles : reframed(tiles, first, size);
  const voxels = new Uint8Array(cellCount(size));
  for (let index = 0; index < voxels.length; index++) voxels[index] = isSolidAt(part, index) ? SOLID : EMPTY;
  return new Block(first, size, voxels);
}

/** As much of the world around `cell` as can be drawn quickly. It stays at `kept` if that has the same size. */
function blockAround(tiles: Tiles, cell: Vec, kept?: Block): Block {
  for (let side = LONGEST_SIDE; ; side = Math.floor(side * 0.8)) {
    const size = tiles.size.map((n) => Math.min(n, side));
    if (cellCount(size) > MOST_VOXELS) continue;
    const middle = kept && same(kept.size, size) ? kept.first.map((k, axis) => k + (size[axis] >> 1)) : cell;
    const block = unpack(tiles, firstAround(tiles, size, middle), size);
    if (exposedFaceCount(block) <= MOST_FACES) return block;
  }
}

/** Whether `cell` is well inside the block, or the block is as near to it as the world allows. */
function suits({ first, size }: Block, tiles: Tiles, cell: Vec): boolean {
  const best = firstAround(tiles, size, cell);
  return first.every((k, axis) => k === best[axis] || Math.abs(cell[axis] - k - size[axis] / 2) < size[axis] * 0.4);
}

/** Keeps a block in step with the tiles. In a large world it moves on when `cell` nears its edge, unless it is `held`. */
export function blockKeeper(): (tiles: Tiles, cell: Vec, held: boolean) => Block {
  let latest: { tiles: Tiles; block: Block } | undefined;
  return (tiles, cell, held) => {
    const before = latest?.block;
    const kept = before && (held || suits(before, tiles, cell)) ? before : undefined;
    if (kept && latest?.tiles === tiles) return kept;
    latest = { tiles, block: blockAround(tiles, cell, kept) };
    return latest.block;
  };
}
