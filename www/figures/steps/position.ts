/** Which of a tab's `count` steps the scene shows. */

import { scene, show } from "../../model/store.js";

export function currentStep(count: number): number {
  return Math.max(0, Math.min(scene.value.step ?? Infinity, count - 1));
}

/** The last step stays the last while a drag changes their number. */
export function goToStep(index: number, count: number): void {
  show({ step: index >= count - 1 ? null : Math.max(index, 0) });
}
