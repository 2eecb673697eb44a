/** A 2D picture: what a tab wants shown, and how it is drawn on any pen. */

import type { Vec } from "../model/scene.js";
import type { World } from "../model/world.js";
import { drawGridLines, drawRulers, type Lattice } from "./backdrop.js";
import { Figure } from "./figure.js";
import { drawHandles, type Handle } from "./handles.js";
import type { Box } from "./labels.js";
import type { Pen } from "./pen.js";
import type { Theme } from "./theme.js";
import { drawTiles } from "./tile-layer.js";
import type { View } from "./view.js";

export interface Picture {
  /** The tiles. Without them the picture is on plain graph paper. */
  world?: World;
  handles: readonly Handle[];
  /** Marks under the solid tiles and grid lines, such as visited cells. */
  drawBelow?: (figure: Figure) => void;
  /** Marks over them, under the handles. */
  draw: (figure: Figure) => void;
}

const GRAPH_PAPER: Lattice = { unit: [1, 1], origin: [0, 0] };

export const latticeOf = (world?: World): Lattice =>
  world ? { unit: world.tiles.tile_size, origin: world.offset } : GRAPH_PAPER;

/** `covered` lists the parts of the picture that lie under controls. */
export function drawPicture(picture: Picture, pen: Pen, view: View, theme: Theme, covered: readonly Box[] = []): void {
  const figure = new Figure(pen, view, theme);
  const lattice = latticeOf(picture.world);
  for (const box of covered) figure.layout.reserve(box);
  pen.rectangles(theme.paper, (context) => context.fillRect(0, 0, view.size[0], view.size[1]));
  picture.drawBelow?.(figure);
  if (picture.world) drawTiles(figure, picture.world);
  drawGridLines(figure, lattice);
  picture.draw(figure);
  drawRulers(figure, lattice);
  drawHandles(figure, picture.handles);
  figure.drawLabels();
}

/** What is on screen, for export. */
export interface Snapshot {
  /** In CSS pixels. */
  size: Vec;
  draw: (pen: Pen) => void;
}

/** Set by the stage that is showing. */
export const onScreen: { snapshot?: () => Snapshot } = {};
