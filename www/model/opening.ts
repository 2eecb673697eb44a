import type { Scene } from "./scene.js";
import { drawnTiles } from "./tiles.js";

export const OPENING_SCENE: Scene = {
  tab: "sweep",
  step: null,
  caption: "",
  snap: "off",
  y_up: false,
  tiles: drawnTiles([
    "............",
    "....##......",
    "........#...",
    "........#...",
    "........##..",
    "##......#...",
    "####....#...",
    "############",
  ]),
  offset: [0, 0],
  from: [1.4, 1.3],
  to: [10.8, 5.7],
  fan: false,
  body: { shape: { box: { min: [-0.375, -0.625], max: [0.375, 0.625] } }, skin: 0, step_height: 0 },
  segments: [
    [
      [1, 5],
      [9, 2],
    ],
    [
      [3, 1],
      [7, 6],
    ],
  ],
  pair: [0, 1],
  // One routine that fails this scene and one that does not.
  compared: { subject: "grid", routines: ["end-point", "amanatides-woo", "parametric"] },
  voxels: null,
};
