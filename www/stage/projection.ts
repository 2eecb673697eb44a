/** A parallel projection: the way between the scene's coordinates and CSS pixels. No DOM in here. */

import { along, boundsOf, dot, lerp, minus, type Vec } from "../../common/scene/vec.js";
import type { Lens } from "./camera.js";

export interface Angles {
  /** The turn about y, in radians. At 0 the eye is on the +z side. */
  readonly yaw: number;
  /** How far the eye is above the horizon. */
  readonly pitch: number;
}

export interface Camera extends Angles {
  /** The point in the middle of the picture, which the view turns about. */
  readonly center: Vec;
  /** Pixels for one unit of the scene. */
  readonly scale: number;
}

export const unitVector = (axis: number): Vec => [0, 0, 0].with(axis, 1);

/** The eight corners of a box. Bit `axis` of a corner's index is set on the high side. */
export const cornersOf = ([low, high]: readonly Vec[]): Vec[] =>
  Array.from({ length: 8 }, (_, index) => low.map((x, axis) => ((index >> axis) & 1 ? high[axis] : x)));

export class Projection implements Lens<Camera> {
  /** The screen's directions in the scene. `toward` points at the eye. */
  readonly right: Vec;
  readonly up: Vec;
  readonly toward: Vec;

  constructor(
    readonly camera: Camera,
    readonly size: Vec,
  ) {
    const [sinYaw, cosYaw] = [Math.sin(camera.yaw), Math.cos(camera.yaw)];
    const [sinPitch, cosPitch] = [Math.sin(camera.pitch), Math.cos(camera.pitch)];
    this.right = [cosYaw, 0, -sinYaw];
    this.up = [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch];
    this.toward = [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch];
  }

  get isSmall(): boolean {
    return this.size[0] < 560;
  }

  /** Where a direction of the scene points on screen. It shrinks as it turns towards the eye. */
  heading(direction: Vec): Vec {
    return [dot(direction, this.right), -dot(direction, this.up)];
  }

  toScreen(point: Vec): Vec {
    const { center, scale } = this.camera;
    return this.heading(minus(point, center)).map((d, axis) => d * scale + this.size[axis] / 2);
  }

  /** The point at a pixel that is as deep as the centre. */
  toScene(pixel: Vec): Vec {
    const { center, scale } = this.camera;
    const [x, y] = pixel.map((at, axis) => (at - this.size[axis] / 2) / scale);
    return along(along(center, this.right, x), this.up, -y);
  }

  /** The camera at `scale` that shows `point` at `pixel`. */
  placing(point: Vec, pixel: Vec, scale: number): Camera {
    const shown = new Projection({ ...this.camera, center: [0, 0, 0], scale }, this.size).toScene(pixel);
    return { ...this.camera, center: minus(point, shown), scale };
  }
}

/** The camera that shows all of `points`, with a voxel of `unit` no larger than a figure needs. */
export function fitting(points: readonly Vec[], unit: Vec, size: Vec, { yaw, pitch }: Angles): Camera {
  const center = lerp(...boundsOf(points), 0.5);
  const plain = new Projection({ yaw, pitch, center, scale: 1 }, [0, 0]);
  const [low, high] = boundsOf(points.map((point) => plain.toScreen(point)));
  const scales = size.map((pixels, axis) => Math.max(pixels * 0.96 - 32, 40) / (high[axis] - low[axis]));
  const scale = Math.min(...scales, 130 / Math.min(...unit));
  return { yaw, pitch, center: plain.toScene(lerp(low, high, 0.5)), scale };
}
