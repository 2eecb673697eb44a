/** The camera of the 3D stage, which can also turn. */

import { perFigure, type Store } from "../model/store.js";
import { minus, type Vec } from "../../common/scene/vec.js";
import { CameraController } from "./camera.js";
import { along, type Angles, type Camera, dot, fitting, Projection } from "./projection.js";

/** Pixels for one voxel. Any closer, and WebGL's 32-bit floats would part from the marks drawn over them. */
const LARGEST_VOXEL = 2e4;
const [YAW, PITCH] = [-0.56, 0.5];

export interface Focus {
  /** What Fit brings into view. */
  points: readonly Vec[];
  /** The normal of a face that a new scene should be seen from. */
  facing?: Vec;
  /** The path's direction. */
  heading?: Vec;
}

/** From the upper left front, unless that shows the face from behind, or the path end on. */
function openingAngles({ facing = [0, 0, 0], heading = [0, 0, 0] }: Omit<Focus, "points">): Angles {
  const pitch = facing[1] < 0 ? -PITCH : PITCH;
  const [usual, ...others] = [YAW, -YAW, Math.PI - YAW, Math.PI + YAW]
    .map((yaw) => new Projection({ yaw, pitch, center: [0, 0, 0], scale: 1 }, [0, 0]))
    .filter(({ toward }) => dot(toward, facing) >= 0);
  const length = (view: Projection): number => Math.hypot(...view.heading(heading));
  const sideOn = others.find((view) => view.toward[2] * usual.toward[2] > 0 && length(view) > 1.5 * length(usual));
  return (sideOn ?? usual).camera;
}

export class Orbit extends CameraController<Camera, Projection> {
  #angles: Angles = { yaw: YAW, pitch: PITCH };
  #pivot: Vec = [0, 0, 0];

  constructor(store: Store) {
    super(store, new Projection({ yaw: YAW, pitch: PITCH, center: [0, 0, 0], scale: 1 }, [0, 0]), LARGEST_VOXEL);
  }

  /** Call while rendering. The view turns about a point as deep as `pivot`. */
  update(size: Vec, unit: Vec, pivot: Vec, focus: () => Focus, whole: readonly Vec[]): Projection {
    this.#pivot = pivot;
    return this.frame({
      unit,
      focus: (isNewScene) => {
        const { points, ...wishes } = focus();
        this.#angles = isNewScene ? openingAngles(wishes) : this.view.camera;
        return points;
      },
      whole,
      fitting: (points) => fitting(points, unit, size, this.#angles),
      viewOf: (camera) => new Projection(camera, size),
    });
  }

  /** Turns the scene as if it were pushed to the right and downwards, in radians. */
  turn(right: number, down: number): void {
    const { camera } = this.view;
    const pitch = Math.min(Math.max(camera.pitch + down, -Math.PI / 2), Math.PI / 2);
    this.set({ ...camera, yaw: camera.yaw - right, pitch });
  }

  override place(point: Vec, pixel: Vec, factor = 1): void {
    super.place(point, pixel, factor);
    // Depth does not show. Taking the pivot's keeps it in the picture when a close view is turned.
    const { camera, toward } = this.view;
    this.set({ ...camera, center: along(camera.center, toward, dot(minus(this.#pivot, camera.center), toward)) });
  }
}

export const orbitOf = perFigure((store) => new Orbit(store));
