import { usualBody } from "../../../common/scene/opening.js";
import type { Example } from "../../../common/scene/scene.js";
import { centredBox } from "../../../common/scene/shape.js";
import { lineWall } from "../../../common/scene/terrain.js";
import { example } from "../../model/example.js";

const body = usualBody(centredBox(0.75, 1));

const PLATFORM = "....... ....... ....... .-----. ....... #######";
const PLAYGROUND = [
  "#......................#",
  "#......................#",
  "#..............----....#",
  "#......................#",
  "#........---...........#",
  "#..................---.#",
  "#......................#",
  "#...../##cd............#",
  "#..ab######`.._.#~~~~~~#",
  "#################~~~~~##",
  "########################",
].join(" ");

export const BODY_TERRAIN_EXAMPLES: readonly Example[] = [
  example(
    "Hills, platforms and water",
    "The box follows the hill. Press Run and jump to cross it, jump up through a platform, and drop with ↓.",
    { rows: PLAYGROUND, body, from: [1.75, 7.5], to: [12.5, 11] },
  ),
  example(
    "Over a hill",
    "The box keeps all of its sideways motion and follows the ground. It does not stall at the foot, or take off at the crest.",
    { rows: ".......... .......... .../#cd... ##########", body, from: [1, 2.5], to: [8.5, 3] },
  ),
  example(
    "No creeping",
    "Gravity pushes straight down on a slope. Sliding along it would creep downhill on every frame, so on a floor the box stays put.",
    { rows: "....... ..../## .../### ../#### #######", body, from: [3.125, 2], to: [3.125, 3.25] },
  ),
  example(
    "Too steep to climb",
    "With a max slope of 40°, a 45° slope is a wall. Set “Max slope” to 50, and the box runs up.",
    {
      rows: "........ ...../## ..../### ########",
      body,
      from: [1.5, 2.5],
      to: [6.5, 3],
      options: { max_slope: 40 },
    },
  ),
  example(
    "Sliding off a steep slope",
    "The slope is no floor, so the fall is projected along it, down to the ground.",
    {
      rows: "........ ........ ...../## ..../### ########",
      body,
      from: [5.25, 0.5],
      to: [5.25, 6.5],
      options: { max_slope: 40 },
    },
  ),
  example(
    "Snapping down a step",
    "The box walks off a half tile and would spend frames in the air. The snap puts it on the floor below.",
    { rows: "........ ........ ____.... ########", body, from: [2, 2], to: [6, 2.25], options: { snap: 0.5 } },
  ),
  example(
    "Stepping onto a half tile",
    "A ledge need not be on a grid line. Set “Step height” to 0, and the box is stopped.",
    { rows: "........ ........ ....____ ########", body: { ...body, step_height: 0.5 }, from: [1.5, 2.5], to: [6, 3] },
  ),
  example(
    "Jumping through a platform",
    "The box comes from behind the platform, and passes. Press “Swap ends”, and it lands.",
    { rows: PLATFORM, body, from: [2.5, 4.5], to: [4.5, 1] },
  ),
  example(
    "Partly through a platform",
    "The jump fell short. The box is not lifted onto the platform, and no joint catches it as it moves along.",
    { rows: PLATFORM, body, from: [1.5, 2.75], to: [5.5, 3.25] },
  ),
  example(
    "Dropping through a platform",
    "With drop on, one-way shapes are ignored. Untick “Drop through platforms”, and the box stays on top.",
    { rows: PLATFORM, body, from: [2.5, 2.5], to: [4, 5.5], options: { drop: true } },
  ),
  example(
    "Top-down sliding",
    "Seen from above, nothing is a floor. The motion is projected along each wall that it meets.",
    {
      rows: "......... ......... ......... ......... ......... .........",
      walls: [lineWall([2.5, 0.5], [6, 2.5], [7, 5.5])],
      body,
      from: [1, 1.75],
      to: [8.5, 2.75],
      options: { top_down: true },
    },
  ),
];
