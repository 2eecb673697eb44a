/** A 2D picture: what a tab wants shown, and how it is drawn on any pen. */

import { latticeOf } from "../model/lattice.js";
import type { MoveRun } from "../model/move-run.js";
import type { Scene } from "../../common/scene/scene.js";
import { perFigure, type Store } from "../model/store.js";
import type { TileKind } from "../../common/scene/terrain.js";
import type { Vec } from "../../common/scene/vec.js";
import type { World } from "../model/world.js";
import type { Appearance } from "./appearance.js";
import { type Backdrop, overArt } from "./art.js";
import { drawGridLines, drawRulers } from "./backdrop.js";
import { Figure } from "./figure.js";
import { drawHandles, type Handle } from "./handles.js";
import type { Box } from "./labels.js";
import type { Pen } from "./pen.js";
import type { Drag } from "./pointers.js";
import { drawTiles } from "./tile-layer.js";
import type { View } from "./view.js";

export interface Picture {
  /** The tiles. Without them the picture is on plain graph paper. */
  world?: World;
  /** The points that Fit brings into view. */
  focus: () => readonly Vec[];
  /** The level's own art. */
  backdrop?: Backdrop;
  handles: readonly Handle[];
  /** Marks under the solid tiles and grid lines, such as visited cells. */
  drawBelow?: (figure: Figure) => void;
  /** Marks over them, under the handles. */
  draw: (figure: Figure) => void;
  /** What a plain drag beside the handles does. By default it paints, or pans where there is nothing to paint. */
  background?: "paint" | "pan" | "none";
  /** What is painted, if not full tiles. */
  brush?: TileKind;
  /** Takes the presses that would otherwise paint. `start` is in the scene's coordinates. */
  tool?: (start: Vec) => Drag;
  /** More handles, which depend on what is in sight. */
  handlesIn?: (view: View) => readonly Handle[];
  /** Called for a click or a tap beside the handles, where that does not paint. */
  onTap?: (point: Vec) => void;
  /** Takes the double clicks that would otherwise remove a handle. */
  onDoubleClick?: () => void;
}

/** In pixels. */
const SMALLEST_OUTLINED_TILE = 6;

/** `covered` lists the parts of the picture that lie under controls. */
export function drawPicture(
  picture: Omit<Picture, "focus">,
  pen: Pen,
  view: View,
  appearance: Appearance,
  covered: readonly Box[] = [],
): void {
  const figure = new Figure(pen, view, appearance);
  const lattice = latticeOf(picture.world);
  for (const box of covered) figure.layout.reserve(box);
  pen.rectangles(figure.theme.paper, (context) => context.fillRect(0, 0, view.size[0], view.size[1]));
  const { world, backdrop } = picture;
  if (world) backdrop?.draw(figure, world);
  picture.drawBelow?.(figure);
  const isOutlined = !!backdrop && Math.min(...lattice.unit) * view.camera.scale >= SMALLEST_OUTLINED_TILE;
  // Grid lines run along an outline, and over it they would wash it out.
  if (isOutlined) drawGridLines(figure, lattice);
  if (world) drawTiles(backdrop ? new Figure(pen, view, overArt(appearance, isOutlined)) : figure, world, isOutlined);
  if (!isOutlined) drawGridLines(figure, lattice);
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

interface OnScreen {
  /** Set by the figure's stage while it is showing. */
  snapshot?: () => Snapshot;
  /** Set while the picture is of something that is not in the scene, such as a frame of play. */
  standIn?: () => Partial<Scene>;
  /** Set while that stand-in is a move whose steps are shown. */
  standInMove?: () => MoveRun;
}

export const onScreenOf = perFigure((): OnScreen => ({}));

/** The scene that gives what the user sees, for links and exports. */
export const sceneOnScreen = (store: Store): Scene => ({ ...store.scene.value, ...onScreenOf(store).standIn?.() });
