/** gridsweep: exact segment intersection and DDA tile collision, in 2D and 3D. */

import { init_core } from "./core.js";

export { Grid, intersect_segments, move_body, sweep_body, sweep_point, sweep_points, trace_point } from "./core.js";
export type * from "./types.js";

/** Loads the WebAssembly. Await it once before any other call; later calls cost nothing. */
export default async function init(): Promise<void> {
  await init_core();
}
