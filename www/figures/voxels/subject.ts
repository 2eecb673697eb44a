/** What the 3D stage shows besides the voxels: a point's sweep or a body's move, at one step. */

import type { Contact } from "../../../js/core.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import type { Colour } from "../../stage/theme.js";
import type { Sketch } from "./sketch.js";

/** The lowest and the highest corner. */
export type Box = readonly [Vec, Vec];

/** A translucent box among the voxels, which they can hide. It may be flat. */
export interface Glass {
  box: Box;
  colour: Colour;
  alpha: number;
  edge?: Colour;
}

export interface Subject {
  /** The cells that the cut-away keeps in sight. */
  seen: readonly Vec[];
  glass: readonly Glass[];
  /** Marks over the voxels. */
  draw: (sketch: Sketch) => void;
  /** The cell of this step. A world too large to draw is drawn around it. */
  cell: Vec;
  /** The normal of the face that matters most. */
  facing?: Vec;
  /** Points besides From and To that Fit brings into view. */
  reach?: readonly Vec[];
  /** Says what is left out. */
  note?: string;
}

/** A cell's side, as a flat box. */
export function faceBox(world: World, { cell, normal }: Pick<Contact, "normal"> & { cell: Vec }): Box {
  const [low, high] = world.corners(cell);
  const flat = (corner: Vec): Vec => corner.map((x, axis) => [low[axis], x, high[axis]][normal[axis] + 1]);
  return [flat(low), flat(high)];
}
