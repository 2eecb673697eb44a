/** The user's own code: a draft for each subject, and the earlier ones that can be brought back. */

import { signal } from "@preact/signals";
import type { Subject } from "../../../common/judge/questions.js";
import { perFigure, type Store } from "../../model/store.js";
import { type Routine, ROUTINES } from "./catalogue.js";
import {
  type Draft,
  keepDraft,
  keptDrafts,
  lastShownDraft,
  newDraftKey,
  noteEditorOpen,
  noteShownDraft,
  wasEditorOpen,
} from "./kept-drafts.js";

export const OWN_ID = "own";
const TEMPLATES: Record<Subject, string> = { grid: "amanatides-woo", box: "x-then-y", segments: "parametric" };

type Invitation = "to write" | "to edit";

export type OwnCode = Routine & Draft;

const asRoutine = (subject: Subject, { source, single = false, runs }: Draft): OwnCode => ({
  ...{ id: OWN_ID, letter: "Y", name: "Your routine", idea: "", about: "", examples: [] },
  ...{ subject, source, single, runs },
});

/** Whether a draft is a built-in routine as it came, and so holds no work. */
export const isTemplate = (draft: Draft): boolean => ROUTINES.some(({ source }) => source === draft.source);

function firstDraft(subject: Subject): OwnCode {
  const template = ROUTINES.find(({ id }) => id === TEMPLATES[subject]) ?? ROUTINES[0];
  return asRoutine(subject, lastShownDraft(subject) ?? template);
}

export const draftsOf = perFigure(() => ({
  /** Every edit makes a new routine, so anything that was started for the old one can tell. */
  drafts: signal({ grid: firstDraft("grid"), box: firstDraft("box"), segments: firstDraft("segments") }),
  draftIsSaved: signal(true),
  editorIsOpen: signal(wasEditorOpen()),
  /** Why the editor should take the focus, until it has. */
  invitation: signal<Invitation | undefined>(undefined),
  /** The keys that edits are written to. No other browser tab has them, so none can overwrite another's work. */
  keys: new Map<Subject, string>(),
  /** Work that gave way to another draft while the browser would not store it. */
  unsaved: [] as OwnCode[],
}));

export function edit(store: Store, subject: Subject, changes: Partial<Draft>): void {
  const { drafts, draftIsSaved, keys } = draftsOf(store);
  const before = drafts.value[subject];
  const after = asRoutine(subject, { ...before, ...changes });
  if (after.source === before.source && after.single === before.single && after.runs === before.runs) return;
  drafts.value = { ...drafts.value, [subject]: after };
  const key = keys.get(subject) ?? newDraftKey(subject);
  keys.set(subject, key);
  draftIsSaved.value = keepDraft(subject, key, after);
}

export function openEditor(store: Store, purpose: Invitation): void {
  const { editorIsOpen, invitation } = draftsOf(store);
  editorIsOpen.value = true;
  invitation.value = purpose;
  noteEditorOpen(true);
}

export function closeEditor(store: Store): void {
  draftsOf(store).editorIsOpen.value = false;
  noteEditorOpen(false);
}

/** Leaves the current draft as it is stored, so that later edits make a new one. */
function setAside(store: Store, subject: Subject): void {
  const { drafts, draftIsSaved, keys, unsaved } = draftsOf(store);
  if (!draftIsSaved.value) unsaved.unshift(drafts.value[subject]);
  keys.delete(subject);
}

export function editCopy(store: Store, { subject, source, single }: Routine): void {
  setAside(store, subject);
  edit(store, subject, { source, single, runs: undefined });
  openEditor(store, "to edit");
}

/** The next older draft than the one shown, from any browser tab. After the oldest comes the newest again. */
export function earlierDraft(store: Store, subject: Subject): (Draft & { key?: string }) | undefined {
  const { drafts, unsaved } = draftsOf(store);
  const { source } = drafts.value[subject];
  const all = [...unsaved.filter((draft) => draft.subject === subject), ...keptDrafts(subject)];
  const work = all.filter(
    (draft, at) => !isTemplate(draft) && all.findIndex((other) => other.source === draft.source) === at,
  );
  const next = work.at((work.findIndex((draft) => draft.source === source) + 1) % work.length);
  return next?.source === source ? undefined : next;
}

export function bringBack(store: Store, subject: Subject): void {
  const [{ drafts }, earlier] = [draftsOf(store), earlierDraft(store, subject)];
  if (!earlier) return;
  setAside(store, subject);
  if (earlier.key) noteShownDraft(subject, earlier.key);
  drafts.value = { ...drafts.value, [subject]: asRoutine(subject, earlier) };
}
