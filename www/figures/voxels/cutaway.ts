/** Takes out the solid voxels that stand between the eye and the path. */

import { boundsOf, minus, type Vec } from "../../../common/scene/vec.js";
import { Block, CUT, SOLID } from "./block.js";

/** Two voxels overlap on screen when one's centre passes within 1 of the other's. A mere sliver is let be. */
const OVERLAP = 0.94;
const FARTHEST = 512;

/** Whether the voxel at `offset` from another hides it, seen from the direction `toward`. */
function hides(offset: Vec, toward: Vec): boolean {
  const spans = offset.map((d, axis) => [(d - OVERLAP) / toward[axis], (d + OVERLAP) / toward[axis]]);
  return Math.max(0, ...spans.map((span) => Math.min(...span))) < Math.min(...spans.map((span) => Math.max(...span)));
}

/** The offsets of all the voxels that hide a voxel, at most `reach` away on each axis. */
function shadow(toward: Vec, reach: Vec): Vec[] {
  const longest = Math.max(...toward.map(Math.abs));
  const main = toward.findIndex((d) => Math.abs(d) === longest);
  const [u, v] = [(main + 1) % 3, (main + 2) % 3];
  const offsets: Vec[] = [];
  for (let k = 0; k < FARTHEST; k++) {
    const middle = toward.map((d) => Math.round((k * d) / longest));
    if (middle.some((d, axis) => Math.abs(d) > reach[axis] + 2)) break;
    for (let near = 0; near < 25; near++) {
      const offset = middle.with(u, middle[u] + (near % 5) - 2).with(v, middle[v] + Math.floor(near / 5) - 2);
      if (offset.some(Boolean) && hides(offset, toward)) offsets.push(offset);
    }
  }
  return offsets;
}

/** A copy of `block` in which all that hides one of `cells` is `CUT`. `toward` points at the eye, in voxels. */
export function cutAway(block: Block, cells: readonly Vec[], toward: Vec): Block {
  if (cells.length === 0) return block;
  const seen = cells.map((cell) => minus(cell, block.first));
  const [low, high] = boundsOf(seen);
  const reach = toward.map((d, axis) => (d > 0 ? block.size[axis] - low[axis] : high[axis]));
  const offsets = Int32Array.from(shadow(toward, reach).flat());
  const [voxels, [, row, layer]] = [block.voxels.slice(), block.strides];
  for (const [left, bottom, back] of seen) {
    for (let at = 0; at < offsets.length; at += 3) {
      const [x, y, z] = [left + offsets[at], bottom + offsets[at + 1], back + offsets[at + 2]];
      if (block.at(x, y, z) === SOLID) voxels[x + y * row + z * layer] = CUT;
    }
  }
  return new Block(block.first, block.size, voxels);
}
