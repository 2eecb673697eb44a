/** What is being compared. */

import { signal } from "@preact/signals";
import { featuresOf, QUERIES } from "../../../common/judge/cases.js";
import type { Terms } from "../../../common/judge/judge.js";
import {
  ALL_ASSUMPTIONS,
  ALL_FEATURES,
  type Assumption,
  assumptionsFor,
  type Comparison,
  type Feature,
  type Subject,
} from "../../../common/judge/questions.js";
import { perFigure, type Store } from "../../model/store.js";
import { type Routine, ROUTINES } from "./catalogue.js";

/** What is ticked when boxes are first chosen: one mover that has faults, and one that has none. */
const FIRST_BOX_ROUTINES = ["overlap-push-out", "x-then-y"];

export const subjectOf = ({ scene }: Store): Subject => scene.value.compared.subject;
/** The ids of the built-in routines in the picture. */
export const tickedOf = ({ scene }: Store): readonly string[] => scene.value.compared.routines;
/** The routine that Find a failure tries. */
export const suspectsOf = perFigure(() =>
  signal<Record<Subject, string>>({ grid: "end-point", box: "overlap-push-out", segments: "parametric" }),
);

export function compare({ scene, show }: Store, changes: Partial<Comparison>): void {
  show({ compared: { ...scene.value.compared, ...changes } });
}

export function suspect(store: Store, id: string): void {
  suspectsOf(store).value = { ...suspectsOf(store).value, [subjectOf(store)]: id };
}

export function setSubject(store: Store, subject: Subject): void {
  const ticked = tickedOf(store);
  const hasNone =
    subject === "box" && !ROUTINES.some((routine) => routine.subject === "box" && ticked.includes(routine.id));
  // Each subject has steps of its own, and a caption speaks of the one that it came with.
  if (subject !== subjectOf(store)) store.show({ step: null, caption: "" });
  compare(store, { subject, routines: hasNone ? [...ticked, ...FIRST_BOX_ROUTINES] : ticked });
}

/** The ticks after one has been set or cleared, in the order of `all`. */
const ticking = <Name>(all: readonly Name[], before: readonly Name[] = [], name: Name, isOn: boolean): Name[] =>
  all.filter((other) => (other === name ? isOn : before.includes(other)));

export function tick(store: Store, id: string, shown: boolean): void {
  const ids = ROUTINES.map((routine) => routine.id);
  compare(store, { routines: ticking(ids, tickedOf(store), id, shown) });
  if (!shown) return;
  suspect(store, id);
  for (const name of ROUTINES.find((routine) => routine.id === id)?.features ?? []) {
    if (name !== "feet") setFeature(store, name, true);
  }
}

/** Standing by the feet needs slopes. */
export function setFeature(store: Store, name: Feature, isOn: boolean): void {
  const features = ticking(ALL_FEATURES, store.scene.value.compared.features, name, isOn);
  compare(store, { features: features.filter((other) => other !== "feet" || features.includes("slopes")) });
}

/** The ticks with only this routine among those of its subject. */
export const tickingOnly = (store: Store, { id, subject }: Routine): string[] =>
  ROUTINES.filter((other) => (other.subject === subject ? other.id === id : tickedOf(store).includes(other.id))).map(
    (other) => other.id,
  );

/** Those of the ticked assumptions that apply to the subject. */
export function assumesOf({ scene }: Store): Assumption[] {
  const { subject, assumes = [] } = scene.value.compared;
  return assumptionsFor(QUERIES[subject]).filter((name) => assumes.includes(name));
}

export function assume(store: Store, name: Assumption, holds: boolean): void {
  compare(store, { assumes: ticking(ALL_ASSUMPTIONS, store.scene.value.compared.assumes, name, holds) });
}

/** A built-in routine says for itself whether it stands by its feet. */
export function termsFor(store: Store, routine: Routine): Terms {
  const ticked = featuresOf(store.scene.value.compared);
  const has = (name: Feature): boolean =>
    ROUTINES.includes(routine) && name === "feet" ? !!routine.features?.includes(name) : ticked.includes(name);
  return { precision: routine.single ? "f32" : "f64", assumes: assumesOf(store), features: ALL_FEATURES.filter(has) };
}
