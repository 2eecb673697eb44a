/** An entry of the Examples menu whose level has shapes or items. */

import type { Item } from "../../common/scene/items.js";
import { drawnTerrain } from "../../common/scene/palette.js";
import type { Example, Scene } from "../../common/scene/scene.js";
import { type TerrainRules, USUAL_RULES, type Wall } from "../../common/scene/terrain.js";
import { withItems } from "../../common/scene/tiles.js";

interface Setup extends Partial<Scene> {
  /** As `drawnTerrain` reads them. */
  rows: string;
  walls?: readonly Wall[];
  items?: readonly Item[];
  /** The rules that differ from the usual ones. */
  options?: Partial<TerrainRules>;
}

export function terrainExample(
  title: string,
  notice: string,
  { rows, walls, items = [], options, ...rest }: Setup,
): Example {
  return {
    title,
    notice,
    scene: () => ({
      tiles: withItems(drawnTerrain(rows, walls), items),
      rules: { ...USUAL_RULES, ...options },
      ...rest,
    }),
  };
}
