/** The page's only state: plain data, never changed in place. */

import type { Tiles } from "./tiles.js";

export type Vec = readonly number[];
export type Segment = readonly [Vec, Vec];

export const TAB_IDS = ["sweep", "segments", "body", "3d", "compare"] as const;
export type TabId = (typeof TAB_IDS)[number];

export const SNAPS = ["off", "corners", "halves"] as const;
export type Snap = (typeof SNAPS)[number];

/** Segments are named A to Z. */
export const MOST_SEGMENTS = 26;

export type Shape = { readonly points: readonly Vec[] } | { readonly box: { readonly min: Vec; readonly max: Vec } };

export interface BodySetup {
  readonly shape: Shape;
  readonly skin: number;
  readonly step_height: number;
}

/** The 3D tab's world, in which y is up. */
export interface Voxels {
  readonly tiles: Tiles;
  readonly from: Vec;
  readonly to: Vec;
  /** `null` sweeps a point. */
  readonly body: BodySetup | null;
}

/** What the Compare tab shows. The user's own routine is never part of it. */
export interface Comparison {
  readonly subject: "grid" | "segments";
  /** The ids of the built-in routines in the picture. */
  readonly routines: readonly string[];
}

export interface Scene {
  readonly tab: TabId;
  /** The step shown, from 0. `null` follows the last one. */
  readonly step: number | null;
  /** A sentence over the picture: what to notice, or the level's name. */
  readonly caption: string;
  readonly snap: Snap;
  readonly y_up: boolean;

  /** The Sweep, Body and Compare tabs share the tiles and the path. */
  readonly tiles: Tiles;
  /** Where the grid's zero lies in the scene's coordinates: a level layer's shift in pixels. */
  readonly offset: Vec;
  readonly from: Vec;
  readonly to: Vec;
  /** Whether the Sweep tab shows all that is visible from From. */
  readonly fan: boolean;
  readonly body: BodySetup;

  readonly segments: readonly Segment[];
  /** The two segments whose formulas are shown. */
  readonly pair: readonly [number, number];

  readonly compared: Comparison;

  /** `null` until the 3D tab's opening scene is changed. */
  readonly voxels: Voxels | null;
}

/** An entry of the Examples menu. */
export interface Example {
  title: string;
  /** One sentence on what to notice. */
  notice: string;
  scene: () => Partial<Scene>;
}

export const plus = (a: Vec, b: Vec): Vec => a.map((x, axis) => x + b[axis]);
export const minus = (a: Vec, b: Vec): Vec => a.map((x, axis) => x - b[axis]);
export const same = (a: Vec, b: Vec): boolean => a.every((x, axis) => x === b[axis]);
/** Whether the open tab is about the segments, and not about a path on a grid. */
export const showsSegments = ({ tab, compared }: Scene): boolean =>
  tab === "segments" || (tab === "compare" && compared.subject === "segments");

/** For placing marks in a picture, never for a decision. */
export const lerp = (a: Vec, b: Vec, t: number): Vec => a.map((x, axis) => x + t * (b[axis] - x));
