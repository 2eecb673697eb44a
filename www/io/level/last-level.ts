import { signal } from "@preact/signals";
import { perFigure } from "../../model/store.js";

/** The level that was opened last, and the way back to its choices, with a newer save of it or without. */
export interface LastLevel {
  name: string;
  /** The scene's `level`, by which it is known to be still there. */
  title: string;
  reopen: (file?: Blob) => void;
}

export const lastLevelOf = perFigure(() => signal<LastLevel | null>(null));
