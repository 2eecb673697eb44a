/** The `blocks` of a scene file: for each kind of slab, stairs or fence, the cells that hold it. */

import * as v from "valibot";
import { BLOCK_NAMES, cellsByName, MOST_BLOCKS } from "../scene/blocks.js";
import { fillingAt, hasCell, type Tiles, withBlocks } from "../scene/tiles.js";
import { FARTHEST_LINE } from "./grid.js";
import type { Json } from "./json.js";
import { integer, list, object, oneOf, refuse } from "./schema.js";

const cellSchema = list(integer(-FARTHEST_LINE, FARTHEST_LINE), 3);
const kindSchema = object({ name: oneOf(BLOCK_NAMES), cells: list(cellSchema, 0, MOST_BLOCKS) });
export const blocksSchema = list(kindSchema, 0, BLOCK_NAMES.length);

export const writeBlocks = ({ blocks }: Tiles): Json | undefined => blocks && cellsByName(blocks);

export function readBlocks(stored: v.InferOutput<typeof blocksSchema>, tiles: Tiles): Tiles {
  const taken = new Set<string>();
  const blocks = stored.flatMap(({ name, cells }, kind) =>
    cells.map((cell, index) => {
      const path = `world_3d.blocks[${kind}].cells[${index}]`;
      if (!hasCell(tiles, cell)) refuse(path, "is outside the grid");
      if (fillingAt(tiles, cell) || taken.has(cell.join())) refuse(path, "already holds a voxel or a block");
      taken.add(cell.join());
      return { cell, name };
    }),
  );
  return withBlocks(tiles, blocks);
}
