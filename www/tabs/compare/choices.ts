/** What is being compared. */

import { signal } from "@preact/signals";
import { perFigure, type Store } from "../../model/store.js";
import { ROUTINES, type Subject } from "./catalogue.js";

export const subjectOf = ({ scene }: Store): Subject => scene.value.compared.subject;
/** The ids of the built-in routines in the picture. */
export const tickedOf = ({ scene }: Store): readonly string[] => scene.value.compared.routines;
/** The routine that Find a failure tries. */
export const suspectsOf = perFigure(() =>
  signal<Record<Subject, string>>({ grid: "end-point", segments: "parametric" }),
);

export function suspect(store: Store, id: string): void {
  suspectsOf(store).value = { ...suspectsOf(store).value, [subjectOf(store)]: id };
}

export function setSubject(store: Store, subject: Subject): void {
  store.show({ compared: { subject, routines: tickedOf(store) } });
}

export function tickOnly(store: Store, ids: readonly string[]): void {
  const routines = ROUTINES.map(({ id }) => id).filter((id) => ids.includes(id));
  store.show({ compared: { subject: subjectOf(store), routines } });
}

export function tick(store: Store, id: string, shown: boolean): void {
  tickOnly(store, shown ? [...tickedOf(store), id] : tickedOf(store).filter((other) => other !== id));
  if (shown) suspect(store, id);
}
