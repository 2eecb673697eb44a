/** The user's own code: one draft for tiles and one for segments, under a storage key of their own. */

import { signal } from "@preact/signals";
import { perFigure, type Store } from "../../model/store.js";
import { type Routine, ROUTINES, type Subject } from "./catalogue.js";

export const OWN_ID = "own";
const KEY = "gridsweep.compare.draft.";
const TEMPLATES: Record<Subject, string> = { grid: "amanatides-woo", segments: "parametric" };

export type Draft = Pick<Routine, "source" | "single">;

const asRoutine = (subject: Subject, { source, single }: Draft): Routine => ({
  ...{ id: OWN_ID, letter: "Y", name: "Your routine", idea: "", about: "", examples: [] },
  ...{ subject, source, single },
});

function read(key: string): Partial<Draft>[] {
  try {
    return [JSON.parse(localStorage.getItem(KEY + key) ?? "[]") as Partial<Draft> | Partial<Draft>[]].flat();
  } catch {
    // Storage is blocked, or holds something else.
    return [];
  }
}

function write(key: string, value: Draft | Draft[]): boolean {
  try {
    localStorage.setItem(KEY + key, JSON.stringify(value, ["source", "single"]));
    return true;
  } catch {
    return false;
  }
}

const routinesIn = (key: string, subject: Subject): Routine[] =>
  read(key).flatMap((draft) =>
    typeof draft?.source === "string"
      ? [asRoutine(subject, { source: draft.source, single: draft.single === true })]
      : [],
  );

function stored(subject: Subject): Routine {
  const template = ROUTINES.find(({ id }) => id === TEMPLATES[subject]) ?? ROUTINES[0];
  return routinesIn(subject, subject).at(0) ?? asRoutine(subject, template);
}

export const draftsOf = perFigure(() => ({
  /** Every edit makes a new routine, so anything that was started for the old one can tell. */
  drafts: signal<Record<Subject, Routine>>({ grid: stored("grid"), segments: stored("segments") }),
  draftIsSaved: signal(true),
  editorIsOpen: signal(false),
  /** The user's work that copies took the place of, next to come back first. */
  displaced: signal<Record<Subject, Routine[]>>({
    grid: routinesIn("grid.earlier", "grid"),
    segments: routinesIn("segments.earlier", "segments"),
  }),
}));

export function edit(store: Store, subject: Subject, changes: Partial<Draft>): void {
  const { drafts, draftIsSaved } = draftsOf(store);
  const before = drafts.value[subject];
  const { source = before.source, single = before.single } = changes;
  if (source === before.source && single === before.single) return;
  drafts.value = { ...drafts.value, [subject]: asRoutine(subject, { source, single }) };
  draftIsSaved.value = write(subject, { source, single });
}

/** Makes a built-in or an earlier routine the draft. Bringing back again and again goes round all of them. */
export function startFrom(store: Store, routine: Routine): void {
  const { drafts, draftIsSaved, editorIsOpen, displaced } = draftsOf(store);
  const { subject } = routine;
  const before = drafts.value[subject];
  const work = ROUTINES.some(({ source }) => source === before.source) ? [] : [before];
  const others = displaced.value[subject].filter((other) => other !== routine);
  const earlier = routine.id === OWN_ID ? [...others, ...work] : [...work, ...others];
  displaced.value = { ...displaced.value, [subject]: earlier };
  const isKept = write(`${subject}.earlier`, earlier);
  edit(store, subject, routine);
  draftIsSaved.value &&= isKept;
  editorIsOpen.value = true;
}
