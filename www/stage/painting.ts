/** Painting and erasing the scene's tiles. */

import { freeing } from "../../common/freeing.js";
import { Grid, trace_point } from "../../js/core.js";
import { cellsKey } from "../../common/scene/cells.js";
import type { Store } from "../model/store.js";
import { hasSameShapes, type TileKind } from "../../common/scene/terrain.js";
import { type Filling, fillingAt, type Tiles, withCells } from "../../common/scene/tiles.js";
import type { Vec } from "../../common/scene/vec.js";
import type { World } from "../model/world.js";

function cellsBetween(world: World, from: Vec, to: Vec): Vec[] {
  const open = new Grid({ size: [1, 1], tile_size: world.tiles.tile_size, offset: world.offset });
  return freeing(open, () => trace_point(open, from, to).steps.map((step) => step.cell));
}

/** Paints a cell with `brush`, or a full tile without one, unless it has that already: then it is erased. Returns its new filling. */
export function toggleCell({ scene, change }: Store, cell: Vec, brush?: TileKind, gesture?: unknown): Filling {
  const { tiles } = scene.value;
  const held = fillingAt(tiles, cell);
  const erases = typeof held === "boolean" ? held && !brush : !!brush && hasSameShapes(held, brush);
  const filling = !erases && (brush ?? true);
  change({ tiles: withCells(tiles, [cell], filling) }, { gesture });
  return filling;
}

/** The first tile decides between painting and erasing. Returns what continues the stroke. */
export function beginStroke(store: Store, start: Vec, gesture: unknown, brush?: TileKind): (point: Vec) => void {
  const { scene, world, change, isOpen } = store;
  const filling = toggleCell(store, world.value.cellAt(start), brush, gesture);
  let last = start;
  // The tiles of the scene before this one, if only this stroke ever saw them. On a large level,
  // allocating anew for each move would cost more than all the rest of the frame.
  let spare: Tiles | undefined;
  return (point) => {
    const cells = cellsBetween(world.value, last, point);
    last = point;
    const [before, isPrivate] = [scene.value.tiles, isOpen(gesture)];
    const tiles = withCells(before, cells, filling, isPrivate ? spare : undefined);
    if (tiles === before) return;
    // A change to shaped cells alone leaves the bits shared with the scene that Undo keeps.
    const ownsBits = cellsKey(before) !== cellsKey(store.sceneBefore(gesture).tiles);
    spare = undefined;
    change({ tiles }, { gesture });
    if (isPrivate && ownsBits && cellsKey(before) !== cellsKey(tiles)) spare = before;
  };
}
