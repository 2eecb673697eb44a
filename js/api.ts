/** What every entry exports. They differ in where the WebAssembly comes from, and in the level reader. */

export { sweep_points } from "./batch.js";
export { move_body, sweep_body } from "./bodies.js";
export { cells_along } from "./cells-along.js";
export { Grid } from "./grid.js";
export { overlaps, push_out } from "./overlaps.js";
export { intersect_segments } from "./segments.js";
export { cast_ray, sweep_point, trace_point } from "./sweeps.js";
export { Terrain } from "./terrain/terrain.js";
export type * from "./terrain/types.js";
export { GridView } from "./view.js";
export type * from "./types.js";
