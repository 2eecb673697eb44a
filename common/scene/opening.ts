import { type BodySetup, type Scene, segment, type Voxels } from "./scene.js";
import { centredBox, type Shape } from "./shape.js";
import { USUAL_RULES } from "./terrain.js";
import { columnTiles, drawnTiles } from "./tiles.js";
import { NO_TRAIL } from "./trail.js";

/** What a game gets from `move_body` with no option set. */
export const usualBody = (shape: Shape): BodySetup => ({ shape, skin: 0, step_height: null, recover: null });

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
  level: "",
  offset: [0, 0],
  from: [1.4, 1.3],
  to: [10.8, 5.7],
  fan: false,
  grown: false,
  body: usualBody(centredBox(0.75, 1.25)),
  rules: USUAL_RULES,
  segments: [segment([1, 5], [9, 2]), segment([3, 1], [4.5, 4.5])],
  letters: "",
  pair: [0, 1],
  // One routine that fails this scene and one that does not.
  compared: { subject: "grid", routines: ["end-point", "amanatides-woo", "parametric"] },
  voxels: null,
  ...NO_TRAIL,
};

/** What the 3D tab shows until it is changed. */
export const OPENING_VOXELS: Voxels = {
  tiles: columnTiles("111122333 111112344 111111343 111111443 111111332 211111221"),
  from: [0.4, 4.6, 0.7],
  to: [8.7, 1.7, 5.1],
  body: null,
};

/** The 3D tab's first body. */
export const WALKER = usualBody(centredBox(0.75, 1.25, 0.75));

export const voxelsOf = ({ voxels }: Scene): Voxels => voxels ?? OPENING_VOXELS;
