/** The camera of the 3D stage, which can also turn. */

import { perFigure, type Store } from "../model/store.js";
import { along, clamp, dot, minus, type Vec } from "../../common/scene/vec.js";
import { CameraController } from "./camera.js";
import { type Angles, type Camera, fitting, Projection } from "./projection.js";

/** Pixels for one voxel. Any closer, and WebGL's 32-bit floats would part from the marks drawn over them. */
const LARGEST_VOXEL = 2e4;
/** In pixels: the room around From and To that their arrows need. */
const ARROW_ROOM = 56;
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

/** How much a view would have to shrink for each of `ends` to have its arrows in the picture. Above 1, they have. */
function roomIn(view: Projection, ends: readonly Vec[]): number {
  const middle = view.size.map((pixels) => pixels / 2);
  const reach = middle.map((half) => Math.max(half - ARROW_ROOM, half / 2));
  const shares = ends.flatMap((end) =>
    minus(view.toScreen(end), middle).map((off, axis) => reach[axis] / Math.abs(off)),
  );
  return Math.min(...shares);
}

function withRoom(camera: Camera, size: Vec, ends: readonly Vec[]): Camera {
  const room = roomIn(new Projection(camera, size), ends);
  return room > 0 && room < 1 ? { ...camera, scale: camera.scale * room } : camera;
}

class Orbit extends CameraController<Camera, Projection> {
  #angles: Angles = { yaw: YAW, pitch: PITCH };
  #pivot: Vec = [0, 0, 0];
  #ends: readonly Vec[] = [];
  /** As they were at the last fit, so that a drag does not move the view. */
  #fittedEnds: readonly Vec[] = [];
  /** Whether the angles are those that the scene opened with. */
  #isAsOpened = true;

  constructor(store: Store) {
    const first = new Projection({ yaw: YAW, pitch: PITCH, center: [0, 0, 0], scale: 1 }, [0, 0]);
    super(store, first, LARGEST_VOXEL, "voxels");
  }

  /** Call while rendering. The view turns about a point as deep as `pivot`, and keeps `ends` in reach as it does. */
  update(
    size: Vec,
    unit: Vec,
    pivot: Vec,
    ends: readonly Vec[],
    focus: () => Focus,
    whole: readonly Vec[],
  ): Projection {
    [this.#pivot, this.#ends] = [pivot, ends];
    const view = this.frame({
      unit,
      focus: (isNewScene) => {
        const { points, ...wishes } = focus();
        this.#angles = isNewScene ? openingAngles(wishes) : this.view.camera;
        [this.#isAsOpened, this.#fittedEnds] = [isNewScene, ends];
        return points;
      },
      whole,
      fitting: (points) => withRoom(fitting(points, unit, size, this.#angles), size, this.#fittedEnds),
      viewOf: (camera) => new Projection(camera, size),
    });
    // Fit keeps the angles that the user chose, and so must a reload.
    if (!this.#isAsOpened && size[0] > 0) this.remember(view.camera);
    return view;
  }

  /** Turns the scene as if it were pushed to the right and downwards, in radians. */
  turn(right: number, down: number): void {
    const { camera, size } = this.view;
    const pitch = clamp(camera.pitch + down, -Math.PI / 2, Math.PI / 2);
    const turned = { ...camera, yaw: camera.yaw - right, pitch };
    // A view that the user has moved away from the ends is left as close as it is.
    const hasEnds = roomIn(this.view, this.#ends) > 0.99;
    this.set(hasEnds ? withRoom(turned, size, this.#ends) : turned);
  }

  override place(point: Vec, pixel: Vec, factor = 1): void {
    super.place(point, pixel, factor);
    // Depth does not show. Taking the pivot's keeps it in the picture when a close view is turned.
    const { camera, toward } = this.view;
    this.set({ ...camera, center: along(camera.center, toward, dot(minus(this.#pivot, camera.center), toward)) });
  }
}

export const orbitOf = perFigure((store) => new Orbit(store));
