/** The 3D stage's camera: fitted to its picture until the user moves it. */

import { signal } from "@preact/signals";
import { minus, same, type Vec } from "../model/scene.js";
import { framing } from "../model/store.js";
import { along, type Angles, type Camera, dot, fitting, Projection } from "./projection.js";

/** Pixels for one voxel. Any closer, and WebGL's 32-bit floats would part from the marks drawn over them. */
const LEAST_VOXEL = 1e-7;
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

export class Orbit {
  /** `null` while the view follows the fitted points. */
  readonly #camera = signal<Camera | null>(null);
  readonly #fits = signal(0);
  #fitted: { framing: number; fits: number; points: readonly Vec[]; angles: Angles } | undefined;
  #unit: Vec = [1, 1, 1];
  #pivot: Vec = [0, 0, 0];
  #view = new Projection({ yaw: YAW, pitch: PITCH, center: [0, 0, 0], scale: 1 }, [0, 0]);

  get view(): Projection {
    return this.#view;
  }

  /** Call while rendering. `focus` is asked only for a new fit, so a drag does not move the view. */
  update(size: Vec, unit: Vec, pivot: Vec, focus: () => Focus): Projection {
    const isNewScene = this.#fitted?.framing !== framing.value;
    const fits = this.#fits.value;
    if (!this.#fitted || isNewScene || this.#fitted.fits !== fits) {
      const { points, ...wishes } = focus();
      const angles = isNewScene ? openingAngles(wishes) : this.#view.camera;
      this.#fitted = { framing: framing.value, fits, points, angles };
      this.#camera.value = null;
    }
    [this.#unit, this.#pivot] = [unit, pivot];
    const camera = this.#camera.value ?? fitting(this.#fitted.points, unit, size, this.#fitted.angles);
    return (this.#view = new Projection(camera, size));
  }

  #set(camera: Camera): void {
    this.#view = new Projection(camera, this.#view.size);
    this.#camera.value = camera;
  }

  fit(): void {
    this.#fits.value++;
  }

  /** Turns the scene as if it were pushed to the right and downwards, in radians. */
  turn(right: number, down: number): void {
    const { camera } = this.#view;
    const pitch = Math.min(Math.max(camera.pitch + down, -Math.PI / 2), Math.PI / 2);
    this.#set({ ...camera, yaw: camera.yaw - right, pitch });
  }

  /** Moves what is at one pixel to another, magnified by `factor`. */
  slide(from: Vec, to: Vec, factor = 1): void {
    const { scale } = this.#view.camera;
    const voxel = Math.min(...this.#unit);
    // A fitted view may be beyond the limits already.
    const [least, most] = [Math.min(LEAST_VOXEL / voxel, scale), Math.max(LARGEST_VOXEL / voxel, scale)];
    const camera = this.#view.placing(this.#view.toScene(from), to, Math.min(Math.max(scale * factor, least), most));
    // Depth does not show. Taking the pivot's keeps it in the picture when a close view is turned.
    const { toward } = this.#view;
    this.#set({ ...camera, center: along(camera.center, toward, dot(minus(this.#pivot, camera.center), toward)) });
  }

  zoom(factor: number, pixel: Vec = this.#view.size.map((n) => n / 2)): void {
    this.slide(pixel, pixel, factor);
  }

  /** Pans just enough to bring `point` into the picture. */
  reveal(point: Vec, margin = 24): void {
    const pixel = this.#view.toScreen(point);
    const inside = pixel.map((at, axis) => Math.min(Math.max(at, margin), this.#view.size[axis] - margin));
    if (!same(inside, pixel)) this.slide(pixel, inside);
  }
}
