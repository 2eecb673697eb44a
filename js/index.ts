/** gridsweep: exact segment intersection and DDA tile collision, in 2D and 3D. */

import { init_core } from "./core.js";
import { init_levels } from "./levels.js";

export { Grid, intersect_segments, move_body, sweep_body, sweep_point, sweep_points, trace_point } from "./core.js";
export { type Layer, type Level, read_level } from "./levels.js";
export type * from "./types.js";

/** Loads the WebAssembly. Await it once before any other call; later calls cost nothing. */
export default async function init(): Promise<void> {
  await Promise.all([init_core(), init_levels()]);
}
