/** What the header's controls share with the code that they load on demand. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The dialog that is open, if any. */
export const overlay = signal<JSX.Element | null>(null);

export function closeOverlay(): void {
  overlay.value = null;
}

/** The level that was opened last, and the way back to its choices. */
export const lastLevel = signal<{ name: string; reopen: () => void } | null>(null);
