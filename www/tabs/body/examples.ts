import { usualBody } from "../../../common/scene/opening.js";
import type { Example } from "../../../common/scene/scene.js";
import { centredBox, pointsShape } from "../../../common/scene/shape.js";
import { example } from "../../model/example.js";
import { rectangle } from "../../stage/figure.js";

export const BODY_EXAMPLES: readonly Example[] = [
  example(
    "Sliding over seams",
    "Gravity presses the box into the floor, which blocks y at once. It then crosses six seams, and none catches it.",
    {
      rows: "......... ......... ......... ######### #########",
      body: usualBody(centredBox(1, 1.5)),
      from: [1.5, 2.25],
      to: [7.5, 3.75],
    },
  ),
  example(
    "Landing on a corner",
    "Corner meets corner exactly, so either face could stop the box. The top face wins the tie, and the box lands.",
    {
      rows: "........ ........ ........ ....#### ....#### ....####",
      body: usualBody(centredBox(1, 1)),
      from: [1.25, 0.25],
      to: [6, 5],
    },
  ),
  example(
    "A gap of exactly the body's width",
    "The wall lines a 24 px box up with a 24 px shaft. Touching both sides is not overlapping, so it drops in.",
    {
      rows: ".....#### .....#### .....#### .....#### .....#### ####.#### ####.#### #########",
      layout: { tile_size: [24, 24] },
      body: usualBody(centredBox(24, 24)),
      from: [36, 12],
      to: [180, 168],
    },
  ),
  example(
    "Stepping up",
    "The ledge is within the step height, so the box rises, settles on it and goes on. Set “Step height” to 0 and it is stopped.",
    {
      rows: "......... ......... ......... ....##### #########",
      body: { ...usualBody(centredBox(1, 1.5)), step_height: 1 },
      from: [1.5, 3.25],
      to: [7.5, 3.75],
    },
  ),
  example(
    "A tile between mesh points",
    "Only the four points collide, so the tile slips between them. Switch the shape to “Box”, and the same move lands on it.",
    {
      rows: "......... ......... ......... ....#.... ......... ......... ......... #########",
      body: usualBody(pointsShape(rectangle([-1.25, -0.5], [1.25, 0.5]))),
      from: [4, 0.75],
      to: [5, 5.75],
    },
  ),
];
