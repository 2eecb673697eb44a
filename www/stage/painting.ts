/** Painting and erasing the scene's tiles. */

import { Grid, trace_point } from "../../js/core.js";
import type { Vec } from "../model/scene.js";
import { change, isOpen, scene, world } from "../model/store.js";
import { withCells } from "../model/tiles.js";

function cellsBetween(from: Vec, to: Vec): Vec[] {
  const open = new Grid({ size: [1, 1], tile_size: world.value.tiles.tile_size });
  try {
    return trace_point(open, world.value.toGrid(from), world.value.toGrid(to)).steps.map((step) => step.cell);
  } finally {
    open.free();
  }
}

export function toggleCell(cell: Vec, gesture?: unknown): boolean {
  const solid = !world.value.grid.is_solid(cell);
  change({ tiles: withCells(scene.value.tiles, [cell], solid) }, { gesture });
  return solid;
}

/** The first tile decides between painting and erasing. Returns what continues the stroke. */
export function beginStroke(start: Vec, gesture: unknown): (point: Vec) => void {
  const solid = toggleCell(world.value.cellAt(start), gesture);
  let last = start;
  // The bits of the scene before this one, if only this stroke ever saw them. On a large level,
  // allocating anew for each move would cost more than all the rest of the frame.
  let spare: Uint32Array | undefined;
  return (point) => {
    const cells = cellsBetween(last, point);
    last = point;
    const [before, isPrivate] = [scene.value.tiles, isOpen(gesture)];
    const tiles = withCells(before, cells, solid, isPrivate ? spare : undefined);
    if (tiles === before) return;
    spare = undefined;
    change({ tiles }, { gesture });
    if (isPrivate) spare = before.bits;
  };
}
