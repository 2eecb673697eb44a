/** Where a world's slabs, stairs and fences are, for drawing them and the faces that are met. */

import {
  blockAt,
  type BlockName,
  type Box,
  boxesOf,
  listOfBlocks,
  type PlacedBlock,
} from "../../../common/scene/blocks.js";
import type { Tiles } from "../../../common/scene/tiles.js";
import { minus, sideOfBox, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { type Block, CUT } from "./block.js";

/** Their cells count from the first cell of the part that is drawn. */
export interface DrawnBlocks {
  solid: readonly PlacedBlock[];
  /** Those that stand on a voxel which is cut away. */
  cut: readonly PlacedBlock[];
}

export function drawnBlocks({ blocks }: Tiles, shown: Block): DrawnBlocks {
  const within = listOfBlocks(blocks)
    .map(({ name, cell }) => ({ name, cell: minus(cell, shown.first) }))
    .filter(({ cell }) => cell.every((k, axis) => k >= 0 && k < shown.size[axis]));
  const isCut = ({ cell: [x, y, z] }: PlacedBlock): boolean => shown.at(x, y - 1, z) === CUT;
  return { solid: within.filter((block) => !isCut(block)), cut: within.filter(isCut) };
}

/** The boxes of a block or a full voxel in a cell, in the scene's coordinates. By default it is what a solid cell holds. */
export function boxesIn(
  world: World,
  cell: Vec,
  name: BlockName | true = blockAt(world.tiles.blocks, cell) ?? true,
): Box[] {
  const place = (corner: Vec): Vec => corner.map((u, axis) => world.line(axis, cell[axis] + u));
  return boxesOf(name).map(([low, high]) => [place(low), place(high)]);
}

/** The part of a face that a box on it leaves bare. The box reaches three of the face's edges, as a step does. */
function bare([low, high]: Box, cover: Box): Box {
  return [
    low.map((x, axis) => (cover[1][axis] < high[axis] ? cover[1][axis] : x)),
    high.map((x, axis) => (cover[0][axis] > low[axis] ? cover[0][axis] : x)),
  ];
}

/** The face that is met, as a flat box. Of several in the cell that look that way, it is the one that `body` is against. */
export function faceMet(world: World, { cell, normal }: { cell: Vec; normal: Vec }, body: Box): Box {
  const [axis, boxes] = [normal.findIndex(Boolean), boxesIn(world, cell)];
  const backs = boxes.map((box) => sideOfBox(box, minus([0, 0, 0], normal)));
  const faces = boxes.map((box) => {
    const face = sideOfBox(box, normal);
    const cover = backs.find((back) => back[0][axis] === face[0][axis]);
    return cover ? bare(face, cover) : face;
  });
  const front = sideOfBox(body, minus([0, 0, 0], normal));
  const distance = ([low, high]: Box): number =>
    Math.hypot(...low.map((x, each) => Math.max(x - front[1][each], front[0][each] - high[each], 0)));
  return faces.reduce((nearest, face) => (distance(face) < distance(nearest) ? face : nearest));
}
