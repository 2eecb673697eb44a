/** The slabs, stairs and fences that a step of a 3D sweep tests, in words. The core says what stops the point. */

import { freeing } from "../../../common/freeing.js";
import { sweep_point, Terrain } from "../../../js/core.js";
import { formatCell, isNoiseApart } from "../../../common/numerals.js";
import { BLOCK_TABLE, blockAt, blockInWords, valueOfBlock } from "../../../common/scene/blocks.js";
import { same, type Vec } from "../../../common/scene/vec.js";
import type { SweepRun } from "../../model/sweep-run.js";
import type { Words } from "./explain.js";

/** Whether the block in a cell would stop the point as soon, with nothing else in the world. */
function stopsAlone({ world: { tiles }, from, to }: SweepRun, cell: Vec, t: number): boolean {
  const cells = [valueOfBlock(blockAt(tiles.blocks, cell))];
  const block = { size: [1, 1, 1], first_cell: cell, tile_size: tiles.tile_size, cells, tiles: BLOCK_TABLE };
  const result = freeing(new Terrain(block), (alone) => sweep_point(alone, from, to));
  return result.kind === "hit" && result.t <= t + Number.EPSILON;
}

/** `met` names the face of a block, if the step ends at one. */
export function explainBlocks(run: SweepRun, index: number, met?: string): Words | undefined {
  const { world, steps, result, numerals } = run;
  const { cell } = steps[index];
  const under = cell.with(1, cell[1] - 1);
  const own = blockAt(world.tiles.blocks, cell);
  const isOverFence = blockAt(world.tiles.blocks, under)?.startsWith("fence");
  const here = [
    own && `This voxel holds ${blockInWords(own)}. `,
    isOverFence && `The fence ${formatCell(under)} reaches up into this voxel. `,
  ]
    .filter(Boolean)
    .join("");
  if (!met || result.kind !== "hit" || !result.cell) {
    return here
      ? { name: "Block", sentence: `${here}Only the true shape counts, and it does not stop the point here.` }
      : undefined;
  }
  const isHere = same(result.cell, cell) || (isOverFence && same(result.cell, under));
  const meets = `${here}The path meets the ${met} at t\u00a0=\u00a0${numerals.time(result.t)}${isHere ? "" : ", on this voxel's border"}`;
  const end = ["From", "To"].find((_, t) => isNoiseApart(result.t, t));
  const closeCall = end
    ? ` That is only a hair from ${end}, so rounding decides on which side of the face ${end} is.`
    : "";
  return stopsAlone(run, result.cell, result.t)
    ? { name: "Block", sentence: `${meets}: a hit.${closeCall}` }
    : {
        name: "Pinch",
        sentence: `${meets}. It only touches that, but another solid touches it there too, and they leave no gap: a hit.${closeCall}`,
      };
}
