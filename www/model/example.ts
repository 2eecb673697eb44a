/** An entry of the Examples menu that has a 2D level. */

import type { Item } from "../../common/scene/items.js";
import { drawnTerrain } from "../../common/scene/palette.js";
import type { Example, Scene } from "../../common/scene/scene.js";
import { type TerrainRules, USUAL_RULES, type Wall } from "../../common/scene/terrain.js";
import { type Tiles, withItems } from "../../common/scene/tiles.js";

interface Setup extends Partial<Scene> {
  /** As `drawnTerrain` reads them. */
  rows: string;
  /** Where the rows lie and how large their tiles are, if not from zero and 1 wide. */
  layout?: Partial<Pick<Tiles, "first_cell" | "tile_size">>;
  walls?: readonly Wall[];
  items?: readonly Item[];
  /** The rules that differ from the usual ones. */
  options?: Partial<TerrainRules>;
}

export function example(title: string, notice: string, setup: Setup): Example {
  const { rows, layout, walls, items = [], options, ...rest } = setup;
  const tiles = (): Tiles => withItems({ ...drawnTerrain(rows, walls), ...layout }, items);
  return { title, notice, scene: () => ({ tiles: tiles(), rules: { ...USUAL_RULES, ...options }, ...rest }) };
}
