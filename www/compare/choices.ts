/** What is being compared. It stays out of the scene, as the user's code does. */

import { signal } from "@preact/signals";
import type { Subject } from "./catalogue.js";

export const subject = signal<Subject>("grid");
/** The ids of the routines in the picture. At first, one that fails the opening scene and one that does not. */
export const ticked = signal<readonly string[]>(["end-point", "amanatides-woo", "parametric"]);
/** The routine that Find a failure tries. */
export const suspects = signal<Record<Subject, string>>({ grid: "end-point", segments: "parametric" });

export function suspect(id: string): void {
  suspects.value = { ...suspects.value, [subject.value]: id };
}

export function tick(id: string, shown: boolean): void {
  ticked.value = [...ticked.value.filter((other) => other !== id), ...(shown ? [id] : [])];
  if (shown) suspect(id);
}
