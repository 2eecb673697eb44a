/** The dialog that a figure has open. Code that is loaded on demand shows its dialogs through this. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { perFigure, type Store } from "../model/store.js";
import { useStore } from "./store-context.js";

export const overlayOf = perFigure(() => signal<JSX.Element | null>(null));

export function showOverlay(store: Store, dialog: JSX.Element): void {
  overlayOf(store).value = dialog;
}

export function closeOverlay(store: Store): void {
  overlayOf(store).value = null;
}

export function useCloseOverlay(): () => void {
  const store = useStore();
  return () => closeOverlay(store);
}
