/** The camera of a 2D stage. */

import { perFigure, type Store } from "../model/store.js";
import type { Vec } from "../../common/scene/vec.js";
import { CameraController } from "./camera.js";
import { type Camera, fitting, SNUG_PADDING, View } from "./view.js";

/** Pixels for one tile. */
const LARGEST_TILE = 1e7;

export class Viewport extends CameraController<Camera, View> {
  constructor(store: Store, name?: string) {
    super(store, new View({ center: [0, 0], scale: 1 }, [0, 0], false), LARGEST_TILE, name);
  }

  /** Call while rendering. */
  update(size: Vec, yUp: boolean, unit: Vec, focus: () => readonly Vec[], whole: readonly Vec[], snug: boolean): View {
    return this.frame({
      unit,
      focus,
      whole,
      fitting: (points) => fitting(points, unit, size, yUp, snug ? SNUG_PADDING : undefined),
      viewOf: (camera) => new View(camera, size, yUp),
    });
  }
}

/** Shared by the tabs that show the scene's tiles, so that switching between them keeps the view. */
export const tileViewportOf = perFigure((store) => new Viewport(store, "tiles"));
export const segmentViewportOf = perFigure((store) => new Viewport(store, "segments"));
