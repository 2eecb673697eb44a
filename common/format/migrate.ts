/** From what older versions of the scene file meant to how the newest says it. */

import { minus, type Vec } from "../scene/vec.js";
import type { SceneFile } from "./scene-fields.js";
import type { StoredBody } from "./shapes.js";
import { NO_TERRAIN } from "./terrain.js";

function fromVersion1(file: SceneFile): SceneFile {
  const { view, world_2d } = file;
  return {
    ...file,
    // The Segments tab had no steps, and showed its answer whatever the number.
    view: { ...view, step: view.tab === "segments" ? null : view.step },
    // A caption without a full stop was the level's name, which an edit must not end.
    world_2d: { level: view.caption.endsWith(".") ? "" : view.caption, ...world_2d },
  };
}

/** A move neither recovered nor snapped unless it was told to. Today, a rule that is not set has a default. */
function fromVersion2(file: SceneFile): SceneFile {
  const { world_2d, world_3d } = file;
  const unrecovering = (body: StoredBody): StoredBody => ({ recover: 0, ...body });
  const { terrain = NO_TERRAIN } = world_2d;
  // Among full tiles alone, these two rules were not shown and did nothing.
  const hasShapes = terrain.kinds.length + terrain.walls.length > 0;
  return {
    ...file,
    world_2d: {
      ...world_2d,
      terrain: hasShapes ? terrain : { ...terrain, snap: 0, top_down: false },
      body: unrecovering(world_2d.body),
    },
    world_3d: world_3d && {
      ...world_3d,
      ...((world_3d.body ?? world_3d.stowed_body) && { snap: 0 }),
      body: world_3d.body && unrecovering(world_3d.body),
      stowed_body: world_3d.stowed_body && unrecovering(world_3d.stowed_body),
    },
  };
}

/** Version 2 took any offset off the path. One that is too far for the core is now taken off for good. */
function withinReach(file: SceneFile): SceneFile {
  const { world_2d, trail } = file;
  const { from, to, offset, grid } = world_2d;
  const isBeyond = (point: Vec, tiles: number) => point.some((x, axis) => Math.abs(x) > tiles * grid.tile_size[axis]);
  // Half of the core's range leaves room for a body.
  const isFar = isBeyond(offset, 2 ** 28) || isBeyond(from, 2 ** 29) || isBeyond(to, 2 ** 29);
  if (!isFar) return file;
  return {
    ...file,
    world_2d: { ...world_2d, from: [...minus(from, offset)], to: [...minus(to, offset)], offset: [0, 0] },
    trail: trail?.dimension === 2 ? { ...trail, shift: minus([0, 0], offset) } : trail,
  };
}

const MIGRATIONS = [fromVersion1, (file: SceneFile) => withinReach(fromVersion2(file))];

export const NEWEST_VERSION = MIGRATIONS.length + 1;

export const migrated = (file: SceneFile): SceneFile =>
  MIGRATIONS.slice(file.version - 1).reduce((older, migrate) => migrate(older), file);
