/** The 3D tab's part of the scene, and changes to it. */

import { computed } from "@preact/signals";
import { type Vec, type Voxels } from "../../model/scene.js";
import { change, type ChangeOptions, scene } from "../../model/store.js";
import { hasCell, withCells } from "../../model/tiles.js";
import { terrain } from "../../tabs/voxels/examples.js";

const OPENING = terrain();

export const voxels = computed(() => scene.value.voxels ?? OPENING);

/** Throws, and changes nothing, if the core refuses the result. */
export function changeVoxels(patch: Partial<Voxels>, options?: ChangeOptions): void {
  change({ voxels: { ...voxels.value, ...patch } }, options);
}

export function setVoxel(cell: Vec, solid: boolean): void {
  const before = voxels.value.tiles;
  if (before.outside === "solid" && !hasCell(before, cell))
    throw new RangeError("That voxel is in the world's outer wall.");
  const tiles = withCells(before, [cell], solid);
  if (tiles !== before) changeVoxels({ tiles });
}
