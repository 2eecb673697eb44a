import { WorldHandle } from "../wasm/core/pkg/core.js";
import { checkObject, refuseMisspellings } from "./checks.js";
import { latticeOf, readLayout } from "./lattice.js";
import { attachState, State } from "./state.js";
import type { GridViewOptions } from "./types.js";

/**
 * Your own world, without bounds and without a copy. Every query takes it in place of a `Grid`, and asks
 * `is_solid` about the cells that it meets.
 */
export class GridView {
  readonly dimension: 2 | 3;
  /** The size of one cell on each axis. */
  readonly tile_size: readonly number[];
  /** Where grid line 0 lies on each axis. */
  readonly offset: readonly number[];

  /** Unknown keys are ignored, and `is_solid` is called as a method, so a world may be its own options. */
  constructor(options: GridViewOptions) {
    checkObject("options", options);
    refuseMisspellings("options", options, ["dimension", "tile_size", "offset", "is_solid"]);
    const { dimension, is_solid } = options as { dimension: unknown; is_solid: unknown };
    if (dimension !== 2 && dimension !== 3) {
      throw new (typeof dimension === "number" ? RangeError : TypeError)("`dimension` must be 2 or 3");
    }
    if (typeof is_solid !== "function") throw new TypeError("`is_solid` must be a function of x, y and z");
    this.dimension = dimension;
    const layout = readLayout({ tile_size: options.tile_size, offset: options.offset }, dimension);
    ({ tile_size: this.tile_size, offset: this.offset } = layout);
    const handle = WorldHandle.view(latticeOf(layout));
    attachState(this, new State(handle, dimension, false, (is_solid as GridViewOptions["is_solid"]).bind(options)));
  }
}
