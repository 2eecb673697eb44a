import type { Item } from "../../../common/scene/items.js";
import { usualBody } from "../../../common/scene/opening.js";
import type { Example } from "../../../common/scene/scene.js";
import { ballShape, centredBox } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import { example } from "../../model/example.js";

const body = usualBody(centredBox(0.75, 1));

const platform = (from: Vec, to: Vec, shape = centredBox(2, 0.5)): Item => ({
  kind: "platform",
  shape,
  from,
  to,
  speed: 3,
});
const crate = (x: number, y: number): Item => ({ kind: "crate", shape: centredBox(0.75, 0.75), from: [x, y] });
const coin = (x: number, y: number): Item => ({ kind: "coin", shape: ballShape([0, 0], 0.25), from: [x, y] });

const PLAYGROUND = [
  "#..................#",
  "#..................#",
  "#..................#",
  "#....#####......####",
  "#..................#",
  "#..................#",
  "#..................#",
  "#..................#",
  "###..#########.#####",
  "####################",
].join(" ");

export const BODY_ITEM_EXAMPLES: readonly Example[] = [
  example(
    "A lift, crates and coins",
    "The lift takes the box up, and a crate rides the other platform. Press Run and jump to ride them, push crates and take coins.",
    {
      rows: PLAYGROUND,
      items: [
        platform([4, 8.25], [4, 3.25]),
        { ...platform([11, 3.25], [15, 3.25]), one_way: "-y", speed: 2 },
        ...[crate(11.5, 2.625), crate(9.5, 7.625), crate(11.5, 7.625)],
        ...[coin(7.5, 2.5), coin(17.5, 2.5), coin(17.5, 7.5)],
      ],
      body,
      from: [4, 7.5],
      to: [8.5, 7.75],
    },
  ),
  example(
    "The rider left behind",
    "The platform drops away to the side. A game that moves only the platform leaves its rider in the air. Here the rider is carried by all of that motion.",
    {
      rows: ".......... .......... .......... .......... .......... ##########",
      items: [platform([2, 2.25], [7, 4.25], centredBox(3, 0.5))],
      body,
      from: [1.25, 1.5],
      to: [2.5, 1.75],
    },
  ),
  example(
    "A lift into the ceiling",
    "Many games push the rider into the ceiling. Here the lift stops where it just fits, and reports a crush. Set “End y” to 3.25, and there is none.",
    {
      rows: "......... ######### ......... ......... ......... ......... ......... #########",
      items: [platform([4.5, 6.25], [4.5, 2.25], centredBox(3, 0.5))],
      body,
      from: [3.5, 5.5],
      to: [3.5, 5.5],
    },
  ),
  example(
    "The fast pusher",
    "The wall starts left of the box and ends right of where it stood, so a test for overlap finds nothing. Its whole path is swept, and it pushes both box and crate.",
    {
      rows: "............ ............ ............ ############",
      items: [{ ...platform([1.25, 2], [8.25, 2], centredBox(0.5, 2)), speed: 60 }, crate(6, 2.625)],
      body,
      from: [3.5, 2.5],
      to: [3.5, 2.5],
    },
  ),
  example(
    "The missed coin",
    "The box is on a coin at neither From nor To, so a test at the end of each frame misses them. The move lists all that its route crossed, in order.",
    {
      rows: "........... ........... ........... ###########",
      items: [coin(4.5, 2.5), coin(6.5, 2.5), coin(5.5, 0.5)],
      body,
      from: [1.5, 2.5],
      to: [9.5, 2.75],
    },
  ),
  example(
    "A rider held back",
    "The platform passes under a wall, which holds the rider back. That is no crush: the platform slides on beneath its feet.",
    {
      rows: "......#... ......#... ......#... .......... ..........",
      items: [platform([2.5, 3.25], [6.5, 3.25], centredBox(4, 0.5))],
      body,
      from: [3.5, 2.5],
      to: [3.5, 2.5],
    },
  ),
  example(
    "A one-way lift",
    "A one-way platform picks up what it meets from below, and never crushes. The ceiling holds the box back, and the platform goes on through.",
    {
      rows: "......... ......... ######### ......... ......... ......... ......... #########",
      items: [{ ...platform([4.5, 6.25], [4.5, 0.75], centredBox(3, 0.5)), one_way: "-y" }],
      body,
      from: [3.5, 5],
      to: [3.5, 5],
    },
  ),
  example(
    "A row of crates",
    "The box pushes a crate, which pushes the next, and that one carries a third. When the wall stops the row, it stops the box too.",
    {
      rows: "..........# ..........# ..........# ###########",
      items: [crate(3.5, 2.625), crate(5.5, 2.625), crate(5.5, 1.875)],
      body,
      from: [1.5, 2.5],
      to: [9.5, 2.5],
    },
  ),
];
