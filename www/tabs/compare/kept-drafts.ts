/**
 * Drafts in the browser's storage. Each has a key of its own, which only the page that made it ever writes to,
 * and none is deleted.
 */

import type { Subject } from "../../../common/judge/questions.js";
import { askToKeepStorage, storedJson, storedKeys, storeJson } from "../../ui/web-storage.js";

export interface Draft {
  source: string;
  /** Whether it computes in f32. */
  single?: boolean;
  /** The key of the function that the user chose to run, if they chose. */
  runs?: string;
}

interface KeptDraft extends Draft {
  key: string;
  time: number;
}

const prefixOf = (subject: Subject): string => `gridsweep.compare.drafts.${subject}.`;

/** Where this browser tab notes which draft it shows, so that a reload comes back to it. */
const shownKeyOf = (subject: Subject): string => `gridsweep.compare.shown.${subject}`;

/** The first release kept one draft under the first of these keys, and a list of earlier ones under the second. */
const releasedKeysOf = (subject: Subject): string[] =>
  ["", ".earlier"].map((suffix) => `gridsweep.compare.draft.${subject}${suffix}`);

export const newDraftKey = (subject: Subject): string =>
  prefixOf(subject) + crypto.getRandomValues(new Uint32Array(2)).join("-");

function draftsUnder(key: string): KeptDraft[] {
  return [storedJson("localStorage", key)].flat().flatMap((value, index) => {
    const { source, single, runs, time } = Object(value) as Record<string, unknown>;
    if (typeof source !== "string") return [];
    const draft = { source, single: single === true, runs: typeof runs === "string" ? runs : undefined };
    return { ...draft, key: index ? `${key}.${index}` : key, time: Number(time) || 0 };
  });
}

/** Newest first. Those of the first release have no time, and come last in their old order. */
export function keptDrafts(subject: Subject): KeptDraft[] {
  const keys = storedKeys("localStorage").filter((key) => key.startsWith(prefixOf(subject)));
  return [...keys, ...releasedKeysOf(subject)].flatMap(draftsUnder).toSorted((a, b) => b.time - a.time);
}

/** The draft that this browser tab last showed, or else the newest of all. */
export function lastShownDraft(subject: Subject): Draft | undefined {
  const [drafts, shown] = [keptDrafts(subject), storedJson("sessionStorage", shownKeyOf(subject))];
  return drafts.find(({ key }) => key === shown) ?? drafts.at(0);
}

export const noteShownDraft = (subject: Subject, key: string): void =>
  void storeJson("sessionStorage", shownKeyOf(subject), key);

const EDITOR_KEY = "gridsweep.compare.editing";

/** Whether this browser tab had the editor open, before a reload. */
export const wasEditorOpen = (): boolean => storedJson("sessionStorage", EDITOR_KEY) === true;
export const noteEditorOpen = (isOpen: boolean): void => void storeJson("sessionStorage", EDITOR_KEY, isOpen);

/** Returns whether the browser took it. */
export function keepDraft(subject: Subject, key: string, { source, single, runs }: Draft): boolean {
  noteShownDraft(subject, key);
  void askToKeepStorage();
  return storeJson("localStorage", key, { source, single, runs, time: Date.now() });
}
