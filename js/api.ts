/** What every entry exports. They differ in where the WebAssembly comes from, and in the level reader. */

export { sweep_points } from "./batch.js";
export { cells_along } from "./cells-along.js";
export { Grid } from "./grid.js";
export { cast_ray, intersect_segments, move_body, overlaps, push_out } from "./queries.js";
export { sweep_body, sweep_point, trace_point } from "./queries.js";
export { Space, type SpaceMove } from "./space.js";
export type * from "./space-types.js";
export { Terrain } from "./terrain.js";
export type * from "./terrain-types.js";
export { GridView } from "./view.js";
export type * from "./types.js";
