/** What every entry exports. They differ in where the WebAssembly comes from, and in the level reader. */

export { sweep_points } from "./batch.js";
export { move_body, sweep_body } from "./bodies.js";
export { Grid } from "./grid.js";
export { intersect_segments } from "./segments.js";
export { sweep_point, trace_point } from "./sweeps.js";
export type * from "./types.js";
