/** Finds the voxel under a pixel, by sweeping a point through just what is drawn. */

import { inTiles } from "../../../common/scene/tiles.js";
import { Grid, sweep_point, Terrain } from "../../../js/core.js";
import { BLOCK_TABLE, type PlacedBlock, valueOfBlock } from "../../../common/scene/blocks.js";
import { along, distance, dot, minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { Projection } from "../../stage/projection.js";
import { type Block, SOLID } from "./block.js";

export interface Pick {
  /** The voxel that is seen. There is none where the ground under the world is. */
  solid?: Vec;
  /** The place in front of the face that is seen. */
  before: Vec;
}

export class Picker {
  #latest: { shown: Block; blocks: readonly PlacedBlock[]; grid: Grid | Terrain } | undefined;

  #gridOf(shown: Block, blocks: readonly PlacedBlock[]): Grid | Terrain {
    if (this.#latest?.shown === shown && this.#latest.blocks === blocks) return this.#latest.grid;
    this.free();
    const options = { size: shown.size, cells: shown.voxels.map((state) => Number(state === SOLID)) };
    for (const { cell, name } of blocks) options.cells[dot(cell, shown.strides)] = valueOfBlock(name);
    const grid = blocks.length > 0 ? new Terrain({ ...options, tiles: BLOCK_TABLE }) : new Grid(options);
    this.#latest = { shown, blocks, grid };
    return grid;
  }

  /** The cells of `blocks` count from the first of `shown`. */
  pick(shown: Block, blocks: readonly PlacedBlock[], tile_size: Vec, view: Projection, pixel: Vec): Pick | undefined {
    const direction = inTiles(view.toward, { tile_size });
    const toward = direction.map((d) => d / Math.hypot(...direction));
    const onRay = minus(inTiles(view.toScene(pixel), { tile_size }), shown.first);
    const middle = shown.size.map((n) => n / 2);
    const nearest = along(onRay, toward, dot(minus(middle, onRay), toward));
    const reach = Math.hypot(...shown.size);
    // Far from the block, the ray may be outside the core's domain.
    if (!(distance(nearest, middle) <= reach)) return undefined;

    const [near, far] = [reach, -reach].map((by) => along(nearest, toward, by));
    const result = sweep_point(this.#gridOf(shown, blocks), near, far);
    if (result.kind === "hit" && result.cell) {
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
