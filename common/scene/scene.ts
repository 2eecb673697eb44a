/** What a figure shows: plain data, never changed in place. Links and scene files hold all of it. */

import type { MoveOptions } from "../../js/core.js";
import type { Comparison } from "../judge/questions.js";
import type { Shape } from "./shape.js";
import type { TerrainRules } from "./terrain.js";
import type { Tiles } from "./tiles.js";
import type { Trail } from "./trail.js";
import type { Vec } from "./vec.js";

export type Segment = readonly [Vec, Vec];
export const segment = (start: Vec, end: Vec): Segment => [start, end];

export const TAB_IDS = ["sweep", "segments", "body", "3d", "compare"] as const;
export type TabId = (typeof TAB_IDS)[number];

export const SNAPS = ["off", "corners", "halves"] as const;
export type Snap = (typeof SNAPS)[number];

/** Segments are named A to Z. */
export const MOST_SEGMENTS = 26;

export interface BodySetup {
  readonly shape: Shape;
  readonly skin: number;
  /** Here and in `recover`, `null` is "not set": the option is left out, so that the core chooses. */
  readonly step_height: number | null;
  readonly recover: number | null;
  /** These two are 0 unless they are given. */
  readonly bounce?: number;
  readonly nudge?: number;
}

/** The options of `move_body` that a body brings with it. */
export function bodyOptions({ skin, step_height, recover, bounce, nudge }: BodySetup): MoveOptions {
  return {
    skin,
    ...(step_height !== null && { step_height }),
    ...(recover !== null && { recover }),
    ...(bounce && { bounce }),
    ...(nudge && { nudge }),
  };
}

/** The 3D tab's world, in which y is up. */
export interface Voxels {
  readonly tiles: Tiles;
  readonly from: Vec;
  readonly to: Vec;
  /** `null` sweeps a point. */
  readonly body: BodySetup | null;
  /** While a point is swept: the body that was in use before, so that choosing it again loses nothing. */
  readonly stowed?: BodySetup;
  /** The option `snap` of the body's move, if it is set. */
  readonly snap?: number;
}

/** The step before a sweep's first, in which the loop's variables get their values. */
export const SET_UP = -1;

export interface Scene {
  readonly tab: TabId;
  /** The step shown, from 0, or `SET_UP`. `null` follows the last one. */
  readonly step: number | null;
  /** A sentence over the picture on what to notice. An edit may make it false, and so ends it. */
  readonly caption: string;
  readonly snap: Snap;
  readonly y_up: boolean;

  /** The Sweep, Body and Compare tabs share the tiles and the path. */
  readonly tiles: Tiles;
  /** The file and layers that the tiles came from, or "". */
  readonly level: string;
  /** Where the grid's zero lies in the scene's coordinates: a level layer's shift in pixels. */
  readonly offset: Vec;
  readonly from: Vec;
  readonly to: Vec;
  /** Whether the Sweep tab shows all that is visible from From. */
  readonly fan: boolean;
  /** Whether the Body tab grows the walls by the body, and shows that as a point. */
  readonly grown: boolean;
  readonly body: BodySetup;
  readonly rules: TerrainRules;

  readonly segments: readonly Segment[];
  /** A letter for each segment. It is "" while they are A, B, C and so on, in that order. */
  readonly letters: string;
  /** The two segments whose formulas are shown. */
  readonly pair: readonly [number, number];

  readonly compared: Comparison;

  /** `null` until the 3D tab's opening scene is changed. */
  readonly voxels: Voxels | null;

  /** The frames of a game's log. */
  readonly trail: Trail | null;
  /** Whether the tabs that can show the trail do so, in place of their single move. */
  readonly replaying: boolean;
  /** The trail's frame that is shown, from 0. It is `null` until a new trail's first marked frame is found. */
  readonly frame: number | null;
}

/** An entry of the Examples menu. */
export interface Example {
  title: string;
  /** One sentence on what to notice. */
  notice: string;
  scene: () => Partial<Scene>;
}

/** Whether the open tab is about the segments, and not about a path on a grid. */
export const showsSegments = ({ tab, compared }: Scene): boolean =>
  tab === "segments" || (tab === "compare" && compared.subject === "segments");

/** Whether the open tab shows the scene's 2D tiles. */
export const showsTiles = (scene: Scene): boolean => scene.tab !== "3d" && !showsSegments(scene);

/** Whether the open tab can show the trail: Sweep as a point's, Body as the body's, and 3D as either. */
export const fitsTrail = ({ tab, trail }: Scene): boolean =>
  trail?.dimension === { sweep: 2, body: 2, "3d": 3, segments: 0, compare: 0 }[tab];

export const showsTrail = (scene: Scene): boolean => scene.replaying && fitsTrail(scene);

/** The parts of a scene that say how it is looked at. Changing them is no edit, and nothing to undo. */
const VIEW_KEYS = ["tab", "step", "caption", "snap", "fan", "grown", "pair", "compared", "replaying", "frame"] as const;
export type SceneView = Pick<Scene, (typeof VIEW_KEYS)[number]>;

export const gridsOf = ({ tiles, voxels }: Scene): Tiles[] => (voxels ? [tiles, voxels.tiles] : [tiles]);

export const viewOf = (scene: Scene): SceneView =>
  Object.fromEntries(VIEW_KEYS.map((key) => [key, scene[key]])) as SceneView;
