/** The query on a grid that a tab shows. */

import { freeing } from "../../common/freeing.js";
import { comparedBody } from "../../common/judge/cases.js";
import { runFrame } from "./frame-run.js";
import type { MoveRun } from "./move-run.js";
import { voxelsOf } from "../../common/scene/opening.js";
import type { BodySetup, Scene, Voxels } from "../../common/scene/scene.js";
import { runSweep, type SweepRun } from "./sweep-run.js";
import { type TerrainRules, USUAL_RULES } from "../../common/scene/terrain.js";
import { withoutTerrain } from "../../common/scene/tiles.js";
import type { Vec } from "../../common/scene/vec.js";
import { WorldKeeper } from "./world-keeper.js";
import type { World } from "./world.js";

type Setting = Pick<Scene, "tiles" | "offset" | "y_up"> & { rules?: TerrainRules };

export interface Query extends Setting {
  rules: TerrainRules;
  from: Vec;
  to: Vec;
  /** `null` sweeps a point. */
  body: BodySetup | null;
}

/** The 3D tab's opening scene may differ in another version, so a link or file that shows it spells it out. */
export const spelledOut = (scene: Scene): Scene => (scene.tab === "3d" ? { ...scene, voxels: voxelsOf(scene) } : scene);

export const voxelRules = (snap?: number): TerrainRules =>
  snap === undefined ? USUAL_RULES : { ...USUAL_RULES, snap };

export const voxelQuery = (voxels: Voxels): Query => ({
  ...voxels,
  offset: [0, 0, 0],
  y_up: true,
  rules: voxelRules(voxels.snap),
});

export function queryOf(scene: Scene): Query {
  const { tab, tiles, offset, y_up, rules, from, to, body, compared } = scene;
  if (tab === "3d") return voxelQuery(voxelsOf(scene));
  const query = { tiles, offset, y_up, rules, from, to, body: tab === "body" ? body : null };
  if (tab !== "compare") return query;
  const box = compared.subject === "box" ? comparedBody(scene) : null;
  return { ...query, tiles: withoutTerrain(tiles), rules: USUAL_RULES, body: box };
}

/** The world is freed afterwards. */
export function inWorld<Result>({ tiles, offset, y_up, rules }: Setting, use: (world: World) => Result): Result {
  return freeing(new WorldKeeper(), (keeper) => use(keeper.update(tiles, offset, y_up, rules).withOwnItems));
}

export function runOf(query: Query): SweepRun | MoveRun {
  const { from, to, body } = query;
  return inWorld(query, (world) => (body ? runFrame(world, body, from, to) : runSweep(world, from, to)));
}

/** Returns `null` if the query is too much work. */
export function answerOf(query: Query): (SweepRun | MoveRun)["result"] | null {
  const { result, gaveUp } = runOf(query);
  return gaveUp ? null : result;
}
