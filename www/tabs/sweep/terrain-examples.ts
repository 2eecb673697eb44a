import type { Example } from "../../../common/scene/scene.js";
import { ballShape, centredBox } from "../../../common/scene/shape.js";
import { lineWall, polygonWall } from "../../../common/scene/terrain.js";
import { example } from "../../model/example.js";

const HILL = "......... ......... ......./# ....ab### #########";
const PLATFORM = "....... ....... .-----. ....... #######";

export const SWEEP_TERRAIN_EXAMPLES: readonly Example[] = [
  example(
    "A slope",
    "DDA finds the tile, and segment intersection finds the edge. Step back to see a tile whose edges are missed.",
    { rows: HILL, from: [0.5, 3.5], to: [8.5, 2.5] },
  ),
  example("Sliding along a slope", "The path lies exactly on the slope, and no joint between its tiles catches it.", {
    rows: "....... ..../## .../### ../#### #######",
    from: [2.25, 3.75],
    to: [5.5, 0.5],
  }),
  example(
    "Where two shapes touch",
    "The two slopes meet at one point. A gap of no width is no gap, so the path is stopped there.",
    { rows: "...... ...... .#`/#. ......", from: [3, 0.5], to: [3, 3.5] },
  ),
  example(
    "Up through a platform",
    "A one-way edge stops only what comes from its front. Press “Swap ends”, and the same path is a hit.",
    { rows: PLATFORM, from: [2.3, 3.6], to: [4.6, 0.6] },
  ),
  example("Water", "Water is on another layer, so the path does not see it. Tick “Water stops it” for a hit.", {
    rows: "........ ........ #~~~~~~# ##~~~~## ########",
    from: [1.5, 0.5],
    to: [5.8, 4.6],
  }),
  example("Free walls", "Lines and polygons can lie anywhere. Drag their vertices, and see what From can see.", {
    rows: ".......... .......... .......... .......... .......... ..........",
    walls: [
      polygonWall([6, 1], [8.5, 2], [7.5, 4.5], [7, 2.75], [5.5, 3.5]),
      lineWall([1, 4.5], [3, 5.25], [4.5, 4.25]),
    ],
    from: [2.2, 1.6],
    to: [9.2, 3.2],
    fan: true,
  }),
  example(
    "A shot among items",
    "A crate is in no tile, so it is tested by itself, and the earlier hit wins. A coin stops nothing. The Body tab places and moves them.",
    {
      rows: "........#. ........#. ........#. ........#. ##########",
      items: [
        { kind: "coin", shape: ballShape([0, 0], 0.25), from: [3.5, 2.25] },
        { kind: "crate", shape: centredBox(1.25, 1.25), from: [6.25, 3.375] },
      ],
      from: [0.5, 1.25],
      to: [9.5, 4.25],
    },
  ),
];
