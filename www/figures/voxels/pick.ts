/** Finds the voxel under a pixel, by sweeping a point through just what is drawn. */

import { Grid, sweep_point } from "../../../js/core.js";
import { minus, plus, type Vec } from "../../../common/scene/vec.js";
import { along, dot, type Projection } from "../../stage/projection.js";
import { type Block, SOLID } from "./block.js";

export interface Pick {
  /** The voxel that is seen. There is none where the ground under the world is. */
  solid?: Vec;
  /** The place in front of the face that is seen. */
  before: Vec;
}

export class Picker {
  #latest: { shown: Block; grid: Grid } | undefined;

  #gridOf(shown: Block): Grid {
    if (this.#latest?.shown === shown) return this.#latest.grid;
    this.free();
    const grid = new Grid({
      size: shown.size,
      cells: shown.voxels.map((state) => Number(state === SOLID)),
    });
    this.#latest = { shown, grid };
    return grid;
  }

  pick(shown: Block, tile_size: Vec, view: Projection, pixel: Vec): Pick | undefined {
    const inVoxels = (vector: Vec): Vec => vector.map((x, axis) => x / tile_size[axis]);
    const direction = inVoxels(view.toward);
    const toward = direction.map((d) => d / Math.hypot(...direction));
    const onRay = minus(inVoxels(view.toScene(pixel)), shown.first);
    const middle = shown.size.map((n) => n / 2);
    const nearest = along(onRay, toward, dot(minus(middle, onRay), toward));
    const reach = Math.hypot(...shown.size);
    // Far from the block, the ray may be outside the core's domain.
    if (!(Math.hypot(...minus(nearest, middle)) <= reach)) return undefined;

    const result = sweep_point(this.#gridOf(shown), along(nearest, toward, reach), along(nearest, toward, -reach));
    if (result.kind === "hit") {
      const solid = plus(result.cell, shown.first);
      return { solid, before: plus(solid, result.normal) };
    }
    const ground = along(nearest, toward, -nearest[1] / toward[1])
      .map(Math.floor)
      .with(1, 0);
    return ground.every((k, axis) => k >= 0 && k < shown.size[axis])
      ? { before: plus(ground, shown.first) }
      : undefined;
  }

  free(): void {
    this.#latest?.grid.free();
    this.#latest = undefined;
  }
}
