/** From what older versions stored to the scene of today. */

import type { Scene } from "../model/scene.js";
import { USUAL_RULES } from "../model/terrain.js";
import { NO_TRAIL } from "../model/trail.js";
import type { Version1 } from "./version-1.js";

/**
 * Version 1 named segments by their order. Its caption was either a sentence on what to notice or,
 * without a full stop, the level's name, which an edit must not end.
 */
export function fromVersion1({ view, world_2d, segments, compare, world_3d }: Version1): Scene {
  const level = view.caption.endsWith(".") ? "" : view.caption;
  return {
    ...view,
    // The Segments tab had no steps, and showed its answer whatever the number.
    step: view.tab === "segments" ? null : view.step,
    ...world_2d,
    level,
    rules: USUAL_RULES,
    ...segments,
    letters: "",
    compared: compare,
    voxels: world_3d,
    ...NO_TRAIL,
  };
}
