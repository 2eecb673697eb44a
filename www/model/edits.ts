/** Changes to a scene that several tabs offer. */

import type { ChangeOptions } from "./document.js";
import type { BlockName } from "../../common/scene/blocks.js";
import { OPENING_SCENE, WALKER } from "../../common/scene/opening.js";
import { scaledBody, scaledRule } from "../../common/scene/scaling.js";
import { resized } from "./resize.js";
import type { BodySetup, Example, TabId, Voxels } from "../../common/scene/scene.js";
import type { Store } from "./store.js";
import { hasCell, withVoxel } from "../../common/scene/tiles.js";
import { NO_TRAIL } from "../../common/scene/trail.js";
import type { Vec } from "../../common/scene/vec.js";

export function setTileSize({ scene, preferences, change }: Store, tile_size: Vec): void {
  const [{ tiles, offset, rules }, { scalesWithTiles }] = [scene.value, preferences.value];
  const snap = scalesWithTiles ? scaledRule(rules.snap, tile_size[1] / tiles.tile_size[1]) : rules.snap;
  change({ ...resized(scene.value, offset, tile_size, scalesWithTiles), rules: { ...rules, snap } }, { reframe: true });
}

/** Throws, and changes nothing, if the core refuses the result. */
export function changeVoxels({ voxels, change }: Store, patch: Partial<Voxels>, options?: ChangeOptions): void {
  change({ voxels: { ...voxels.value, ...patch } }, options);
}

/** The 3D world with a body or a point as what moves. The body is kept meanwhile. */
export function voxelsMoving(voxels: Voxels, isBody: boolean): Voxels {
  const known = voxels.body ?? voxels.stowed;
  const body = isBody ? (known ?? scaledBody(WALKER, voxels.tiles.tile_size)) : null;
  return { ...voxels, body, stowed: isBody ? undefined : known };
}

export function setVoxelSize(store: Store, tile_size: Vec): void {
  const { voxels, preferences } = store;
  const { scalesWithTiles } = preferences.value;
  const { stowed, snap = null, tiles } = voxels.value;
  const resize = (body: BodySetup | null) => resized({ ...voxels.value, body }, [0, 0, 0], tile_size, scalesWithTiles);
  const patch = { ...resize(voxels.value.body), ...(stowed && { stowed: resize(stowed).body ?? stowed }) };
  const scaled = scalesWithTiles ? scaledRule(snap, tile_size[1] / tiles.tile_size[1]) : snap;
  changeVoxels(store, { ...patch, ...(scaled !== null && { snap: scaled }) }, { reframe: true });
}

export function setVoxel(store: Store, cell: Vec, filling: boolean | BlockName): void {
  const before = store.voxels.value.tiles;
  if (before.outside === "solid" && !hasCell(before, cell))
    throw new RangeError("That voxel is in the world's outer wall.");
  const tiles = withVoxel(before, cell, filling);
  if (tiles !== before) changeVoxels(store, { tiles });
}

export function openExample({ visit }: Store, tab: TabId, example: Example, gesture?: unknown): void {
  const patch = example.scene();
  const { level, offset, y_up, fan, grown, body, rules, letters } = OPENING_SCENE;
  const usual = { level, offset, y_up, fan, grown, rules };
  const plainWorld = patch.tiles && { ...usual, body: scaledBody(body, patch.tiles.tile_size) };
  const plainLetters = patch.segments && { letters };
  visit({ ...NO_TRAIL, ...plainWorld, ...plainLetters, tab, step: null, caption: example.notice, ...patch }, gesture);
}
