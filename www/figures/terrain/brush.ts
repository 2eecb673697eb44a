/** What a press on the 2D picture paints or draws. */

import { signal } from "@preact/signals";
import { PALETTE } from "../../../common/scene/palette.js";
import { perFigure } from "../../model/store.js";
import type { TileKind, Wall } from "../../../common/scene/terrain.js";

export type Brush =
  | { readonly tool: "paint"; readonly name: string; readonly kind?: TileKind }
  | { readonly tool: "wall"; readonly name: string; readonly form: Wall["kind"]; readonly isOneWay?: boolean };

export const FULL_BRUSH: Brush = { tool: "paint", name: "Full tile" };
export const TILE_BRUSHES: readonly Brush[] = [
  FULL_BRUSH,
  ...PALETTE.map((kind): Brush => ({ tool: "paint", name: kind.name, kind })),
];
export const WALL_BRUSHES: readonly Brush[] = [
  { tool: "wall", name: "Line", form: "line" },
  { tool: "wall", name: "One-way line", form: "line", isOneWay: true },
  { tool: "wall", name: "Polygon", form: "polygon" },
];

export const brushOf = perFigure(() => signal<Brush>(FULL_BRUSH));
