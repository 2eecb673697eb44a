/** The query on a grid that a tab shows. */

import { comparedBody } from "../../common/judge/cases.js";
import { type AnyMoveRun, runMove } from "./move-run.js";
import { voxelsOf } from "../../common/scene/opening.js";
import type { BodySetup, Scene, Voxels } from "../../common/scene/scene.js";
import { runSweep, type SweepRun } from "./sweep-run.js";
import { type TerrainRules, USUAL_RULES } from "../../common/scene/terrain.js";
import { type Tiles, withoutTerrain } from "../../common/scene/tiles.js";
import { minus, type Vec } from "../../common/scene/vec.js";
import { WorldKeeper } from "./world-keeper.js";
import type { World } from "./world.js";

export interface Query {
  tiles: Tiles;
  offset: Vec;
  y_up: boolean;
  rules: TerrainRules;
  from: Vec;
  to: Vec;
  /** `null` sweeps a point. */
  body: BodySetup | null;
}

/** The 3D tab's opening scene may differ in another version, so a link or file that shows it spells it out. */
export const spelledOut = (scene: Scene): Scene => (scene.tab === "3d" ? { ...scene, voxels: voxelsOf(scene) } : scene);

export const voxelQuery = (voxels: Voxels): Query => ({ ...voxels, offset: [0, 0, 0], y_up: true, rules: USUAL_RULES });

export function queryOf(scene: Scene): Query {
  const { tab, tiles, offset, y_up, rules, from, to, body, compared } = scene;
  if (tab === "3d") return voxelQuery(voxelsOf(scene));
  const query = { tiles, offset, y_up, rules, from, to, body: tab === "body" ? body : null };
  if (tab !== "compare") return query;
  return { ...query, tiles: withoutTerrain(tiles), body: compared.subject === "box" ? comparedBody(scene) : null };
}

export function inWorld<Result>({ tiles, offset, y_up, rules }: Query, use: (world: World) => Result): Result {
  const keeper = new WorldKeeper();
  try {
    return use(keeper.update(tiles, offset, y_up, rules));
  } finally {
    keeper.free();
  }
}

/** The query's run in the grid's coordinates, where no offset rounds it. */
export function runOnGrid(query: Query): SweepRun | AnyMoveRun {
  const [from, to, { body }] = [minus(query.from, query.offset), minus(query.to, query.offset), query];
  return inWorld({ ...query, offset: from.map(() => -0) }, (world) =>
    body ? runMove(world, body, from, to) : runSweep(world, from, to),
  );
}

/** In the grid's coordinates. Returns `null` if the query is too much work. */
export function answerOf(query: Query): (SweepRun | AnyMoveRun)["result"] | null {
  const { result, gaveUp } = runOnGrid(query);
  return gaveUp ? null : result;
}
