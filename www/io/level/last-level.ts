import { signal } from "@preact/signals";
import { perFigure } from "../../model/store.js";
import type { GivenFile } from "./given.js";

/** A level file, and the way back to its choices. */
export interface LastLevel {
  name: string;
  /** The names, in lower case, of the files that it lacks. */
  lacks: ReadonlySet<string>;
  /** Opens its dialog again with more files. `isNewSave` says that a map of the same name is among them. */
  reopen: (more?: readonly GivenFile[], isNewSave?: boolean) => void;
}

/** The level that was opened last. `title` is the scene's `level`, by which it is known to be still there. */
export const lastLevelOf = perFigure(() => signal<(LastLevel & { title: string }) | null>(null));

/** The level whose dialog is open. */
export const pendingLevelOf = perFigure((): { level?: LastLevel } => ({}));
