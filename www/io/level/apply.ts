/** Puts a level in the scene. */

import { isWall, type LevelObject, type Reading } from "../../../js/levels.js";
import { scaledBody } from "../../../common/scene/scaling.js";
import type { Scene } from "../../../common/scene/scene.js";
import { USUAL_RULES } from "../../../common/scene/terrain.js";
import type { Tiles } from "../../../common/scene/tiles.js";
import { same } from "../../../common/scene/vec.js";
import type { Merged } from "./merged.js";
import { placePath, placeRay } from "./placement.js";

const MOST_NAMED_LAYERS = 3;

const clipped = (name: string): string => name.replace(/^(.{60}).+/su, "$1…");

/** What the scene calls its level. */
export function titleFor(file: string, { level, reasons }: Reading): string {
  const walled = reasons.filter(({ name, values }) => name && values.some(({ role }) => isWall(role)));
  const names = walled.map(({ name }) => clipped(name));
  const listed = names.length > MOST_NAMED_LAYERS ? `${names.length} layers` : names.join(" + ");
  return [clipped(file), clipped(level.split(" / ").at(-1) ?? ""), listed].filter(Boolean).join(" · ");
}

/** The change that opens a level. With `keepsPath`, only its walls change. */
export function levelPatch(
  before: Scene,
  { tiles, offset }: Pick<Merged, "tiles" | "offset">,
  keepsPath: boolean,
  spawn: LevelObject | null = null,
): Partial<Scene> {
  const tab = before.tab === "segments" || before.tab === "3d" ? "sweep" : before.tab;
  if (keepsPath) return { tab, step: null, tiles: { ...tiles, outside: before.tiles.outside }, offset };
  const ratio = tiles.tile_size.map((size, axis) => size / before.tiles.tile_size[axis]);
  const body = same(ratio, [1, 1]) ? before.body : scaledBody(before.body, ratio);
  return {
    tab,
    step: null,
    tiles,
    offset,
    y_up: false,
    rules: USUAL_RULES,
    body,
    ...placePath(tiles, offset, body, spawn),
  };
}

/** The change that opens a model in the 3D tab. */
export function voxelsPatch(tiles: Tiles): Partial<Scene> {
  return { tab: "3d", step: null, caption: "", voxels: { tiles, ...placeRay(tiles), body: null } };
}
