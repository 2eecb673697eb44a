/** The box movers that come with the page. */

import type { Pair } from "../../../common/judge/questions.js";
import type { Routine } from "./catalogue.js";

/** A box whose position is its top left corner, among tiles of 16 px. */
function push(name: string, size: Pair, from: Pair, to: Pair, ...solids: Pair[]): Routine["examples"][number] {
  return { name, scene: { from, to, tile_size: [16, 16], box: { min: [0, 0], max: size }, solids } };
}

const ROUND_A_CORNER = push("Takes its own way round a corner", [12, 12], [0, 0], [20, 24], [1, 1]);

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
      "along the floor meets that side, and snags. Skipping faces that have a solid next to them cures it.",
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
];
