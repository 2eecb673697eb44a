/** What the parts of a terrain are called on screen. */

import { formatCell } from "../../../common/numerals.js";
import { blockAt, nounOfBlock } from "../../../common/scene/blocks.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Met } from "../../model/move-run.js";
import type { Part, World } from "../../model/world.js";

/** "tile (3, 4)", "slab (3, 4, 0)", "wall 2" or "crate 1". */
export function partName(world: World, { cell, shape, item }: Part): string {
  if (typeof item === "number") return world.nameOf(item);
  if (!cell) return `wall ${(shape ?? 0) + 1}`;
  const block = blockAt(world.tiles.blocks, cell);
  return `${block ? nounOfBlock(block) : world.noun} ${formatCell(cell)}`;
}

/** How far a surface with this normal is from level, in degrees. It is only for show. */
export const degreesOf = ([x, y]: Vec): number => (Math.atan2(Math.abs(x), Math.abs(y)) * 180) / Math.PI;

/** "top face" or "45° edge". */
export function surfaceName(world: World, contact: Pick<Met, "face" | "normal">): string {
  const { face, normal } = contact;
  if (!face && world.isRoundItem(contact)) return "round side";
  return face ? `${world.faceName(face)} face` : `${Number(degreesOf(normal).toFixed(1))}°\u00a0edge`;
}

/** What a round body meets where it meets no face. On a voxel's edge, the normal has no part along that edge. */
export const cornerName = ({ normal }: Pick<Met, "normal">): string =>
  normal.length === 3 && normal.includes(0) ? "edge" : "corner";
