/** What the 3D stage shows besides the voxels: a point's sweep or a body's move, at one step. */

import type { Box } from "../../../common/scene/blocks.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Colour } from "../../stage/theme.js";
import type { Sketch } from "./sketch.js";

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
