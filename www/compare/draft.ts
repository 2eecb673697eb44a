/** The user's own code: one draft for tiles and one for segments, under a storage key of their own. */

import { signal } from "@preact/signals";
import { type Routine, ROUTINES, type Subject } from "./catalogue.js";

export const OWN_ID = "own";
const KEY = "gridsweep.compare.draft.";
const TEMPLATES: Record<Subject, string> = { grid: "amanatides-woo", segments: "parametric" };

export type Draft = Pick<Routine, "source" | "single">;

const asRoutine = (subject: Subject, { source, single }: Draft): Routine => ({
  ...{ id: OWN_ID, letter: "Y", name: "Your routine", idea: "", about: "", examples: [] },
  ...{ subject, source, single },
});

function stored(subject: Subject): Routine {
  try {
    const { source, single } = JSON.parse(localStorage.getItem(KEY + subject) ?? "{}") as Partial<Draft>;
    if (typeof source === "string") return asRoutine(subject, { source, single: single === true });
  } catch {
    // Storage is blocked, or holds something else.
  }
  return asRoutine(subject, ROUTINES.find(({ id }) => id === TEMPLATES[subject]) ?? ROUTINES[0]);
}

/** Every edit makes a new routine, so anything that was started for the old one can tell. */
export const drafts = signal<Record<Subject, Routine>>({ grid: stored("grid"), segments: stored("segments") });
export const draftIsSaved = signal(true);
export const editorIsOpen = signal(false);
/** The user's work that a copy took the place of. */
export const displaced = signal<Routine | undefined>(undefined);

export function edit(subject: Subject, changes: Partial<Draft>): void {
  const before = drafts.value[subject];
  const { source = before.source, single = before.single } = changes;
  if (source === before.source && single === before.single) return;
  drafts.value = { ...drafts.value, [subject]: asRoutine(subject, { source, single }) };
  try {
    localStorage.setItem(KEY + subject, JSON.stringify({ source, single }));
    draftIsSaved.value = true;
  } catch {
    draftIsSaved.value = false;
  }
}

export function startFrom(routine: Routine): void {
  const before = drafts.value[routine.subject];
  if (!ROUTINES.some(({ source }) => source === before.source)) displaced.value = before;
  else if (routine === displaced.value) displaced.value = undefined;
  edit(routine.subject, routine);
  editorIsOpen.value = true;
}
