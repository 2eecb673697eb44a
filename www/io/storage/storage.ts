/** The last scene, in the browser's storage. What cannot be read there is never overwritten. */

import type { Scene } from "../../model/scene.js";
import { FILE_START, readScene } from "../../format/file.js";

const keyOf = (slot: number): string => (slot === 1 ? "gridsweep.scene" : `gridsweep.scene.${slot}`);

/** While the last scene is a detour, this holds the one that Undo brings back. */
const BEFORE_KEY = "gridsweep.scene.before";

/** The first slot that is free, or holds a scene that this version reads. */
let slot = 1;
let lastRead: string | undefined;

export interface Stored {
  scene?: Scene;
  before?: Scene;
  /** What stood in the way, if no scene has been stored since. */
  unread?: { text: string; error: unknown };
}

function textIn(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Storage is forbidden. The first save says so.
    return null;
  }
}

export async function loadStored(): Promise<Stored> {
  for (let unread: Stored["unread"]; ; slot++) {
    const text = textIn(keyOf(slot));
    if (text === null) return { unread };
    try {
      const scene = await readScene(text);
      lastRead = text;
      const before = textIn(BEFORE_KEY);
      return { scene, before: before ? await readScene(before).catch(() => undefined) : undefined };
    } catch (error) {
      unread = { text, error };
    }
  }
}

/** Throws if the browser refuses. */
export function store(file: string, before?: string): void {
  // A newer version in another tab may have written since this one looked.
  const isForeign = (text: string | null): boolean =>
    text !== null && text !== lastRead && !text.startsWith(FILE_START);
  while (isForeign(textIn(keyOf(slot)))) slot++;
  // In this order a large level is never there twice, which might not fit.
  localStorage.removeItem(BEFORE_KEY);
  try {
    localStorage.setItem(keyOf(slot), file);
    if (before) localStorage.setItem(BEFORE_KEY, before);
  } catch (error) {
    // With room for only one, the user's own scene counts for more.
    if (before) localStorage.setItem(keyOf(slot), before);
    throw error;
  }
}
