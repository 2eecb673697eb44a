/** Lists the faces to draw. Each is four numbers: its voxel's x, y and z, and its side in the order of `NORMALS`. */

import type { Vec } from "../../../common/scene/vec.js";
import { type Block, CUT, EMPTY, SOLID } from "./block.js";

export const CHUNK = 32;
export const NORMALS = [0, 1, 2].flatMap((axis) => [-1, 1].map((sign) => [0, 0, 0].with(axis, sign)));

/** A chunk's exposed faces for each side, counted from its corner. Chunks are numbered from the world's zero. */
export function chunkFaces(block: Block, chunk: Vec): number[][] {
  const [left, bottom, back] = chunk.map((k, axis) => k * CHUNK - block.first[axis]);
  const sides = NORMALS.map((): number[] => []);
  for (let index = 0; index < CHUNK ** 3; index++) {
    const [x, y, z] = [index % CHUNK, Math.floor(index / CHUNK) % CHUNK, Math.floor(index / CHUNK ** 2)];
    if (block.at(left + x, bottom + y, back + z) === EMPTY) continue;
    for (let side = 0; side < 6; side++) {
      const normal = NORMALS[side];
      const beside = block.at(left + x + normal[0], bottom + y + normal[1], back + z + normal[2]);
      if (beside === EMPTY) sides[side].push(x, y, z, side);
    }
  }
  return sides;
}

/** The chunks whose faces may differ between two blocks. */
export function changedChunks(before: Block, after: Block): Vec[] {
  const chunks = new Map<string, Vec>();
  let [lastX, lastY, lastZ] = [NaN, NaN, NaN];
  function touch(x: number, y: number, z: number): void {
    const [i, j, k] = [Math.floor(x / CHUNK), Math.floor(y / CHUNK), Math.floor(z / CHUNK)];
    if (i === lastX && j === lastY && k === lastZ) return;
    [lastX, lastY, lastZ] = [i, j, k];
    chunks.set(`${i},${j},${k}`, [i, j, k]);
  }
  function touchAround(x: number, y: number, z: number): void {
    touch(x, y, z);
    for (const normal of NORMALS) touch(x + normal[0], y + normal[1], z + normal[2]);
  }
  before.forEachNotIn(after, touchAround);
  after.forEachNotIn(before, touchAround);
  return [...chunks.values()];
}

/** What a cut adds: the faces that it lays bare, and the outer faces of what it took. */
export function cutFaces(shown: Block): { bared: number[]; taken: number[] } {
  const [bared, taken]: number[][] = [[], []];
  shown.forEach(CUT, (x, y, z) => {
    NORMALS.forEach(([dx, dy, dz], side) => {
      const beside = shown.at(x + dx, y + dy, z + dz);
      if (beside === SOLID) bared.push(x + dx, y + dy, z + dz, side ^ 1);
      if (beside === EMPTY) taken.push(x, y, z, side);
    });
  });
  return { bared, taken };
}
