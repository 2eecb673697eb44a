/** The last scene, in the browser's storage. What cannot be read there is never overwritten. */

import type { Scene } from "../scene/scene.js";
import { FILE_START, readScene } from "./format/file.js";

const keyOf = (slot: number): string => (slot === 1 ? "gridsweep.scene" : `gridsweep.scene.${slot}`);

/** The first slot that is free, or holds a scene that this version reads. */
let slot = 1;
let lastRead: string | undefined;

export interface Stored {
  scene?: Scene;
  /** What stood in the way, if no scene has been stored since. */
  unread?: { text: string; error: unknown };
}

function textIn(slot: number): string | null {
  try {
    return localStorage.getItem(keyOf(slot));
  } catch {
    // Storage is forbidden. The first save says so.
    return null;
  }
}

export async function loadStored(): Promise<Stored> {
  for (let unread: Stored["unread"]; ; slot++) {
    const text = textIn(slot);
    if (text === null) return { unread };
    try {
      const scene = await readScene(text);
      lastRead = text;
      return { scene };
    } catch (error) {
      unread = { text, error };
    }
  }
}

/** Throws if the browser refuses. */
export function store(file: string): void {
  // A newer version in another tab may have written since this one looked.
  const isForeign = (text: string | null): boolean =>
    text !== null && text !== lastRead && !text.startsWith(FILE_START);
  while (isForeign(textIn(slot))) slot++;
  localStorage.setItem(keyOf(slot), file);
}
