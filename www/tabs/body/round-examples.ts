import { usualBody } from "../../../common/scene/opening.js";
import type { BodySetup, Example } from "../../../common/scene/scene.js";
import { ballShape, capsuleShape, centredBox } from "../../../common/scene/shape.js";
import { lineWall } from "../../../common/scene/terrain.js";
import { example } from "../../model/example.js";

const ball = (radius: number): BodySetup => usualBody(ballShape([0, 0], radius));
const box = (side: number): BodySetup => usualBody(centredBox(side, side));
const TOP_DOWN = { top_down: true };

const ROOMS = [
  "##############",
  "#.....#......#",
  "#............#",
  "#.....#......#",
  "#.....#......#",
  "###.######.###",
  "#.....#......#",
  "#............#",
  "##############",
].join(" ");

export const BODY_ROUND_EXAMPLES: readonly Example[] = [
  example(
    "A box is a point among grown walls",
    "Grow each wall by half of the box, and the box is a point. Its sweep is then the DDA of the Sweep tab. Untick “Grow the walls” to see the box again.",
    {
      rows: "......... ......##. ......##. ......... ......... #########",
      body: box(1),
      from: [1.5, 0.75],
      to: [8, 3.5],
      grown: true,
    },
  ),
  example(
    "A ball on a corner",
    "Grow the walls by the radius, and the ball is a point. Their sides stay flat, but a corner becomes a circle, so its time is the root of a quadratic.",
    {
      rows: "......... ......... ......... ....##... ....##... ....##...",
      options: TOP_DOWN,
      body: ball(1),
      from: [1, 2.4],
      to: [8, 2.4],
      grown: true,
      step: 0,
    },
  ),
  example(
    "A ball over seams",
    "In many engines, the corner of the next tile kicks a ball that is pressed to the floor. A corner within a flat surface is no corner here, so the ball stays level.",
    { rows: "......... ......... ......... #########", body: ball(0.5), from: [1.5, 2.5], to: [7.5, 3.5] },
  ),
  example(
    "A ball in a gap of its width",
    "A ball may touch a solid, so it fits a gap that is exactly as wide as itself. Set “Radius” to 0.501 and it is stuck at the mouth.",
    {
      rows: "....###... ....###... .......... ....###... ....###...",
      options: TOP_DOWN,
      body: ball(0.5),
      from: [1.5, 2.5],
      to: [8.5, 2.5],
    },
  ),
  example(
    "A ball on a ledge",
    "A corner is a floor while its normal is within Max slope, so the ball stands on it. Set “Max slope” to 20 and it slides off.",
    {
      rows: "....... ....... ....... ###.... ###.... ###....",
      body: ball(0.75),
      from: [3.375, 0.75],
      to: [3.375, 4.5],
    },
  ),
  example(
    "The end of a thin wall",
    "A ring of points is no ball: the end of a wall slips between two of them. A true ball meets it. Choose “Points” to see the wall pass through.",
    {
      rows: "......... ......... ......... ......... .........",
      walls: [lineWall([5, 2.5], [9, 2.5])],
      options: TOP_DOWN,
      body: ball(0.75),
      from: [1.5, 2.25],
      to: [7.5, 2.25],
    },
  ),
  example(
    "A ball through doors",
    "The ball is aimed off the door's middle, where a box would stick. The corner turns it in. Press Run and jump to walk through the rooms.",
    { rows: ROOMS, options: TOP_DOWN, body: ball(0.375), from: [2.5, 2.75], to: [11.5, 2.75] },
  ),
  example(
    "A capsule over a hill",
    "A capsule is a ball that is longer on one axis. It follows the ground at its full sideways speed, and rolls over each crest.",
    {
      rows: ".......... .......... .../#cd... ##########",
      body: usualBody(capsuleShape([0, -0.25], [0, 0.25], 0.375)),
      from: [1, 2.375],
      to: [8.5, 2.75],
    },
  ),
  example(
    "A bouncing shot",
    "With Bounce at 1, each wall turns back all of the motion along its normal. The whole path is swept, so no speed gets out of the room.",
    {
      rows: "########## #........# #........# #........# #........# ##########",
      options: TOP_DOWN,
      body: { ...ball(0.25), bounce: 1 },
      from: [2, 2],
      to: [12.5, 9],
    },
  ),
  example(
    "Nudged past a corner",
    "The jump clips a corner overhead by a quarter of a tile. That is within Nudge, so the box is shifted aside and goes on. Set “Nudge” to 0 and it is stopped.",
    {
      rows: "........ ........ ####.... ........ ........ ........ ########",
      body: { ...box(1), nudge: 0.375 },
      from: [4.25, 5.5],
      to: [4.25, 0.75],
    },
  ),
  example(
    "Nudged through a door",
    "A box has no round side to turn it into a door, so Nudge shifts it by the least that lets it in. Press Run and jump to walk through the rooms.",
    { rows: ROOMS, options: TOP_DOWN, body: { ...box(0.75), nudge: 0.375 }, from: [2.5, 2.875], to: [10.5, 2.875] },
  ),
];
