/** The JavaScript listing as an editor, and the figure that follows it. Both load when the figure starts. */

import { effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { forgetStored, storedJson, storeJson } from "../ui/web-storage.js";
import { lazy } from "../ui/lazy.js";
import { addButton, addCopyButton } from "./listings.js";

const STORAGE_KEY = "gridsweep-lesson-routine";

/** Returns the figure. */
export function createWorkbench(listing: HTMLElement): ComponentType {
  const printed = listing.querySelector("pre");
  const original = printed?.textContent ?? "";
  const edited = storedJson("localStorage", STORAGE_KEY);
  const source = signal(typeof edited === "string" ? edited : original);
  const errorLine = signal<number | undefined>(undefined);

  function onEdit(text: string): void {
    source.value = text;
    if (text === original) forgetStored("localStorage", STORAGE_KEY);
    else storeJson("localStorage", STORAGE_KEY, text);
  }

  async function open(): Promise<ComponentType> {
    const [{ openEditor }, { RoutineFigure }] = await Promise.all([
      import("../tabs/compare/editor.js"),
      import("./RoutineFigure.js"),
    ]);
    const editor = openEditor(listing, source.peek(), onEdit, () => undefined);
    effect(() => editor.markError(errorLine.value));
    printed?.classList.add("for-print");
    addButton(listing, "Restore", () => editor.setText(original)).title =
      "Brings back the lesson's code. Undo in the editor takes that back.";
    return () => <RoutineFigure source={source.value} errorLine={errorLine} />;
  }

  addCopyButton(listing, () => source.peek());
  return lazy("the editor", open);
}
