/** What the parts of a terrain are called on screen. */

import { formatCell } from "../../../common/numerals.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Met } from "../../model/move-run.js";
import type { Part, World } from "../../model/world.js";

/** "tile (3, 4)", "wall 2" or "crate 1". */
export function partName(world: World, { cell, shape, item }: Part): string {
  if (typeof item === "number") return world.nameOf(item);
  return cell ? `${world.noun} ${formatCell(cell)}` : `wall ${(shape ?? 0) + 1}`;
}

/** How far a surface with this normal is from level, in degrees. It is only for show. */
export const degreesOf = ([x, y]: Vec): number => (Math.atan2(Math.abs(x), Math.abs(y)) * 180) / Math.PI;

/** "top face" or "45° edge". */
export function surfaceName(world: World, contact: Pick<Met, "face" | "normal">): string {
  const { face, normal } = contact;
  if (!face && world.isRoundItem(contact)) return "round side";
  return face ? `${world.faceName(face)} face` : `${Number(degreesOf(normal).toFixed(1))}°\u00a0edge`;
}
