import { OPENING_SCENE } from "../../../common/scene/opening.js";
import type { Example } from "../../../common/scene/scene.js";
import { example } from "../../model/example.js";

const WALL = "....#.. ....#.. ....#.. ....#..";

export const SWEEP_EXAMPLES: readonly Example[] = [
  {
    title: "A plain hit",
    notice: "At each step the smaller tMax says which grid line the path crosses next.",
    scene: () => ({ tiles: OPENING_SCENE.tiles, from: OPENING_SCENE.from, to: OPENING_SCENE.to, step: 0 }),
  },
  example(
    "Fast move at a thin wall",
    "Both ends are in open space, so a test of To alone would tunnel through the wall.",
    {
      rows: ".......#........ .......#........ .......#........ .......#........ .......#........",
      from: [0.5, 1.25],
      to: [15.5, 3.75],
    },
  ),
  example("Sliding along a floor", "The path lies exactly on the floor, and no seam between its tiles catches it.", {
    rows: "....... ....... #######",
    from: [0.5, 2],
    to: [6.5, 2],
  }),
  example(
    "Side-step along a grid line",
    "On a line the point touches both sides, so it changes side to pass each solid tile.",
    { rows: "....... ..#.... ....#.. .......", from: [0.5, 2], to: [6.5, 2], step: 1 },
  ),
  example("Ending on a wall", "tMax.x is exactly 1: the point touches the wall and does not cross it.", {
    rows: WALL,
    from: [0.5, 0.75],
    to: [4, 2.5],
  }),
  example("Leaving a wall", "From is on the wall's face, and the point is free to move away.", {
    rows: WALL,
    from: [4, 2.5],
    to: [0.5, 0.75],
  }),
  example("Starting on a wall, moving in", "The first line to cross is the wall's own face: a hit at t = 0.", {
    rows: WALL,
    from: [4, 1.5],
    to: [6.5, 2.75],
  }),
  example("Grazing a corner", "The two tMax values tie, and the point goes round by the empty side.", {
    rows: "..... ..#.. ..... .....",
    from: [0.5, 0.5],
    to: [3.5, 3.5],
    step: 2,
  }),
  example("A corner head on", "Both ways round lead into the same solid tile, and the later axis, y, names the face.", {
    rows: "..... ..... ..#.. .....",
    from: [0.5, 0.5],
    to: [3.5, 3.5],
  }),
  example(
    "The seam between two tiles",
    "There is no gap between two solid tiles, however exactly the path is aimed at it.",
    { rows: "...... ...#.. ...#.. ......", from: [0.5, 2], to: [5.5, 2] },
  ),
  example("Through a pinch", "Tiles that touch only at a corner still make a wall: there is no side to pass through.", {
    rows: "...#. ..#.. .#... #....",
    from: [0.5, 0.5],
    to: [3.5, 3.5],
  }),
  example("Start inside", "From is in a solid tile, which is an answer of its own and not a hit.", {
    rows: "...... .##... .##... ......",
    from: [1.5, 1.5],
    to: [5.25, 2.75],
  }),
  example("Zero length", "Without motion every tMax is ∞, and nothing is divided by zero. Drag To away.", {
    rows: "..... ...#. ...#. .....",
    from: [1.5, 1.5],
    to: [1.5, 1.5],
  }),
  example("Negative coordinates", "−0.5 is in tile −1: take the floor, because a cast to an integer would give 0.", {
    rows: "........ .#...... .#...... ........ ........ ........",
    layout: { first_cell: [-6, -4] },
    from: [-0.5, -0.5],
    to: [-5.5, -2.75],
  }),
  example(
    "Pixels and non-square tiles",
    "With tiles of 30 × 20 px only tDelta and the lines change; the steps work as before.",
    {
      rows: "......... ......... ......... ......#.. ......#.. ......#.. #########",
      layout: { tile_size: [30, 20] },
      from: [20, 15],
      to: [250, 110],
    },
  ),
  example("Fan of rays", "4,096 sweeps from From show all that it can see. Drag it around the pillars.", {
    rows: "############## #............# #..#......#..# #............# #.....##.....# #............# #..#.....#...# #.......#....# ##############",
    from: [4.6, 3.4],
    to: [11.5, 7.2],
    fan: true,
  }),
];
