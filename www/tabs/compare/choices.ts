/** What is being compared. */

import { computed, signal } from "@preact/signals";
import { scene, show } from "../../model/store.js";
import { ROUTINES, type Subject } from "./catalogue.js";

export const subject = computed(() => scene.value.compared.subject);
/** The ids of the built-in routines in the picture. */
export const ticked = computed(() => scene.value.compared.routines);
/** The routine that Find a failure tries. */
export const suspects = signal<Record<Subject, string>>({ grid: "end-point", segments: "parametric" });

export function suspect(id: string): void {
  suspects.value = { ...suspects.value, [subject.value]: id };
}

export function setSubject(chosen: Subject): void {
  show({ compared: { subject: chosen, routines: ticked.value } });
}

export function tickOnly(ids: readonly string[]): void {
  const routines = ROUTINES.map(({ id }) => id).filter((id) => ids.includes(id));
  show({ compared: { subject: subject.value, routines } });
}

export function tick(id: string, shown: boolean): void {
  tickOnly(shown ? [...ticked.value, id] : ticked.value.filter((other) => other !== id));
  if (shown) suspect(id);
}
