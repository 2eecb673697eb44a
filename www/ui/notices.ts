/** Messages that belong to no one field. */

import { signal } from "@preact/signals";
import { plainMessageOf } from "../../common/errors.js";
import { perFigure, type Store } from "../model/store.js";

export interface Notice {
  text: string;
  /** What is `passing` is a problem that needs no answer. */
  tone: "problem" | "offer" | "done" | "passing";
  action?: { label: string; run: () => void };
}

const DONE_SHOWN_MS = 4000;

export const noticeOf = perFigure(() => signal<Notice | null>(null));

/** A problem or an offer stays until it is dismissed or replaced; anything else goes by itself. */
export function notify(store: Store, text: string, tone: Notice["tone"] = "problem", action?: Notice["action"]): void {
  const notice = noticeOf(store);
  const shown = (notice.value = { text, tone, action });
  if (tone === "done" || tone === "passing")
    setTimeout(() => notice.value === shown && (notice.value = null), DONE_SHOWN_MS);
}

export function reportProblem(store: Store, error: unknown, preface = ""): void {
  notify(store, preface + plainMessageOf(error));
}

/** Runs an edit that may be refused, and says why if it is. */
export function attempt(store: Store, edit: () => unknown): void {
  try {
    edit();
  } catch (error) {
    reportProblem(store, error);
  }
}
