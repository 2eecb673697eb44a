/** An entry of the Examples menu whose level has shapes. */

import { drawnTerrain } from "../../common/scene/palette.js";
import type { Example, Scene } from "../../common/scene/scene.js";
import { type TerrainRules, USUAL_RULES, type Wall } from "../../common/scene/terrain.js";

interface Setup extends Partial<Scene> {
  /** As `drawnTerrain` reads them. */
  rows: string;
  walls?: readonly Wall[];
  /** The rules that differ from the usual ones. */
  options?: Partial<TerrainRules>;
}

export function terrainExample(title: string, notice: string, { rows, walls, options, ...rest }: Setup): Example {
  return {
    title,
    notice,
    scene: () => ({ tiles: drawnTerrain(rows, walls), rules: { ...USUAL_RULES, ...options }, ...rest }),
  };
}
