/** The package without the level reader, which the page loads only when a level is opened. */

export { sweep_points } from "./batch.js";
export { move_body, sweep_body } from "./bodies.js";
export { init_core } from "./exchange.js";
export { Grid } from "./grid.js";
export { intersect_segments } from "./segments.js";
export { sweep_point, trace_point } from "./sweeps.js";
export type * from "./types.js";
