/** What the parts of a terrain are called on screen. */

import type { TerrainContact } from "../../../js/core.js";
import { formatCell } from "../../../common/numerals.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";

/** "tile (3, 4)" or "wall 2". */
export const partName = ({ cell, shape }: { cell: Vec | null; shape?: number | null }): string =>
  cell ? `tile ${formatCell(cell)}` : `wall ${(shape ?? 0) + 1}`;

/** How far a surface with this normal is from level, in degrees. It is only for show. */
export const degreesOf = ([x, y]: Vec): number => (Math.atan2(Math.abs(x), Math.abs(y)) * 180) / Math.PI;

/** "top face" or "45° edge". */
export function surfaceName(world: World, { face, normal }: Pick<TerrainContact, "face" | "normal">): string {
  return face ? `${world.faceName(face)} face` : `${Number(degreesOf(normal).toFixed(1))}°\u00a0edge`;
}
