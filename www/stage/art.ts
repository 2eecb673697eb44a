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

/** The key of the art that the user has hidden. */
export const hiddenArtOf = perFigure(() => signal<string | undefined>(undefined));

export function backdropFor(store: Store, world: World | undefined): Backdrop | undefined {
  const art = artOf(store).value;
  return art?.key === world?.tiles.art && art?.key !== hiddenArtOf(store).value ? art?.backdrop : undefined;
}

/** Solids let the art show through if they are outlined. If not, only their tone sets them apart from dark art. */
export function overArt(appearance: Appearance, isOutlined: boolean): Appearance {
  const { theme } = appearance;
  return { ...appearance, theme: { ...theme, solid: isOutlined ? `${theme.muted}90` : `${theme.ink}e0` } };
}
