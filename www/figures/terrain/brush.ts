/** What a press on the 2D picture paints, draws or places. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { PALETTE } from "../../../common/scene/palette.js";
import { perFigure, type Store } from "../../model/store.js";
import type { TileKind, Wall } from "../../../common/scene/terrain.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Drag } from "../../stage/pointers.js";

export type Brush =
  | { readonly tool: "paint"; readonly name: string; readonly kind?: TileKind }
  | { readonly tool: "wall"; readonly name: string; readonly form: Wall["kind"]; readonly isOneWay?: boolean }
  | {
      readonly tool: "place";
      readonly name: string;
      readonly icon: JSX.Element;
      /** What to do with it, as a sentence. */
      readonly invitation: string;
      readonly press: (store: Store, start: Vec) => Drag;
    };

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
