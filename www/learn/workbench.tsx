/** A chapter's JavaScript listing as an editor, and the figure that follows it. */

import { effect, type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { editedCode } from "./edited-code.js";
import { addButton } from "./listings.js";

export interface WorkbenchProps {
  source: string;
  errorLine: Signal<number | undefined>;
}

/** Returns the figure. The reader's edits are kept under `name`. */
export async function openWorkbench(
  name: string,
  loadFigure: () => Promise<ComponentType<WorkbenchProps>>,
): Promise<ComponentType> {
  const [{ openEditor }, Figure] = await Promise.all([import("../tabs/compare/editor.js"), loadFigure()]);
  const listing = document.getElementById("editable");
  const printed = listing?.querySelector("pre code");
  if (!listing || !printed) throw new Error("the page has no listing to edit");
  const original = printed.textContent ?? "";
  const { text, edit } = editedCode(name, original);
  const errorLine = signal<number | undefined>(undefined);

  const editor = openEditor(listing, text.peek(), edit, () => undefined);
  effect(() => editor.markError(errorLine.value));
  // The plain listing is still what is printed and copied.
  effect(() => void (printed.textContent !== text.value && (printed.textContent = text.value)));
  printed.parentElement?.classList.add("for-print");
  addButton(listing, "Restore", () => editor.setText(original)).title =
    "Brings back the lesson's code. Undo in the editor takes that back.";
  return () => <Figure source={text.value} errorLine={errorLine} />;
}
