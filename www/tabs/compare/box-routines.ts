/** The box movers that come with the page. */

import type { Pair, TileCase } from "../../../common/judge/questions.js";
import type { Routine } from "./catalogue.js";

/** A box whose position is its top left corner, among tiles of 16 px. */
const among = (name: string, scene: Omit<TileCase, "tile_size">): Routine["examples"][number] => ({
  name,
  scene: { tile_size: [16, 16], box: { min: [0, 0], max: [10, 14] }, solids: [], ...scene },
});
const push = (name: string, size: Pair, from: Pair, to: Pair, ...solids: Pair[]): Routine["examples"][number] =>
  among(name, { from, to, box: { min: [0, 0], max: size }, solids });
const row = (y: number, ...columns: number[]): Pair[] => columns.map((x) => [x, y]);

const ROUND_A_CORNER = push("Takes its own way round a corner", [12, 12], [0, 0], [20, 24], [1, 1]);
const PLATFORM = row(2, 0, 1);
const PARTLY_THROUGH = { from: [10, 28], to: [12, 30], platforms: PLATFORM };
const FAST_FALL = { from: [10, 12], to: [12, 38], platforms: PLATFORM };
const UP_A_HILL = {
  from: [4, 18],
  to: [7, 19],
  frames: 12,
  solids: [...row(2, 0, 1, 2, 3), ...row(1, 2, 3)],
  slopes: [{ cell: [1, 1], left: 0, right: 1 }],
};

export const BOX_ROUTINES: Omit<Routine, "source">[] = [
  {
    id: "overlap-push-out",
    letter: "H",
    subject: "box",
    name: "Overlap, then push out",
    idea: "Goes all the way, then leaves each tile by the shortest way.",
    about:
      "The shortest to write, and good enough for slow bodies among separate obstacles. It also frees a box that " +
      "starts in a wall. But it forgets where the box came from. On a floor, the shortest way out of the next tile " +
      "can be backwards, which is the snag at a seam, and a fast box comes out on the far side of a wall.",
    examples: [
      push("Snags on a seam", [12, 12], [20, 4], [14, 10], [0, 1], [1, 1]),
      push("Goes through a wall", [12, 12], [0, 2], [36, 2], [1, 0]),
    ],
  },
  {
    id: "x-then-y",
    letter: "J",
    subject: "box",
    name: "x, then y",
    idea: "Moves sideways up to the first wall, then vertically.",
    about:
      "The usual platformer method, and sound: a move along one axis cannot meet a seam, and it slides for free. " +
      "This one looks at every tile that the leading edge passes, so it is right at any speed; one that looks only " +
      "where each move ends needs moves under a tile. It follows an L, so a fast diagonal move can round a corner " +
      "on the other side than the straight path would.",
    examples: [ROUND_A_CORNER],
  },
  {
    id: "four-corners",
    letter: "K",
    subject: "box",
    name: "Four corner points",
    idea: "Moves on each axis, and tests only the box's corners.",
    about:
      "Sound while the box and its moves are both under a tile, as they are in many games: tick those under What it " +
      "assumes, and a search finds nothing. A larger box lets a tile pass between its corners, and a longer move " +
      "jumps walls.",
    examples: [push("A tile passes between its corners", [12, 28], [0, 10], [12, 10], [1, 1])],
  },
  {
    id: "swept-box",
    letter: "L",
    subject: "box",
    name: "Swept box for each tile",
    idea: "Finds the first tile that the moving box touches, then slides.",
    about:
      "It follows the straight path at any speed, and suits obstacles that are not on a grid. But it takes each " +
      "tile alone, so it does not know that the side of a floor tile is hidden by its neighbour. A box that slides " +
      "along the floor meets that side, and snags. On a wall, it even takes a hidden top for ground. Skipping " +
      "faces that have a solid next to them cures both.",
    examples: [push("Snags on a seam", [12, 12], [0, 4], [14, 8], [0, 1], [1, 1])],
  },
  {
    id: "pixel-steps",
    letter: "M",
    subject: "box",
    name: "A pixel at a time",
    idea: "Takes one-pixel steps until the next would overlap.",
    about:
      "Sound, and the easiest to extend, since all it needs is a test for overlap. It never enters a wall, so there " +
      "is nothing to push out of. The cost is one test for every pixel moved, and a gap of up to a pixel before a " +
      "wall unless positions are whole numbers.",
    examples: [ROUND_A_CORNER],
  },
  {
    id: "platform-overlap",
    letter: "N",
    subject: "box",
    features: ["one-way"],
    name: "Platforms, by overlap",
    idea: "Lands on a platform if it is falling and its feet are in that tile.",
    about:
      "The first platform code that most people write. It forgets where the box came from. A jump that does not " +
      "quite clear a platform is lifted onto it as soon as it turns to fall, and a fall of more than a tile in one " +
      "frame goes through.",
    examples: [among("Pops onto a platform", PARTLY_THROUGH), among("Falls through a platform", FAST_FALL)],
  },
  {
    id: "platform-from-above",
    letter: "O",
    subject: "box",
    features: ["one-way"],
    name: "Platforms, from above",
    idea: "Lands on a platform only if its feet cross the top in this move.",
    about:
      "The cure for both faults of landing by overlap, and sound. It is x, then y, with one change: in a fall, a " +
      "platform counts as solid. Only grid lines that the feet cross are looked at, so a box that is partly " +
      "through a platform falls back, and no fall is too fast.",
    examples: [among("Falls back from partly through", PARTLY_THROUGH), among("Lands from a fast fall", FAST_FALL)],
  },
  {
    id: "slope-feet-snag",
    letter: "S",
    subject: "box",
    features: ["slopes", "feet"],
    name: "Slopes, every side a wall",
    idea: "Stands on slopes by the middle of its feet, and stops at any solid beside it.",
    about:
      "Standing by the middle of the feet looks right, but it puts a corner of the box in the slope. Near the top, " +
      "that corner meets the side of the next full tile, which the wall test takes for a wall. The box stops for " +
      "good, half its width from the top.",
    examples: [among("Snags at a slope's top", UP_A_HILL)],
  },
  {
    id: "slope-feet",
    letter: "T",
    subject: "box",
    features: ["slopes", "feet"],
    name: "Slopes, only bare sides",
    idea: "The same, but a side that a slope hides is no wall.",
    about:
      "The cure for the snag at a slope's top, and sound where slopes join up with the ground. A solid tile is a " +
      "wall only if the tile before it is empty. It does not snap, so it leaves the ground when it runs downhill.",
    examples: [among("Walks over a slope's top", UP_A_HILL)],
  },
];
