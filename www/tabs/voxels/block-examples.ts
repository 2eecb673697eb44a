/** The examples with slabs, stairs and fences, and with round bodies. */

import type { BlockName } from "../../../common/scene/blocks.js";
import { WALKER } from "../../../common/scene/opening.js";
import type { BodySetup, Example, Voxels } from "../../../common/scene/scene.js";
import { ballShape, boxShape, capsuleShape } from "../../../common/scene/shape.js";
import { solidWhere, type Tiles, withBlocks } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";

const MARKS: Record<string, BlockName> = { _: "slab", "^": "slab top", "/": "stairs +x", "|": "fence z" };

/** A floor with these rows on it, apart by spaces and the highest first, as seen from the front. It is three deep. */
function fromFront(picture: string): Tiles {
  const rows = picture.split(" ").toReversed();
  const tiles = solidWhere([rows[0].length, rows.length + 1, 3], (x, y) => y === 0 || rows[y - 1][x] === "#");
  const blocks = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      MARKS[mark] ? [0, 1, 2].map((z) => ({ cell: [x, y + 1, z], name: MARKS[mark] })) : [],
    ),
  );
  return withBlocks(tiles, blocks);
}

const PLAYER: BodySetup = { ...WALKER, shape: boxShape([-0.25, 0, -0.25], [0.25, 1.75, 0.25]), step_height: 0.5 };
const CAPSULE: BodySetup = { ...PLAYER, shape: capsuleShape([0, 0.375, 0], [0, 1.375, 0], 0.375) };

function example(title: string, notice: string, picture: string, from: Vec, to: Vec, rest?: Partial<Voxels>): Example {
  return { title, notice, scene: () => ({ voxels: { tiles: fromFront(picture), from, to, body: null, ...rest } }) };
}

export const VOXEL_BLOCK_EXAMPLES: readonly Example[] = [
  example(
    "Over a slab",
    "The DDA enters the slab's voxel, and the path passes above the slab. Code that stops at any voxel that is not empty picks the wrong block.",
    "..._./",
    [0.5, 2.25, 2.5],
    [6.5, 1.5, 1.25],
  ),
  example(
    "A tall fence",
    "A fence is 1.5 high, so it stops the path in the voxel above its own. Code that tests only the voxel that it is in goes through.",
    "...|..",
    [0.5, 2.75, 2.25],
    [5.5, 1.875, 1.25],
  ),
  example(
    "A pinch between slabs",
    "A slab and a top slab touch only along an edge, and still make a wall, as they would in a finer grid.",
    ".._^..",
    [0.5, 2.5, 2.25],
    [4.25, 1, 1.25],
  ),
  example(
    "Seams between slabs",
    "The box walks from slab to slab and onto stairs at the same height. No seam catches it until the step, which is too high.",
    "_____/",
    [0.5, 1.5, 2.5],
    [5.75, 1.25, 1.25],
    { body: { ...PLAYER, step_height: null } },
  ),
  example(
    "Up a slab, but not the stairs",
    "With a step height of 0.5 the box climbs the slab. One move steps up once, so the next step waits for the next frame.",
    ".._/##",
    [0.5, 1, 1.5],
    [4.5, 0.75, 1.5],
    { body: PLAYER },
  ),
  example(
    "Down the stairs",
    "Snap down keeps the box on the stairs. Without it, a body that walks down leaves the ground at every step.",
    "../###",
    [4.5, 2, 1.5],
    [2.125, 1.875, 1.5],
    { body: PLAYER, snap: 0.625 },
  ),
  example(
    "A capsule on a slab's edge",
    "The capsule steps up and comes to rest on the edge. The normal there is slanted, but gently enough to be a floor.",
    "..___#",
    [0.5, 1, 1.5],
    [1.8125, 0.75, 1.5],
    { body: CAPSULE },
  ),
  example(
    "A ball off the stairs",
    "The ball meets the edge of a step, and bounces along that slanted normal, not along an axis.",
    ".../##",
    [0.75, 3.25, 2.25],
    [6, 1, 0.75],
    { body: { ...WALKER, shape: ballShape([0, 0, 0], 0.375), bounce: 0.75 } },
  ),
];
