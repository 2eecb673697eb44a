import { USUAL_BODY_RULES } from "../../../common/scene/opening.js";
import type { BodySetup, Example } from "../../../common/scene/scene.js";
import { boxShape, type Shape } from "../../../common/scene/shape.js";
import { drawnTiles } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";

interface Setup extends Partial<BodySetup> {
  shape: Shape;
  /** The tiles' rows, apart by spaces. */
  rows: string;
  tile?: number;
  from: Vec;
  to: Vec;
}

function example(title: string, notice: string, { rows, tile = 1, from, to, ...body }: Setup): Example {
  const tiles = { ...drawnTiles(rows.split(" ")), tile_size: [tile, tile] };
  return { title, notice, scene: () => ({ tiles, from, to, body: { ...USUAL_BODY_RULES, ...body } }) };
}

const box = (width: number, height: number): Shape => boxShape([-width / 2, -height / 2], [width / 2, height / 2]);

export const BODY_EXAMPLES: readonly Example[] = [
  example(
    "Sliding over seams",
    "Gravity presses the box into the floor, which blocks y at once. It then crosses six seams, and none catches it.",
    {
      rows: "......... ......... ......... ######### #########",
      shape: box(1, 1.5),
      from: [1.5, 2.25],
      to: [7.5, 3.75],
    },
  ),
  example(
    "Landing on a corner",
    "Corner meets corner exactly, so either face could stop the box. The top face wins the tie, and the box lands.",
    { rows: "........ ........ ........ ....#### ....#### ....####", shape: box(1, 1), from: [1.25, 0.25], to: [6, 5] },
  ),
  example(
    "A gap of exactly the body's width",
    "The wall lines a 24 px box up with a 24 px shaft. Touching both sides is not overlapping, so it drops in.",
    {
      rows: ".....#### .....#### .....#### .....#### .....#### ####.#### ####.#### #########",
      tile: 24,
      shape: box(24, 24),
      from: [36, 12],
      to: [180, 168],
    },
  ),
  example(
    "Stepping up",
    "The ledge is within the step height, so the box rises, settles on it and goes on. Set the step height to 0 and it is stopped.",
    {
      rows: "......... ......... ......... ....##### #########",
      shape: box(1, 1.5),
      step_height: 1,
      from: [1.5, 3.25],
      to: [7.5, 3.75],
    },
  ),
  example(
    "A tile between mesh points",
    "Only the four points collide, so the tile slips between them. Switch the shape to Box, and the same move lands on it.",
    {
      rows: "......... ......... ......... ....#.... ......... ......... ......... #########",
      shape: {
        kind: "points",
        points: [
          [-1.25, -0.5],
          [1.25, -0.5],
          [1.25, 0.5],
          [-1.25, 0.5],
        ],
      },
      from: [4, 0.75],
      to: [5, 5.75],
    },
  ),
];
