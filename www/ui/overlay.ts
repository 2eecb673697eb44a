/** What the header's controls share with the code that they load on demand. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { TabId, Vec } from "../model/scene.js";
import { scene } from "../model/store.js";

/** The dialog that is open, if any. */
export const overlay = signal<JSX.Element | null>(null);

export function closeOverlay(): void {
  overlay.value = null;
}

/** The level that was opened last, and the way back to its choices, with a newer save of it or without. */
export const lastLevel = signal<{ name: string; caption: string; size: Vec; reopen: (file?: Blob) => void } | null>(
  null,
);

/** The level's name, for a tab that shows its tiles. Edits to them keep the same `size` array. */
export function levelCaptionOn(tab: TabId): string {
  const level = lastLevel.value;
  return level?.size === scene.value.tiles.size && tab !== "segments" && tab !== "3d" ? level.caption : "";
}
