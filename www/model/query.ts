/** The query on a grid that a tab shows. */

import type { Move, Sweep } from "../../js/core.js";
import { trace_move, trace_sweep } from "../../js/internals.js";
import { comparedBody } from "./cases.js";
import { moveOptions } from "./move-run.js";
import { voxelsOf } from "./opening.js";
import type { BodySetup, Scene, Voxels } from "./scene.js";
import { createGrid, type Tiles } from "./tiles.js";
import type { Vec } from "./vec.js";
import { World } from "./world.js";

export interface Query {
  tiles: Tiles;
  offset: Vec;
  y_up: boolean;
  from: Vec;
  to: Vec;
  /** `null` sweeps a point. */
  body: BodySetup | null;
}

/** The 3D tab's opening scene may differ in another version, so a link or file that shows it spells it out. */
export const spelledOut = (scene: Scene): Scene => (scene.tab === "3d" ? { ...scene, voxels: voxelsOf(scene) } : scene);

export const voxelQuery = (voxels: Voxels): Query => ({ ...voxels, offset: [0, 0, 0], y_up: true });

export function queryOf(scene: Scene): Query {
  const { tab, tiles, offset, y_up, from, to, body } = scene;
  if (tab === "compare" && scene.compared.subject === "box") {
    return { tiles, offset, y_up, from, to, body: comparedBody(scene) };
  }
  return tab === "3d"
    ? voxelQuery(voxelsOf(scene))
    : { tiles, offset, y_up, from, to, body: tab === "body" ? body : null };
}

export function inWorld<Result>({ tiles, offset, y_up }: Query, use: (world: World) => Result): Result {
  const grid = createGrid(tiles);
  try {
    return use(new World(tiles, grid, offset, y_up));
  } finally {
    grid.free();
  }
}

/** In the grid's coordinates. Returns `null` if the query is too much work. */
export function answerOf(query: Query): Sweep | Move | null {
  return inWorld(query, (world) => {
    const [from, to, { body }] = [world.toGrid(query.from), world.toGrid(query.to), query];
    return body
      ? (trace_move(world.grid, body.shape, from, to, moveOptions(world, body))?.result ?? null)
      : trace_sweep(world.grid, from, to).result;
  });
}
