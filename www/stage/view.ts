/** Pan and zoom: the way between the scene's coordinates and CSS pixels. No DOM in here. */

import { boundsOf, type Vec } from "../../common/scene/vec.js";
import { World } from "../model/world.js";
import type { Lens } from "./camera.js";

export interface Camera {
  readonly center: Vec;
  /** Pixels for one unit of the scene. */
  readonly scale: number;
}

/** Room that a fitted picture leaves for the rulers, the caption and the zoom buttons. */
const PADDING = { left: 40, right: 24, top: 34, bottom: 56 };
/** The same for a picture that has only the rulers. */
export const SNUG_PADDING = { left: 32, right: 12, top: 26, bottom: 12 };

export class View implements Lens<Camera> {
  /** Pixels for one unit on each axis; negative for y when y is up. */
  readonly scales: Vec;

  constructor(
    readonly camera: Camera,
    readonly size: Vec,
    readonly yUp: boolean,
  ) {
    this.scales = [camera.scale, yUp ? -camera.scale : camera.scale];
  }

  pixel(axis: number, coordinate: number): number {
    return (coordinate - this.camera.center[axis]) * this.scales[axis] + this.size[axis] / 2;
  }

  toScreen(point: Vec): Vec {
    return [this.pixel(0, point[0]), this.pixel(1, point[1])];
  }

  toScene(pixel: Vec): Vec {
    return pixel.map((at, axis) => (at - this.size[axis] / 2) / this.scales[axis] + this.camera.center[axis]);
  }

  /** The lowest and highest corner in sight. */
  visible(): [Vec, Vec] {
    return boundsOf([this.toScene([0, 0]), this.toScene(this.size)]);
  }

  /** The same, counted from a world's offset. */
  visibleIn(world: World): Vec[] {
    return this.visible().map((corner) => world.toGrid(corner));
  }

  shows(pixel: Vec): boolean {
    return pixel.every((at, axis) => at >= 0 && at <= this.size[axis]);
  }

  /** The camera at `scale` that shows `point` at `pixel`. */
  placing(point: Vec, pixel: Vec, scale = this.camera.scale): Camera {
    const shown = new View({ center: [0, 0], scale }, this.size, this.yUp).toScene(pixel);
    return { center: point.map((x, axis) => x - shown[axis]), scale };
  }

  /** The part of a line between two pixels that is near the screen. Dashing all of a long one would hang. */
  clip(a: Vec, b: Vec): [Vec, Vec] | undefined {
    const ends: [Vec, Vec] = [a, b];
    for (const axis of [0, 1]) {
      for (const outward of [-1, 1]) {
        const edge = outward < 0 ? -50 : this.size[axis] + 50;
        const [p, q] = ends;
        const beyond = ends.map((end) => (end[axis] - edge) * outward > 0);
        if (beyond[0] && beyond[1]) return undefined;
        if (beyond[0] === beyond[1]) continue;
        const kept = beyond[0] ? q : p;
        const across = kept[1 - axis] + ((edge - kept[axis]) * (q[1 - axis] - p[1 - axis])) / (q[axis] - p[axis]);
        ends[beyond[0] ? 0 : 1] = axis === 0 ? [edge, across] : [across, edge];
      }
    }
    return ends;
  }
}

/** The camera that shows all of `points`, with a tile of `unit` no larger than a figure needs. */
export function fitting(points: readonly Vec[], unit: Vec, size: Vec, yUp: boolean, padding = PADDING): Camera {
  const [low, high] = boundsOf(points);
  const room = [size[0] - padding.left - padding.right, size[1] - padding.top - padding.bottom].map((n) =>
    Math.max(n, 40),
  );
  const isCloseUp = unit.every((tile, axis) => high[axis] - low[axis] < 2.5 * tile);
  const largestTile = isCloseUp ? 600 : 130;
  const scale = Math.min(...room.map((n, axis) => n / (high[axis] - low[axis])), largestTile / Math.min(...unit));
  const middle = low.map((x, axis) => (x + high[axis]) / 2);
  const pixel = [padding.left + room[0] / 2, padding.top + room[1] / 2];
  return new View({ center: middle, scale }, size, yUp).placing(middle, pixel);
}
