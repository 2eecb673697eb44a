/** A level's own art, under its tiles. `io/level` reads, stores and paints it. */

import { signal } from "@preact/signals";
import { perFigure, type Store } from "../model/store.js";
import type { World } from "../model/world.js";
import type { Appearance } from "./appearance.js";
import type { Figure } from "./figure.js";

export interface Backdrop {
  draw(figure: Figure, world: World): void;
}

/** The art that is at hand, with the key by which tiles name it. */
export const artOf = perFigure(() => signal<{ key: string; backdrop: Backdrop } | undefined>(undefined));

export function backdropFor(store: Store, world: World | undefined): Backdrop | undefined {
  const art = artOf(store).value;
  return art?.key === world?.tiles.art ? art?.backdrop : undefined;
}

/** Solids let the art show through, and are stronger in tone to make up for that. */
export function overArt(appearance: Appearance): Appearance {
  const { theme } = appearance;
  return { ...appearance, theme: { ...theme, solid: `${theme.muted}90` } };
}
