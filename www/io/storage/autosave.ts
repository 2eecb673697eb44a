/** Stores each edited scene once the user pauses, and as the page closes. An idle page has no timer running. */

import { effect } from "@preact/signals";
import type { Work } from "../../model/history.js";
import type { Store } from "../../model/store.js";
import { saveSceneFile } from "../../ui/download.js";
import { notify } from "../../ui/notices.js";
import type { Recents } from "./recents.js";

const PAUSE_MS = 300;

export interface Autosave {
  /** Stores what is unsaved now. It says so if the browser refuses, and does not reject. */
  flush: () => Promise<void>;
  /** For a page that is closing. Returns the revision that each unsaved work was left as, where that could be done. */
  leave: () => Map<Work, string | undefined>;
}

export function startAutosave(store: Store, recents: Recents): Autosave {
  const unsaved = new Set<Work>();
  /** The works whose failure to be stored was reported. Once is enough. */
  const reported = new WeakSet<Work>();
  let left = new Map<Work, string | undefined>();
  let [timer, pressed] = [0, false];

  function report(work: Work): void {
    if (reported.has(work)) return;
    reported.add(work);
    const text = "The browser's storage is full or turned off, so this scene will not survive a reload.";
    notify(store, text, "problem", {
      label: "Save scene file",
      run: () => void saveSceneFile(work.latest.peek() ?? store.scene.peek()),
    });
  }

  function takeBack(): void {
    for (const revision of left.values()) if (revision) recents.unleave(revision);
    left = new Map();
  }

  async function flush(): Promise<void> {
    for (const work of [...unsaved]) {
      await recents.save(work).then(
        () => reported.delete(work),
        () => report(work),
      );
      if (recents.isSaved(work)) unsaved.delete(work);
    }
    if (unsaved.size === 0) takeBack();
  }

  function leave(): Map<Work, string | undefined> {
    takeBack();
    const works = [...unsaved].filter((work) => !recents.isSaved(work));
    return (left = new Map(works.map((work) => [work, recents.leave(work)])));
  }

  function restartTimer(): void {
    clearTimeout(timer);
    if (unsaved.size > 0 && !pressed) timer = window.setTimeout(() => void flush(), PAUSE_MS);
  }

  effect(() => {
    const work = store.work.value;
    if (!work?.latest.value || recents.isSaved(work)) return;
    unsaved.add(work);
    restartTimer();
  });
  // The list of a select swallows the release, so its change counts as one.
  for (const type of ["pointerdown", "pointerup", "pointercancel", "change"]) {
    const notePointer = (): void => {
      pressed = type === "pointerdown";
      restartTimer();
    };
    addEventListener(type, notePointer, { capture: true });
  }
  // A phone may end a hidden page without another event.
  document.addEventListener("visibilitychange", () => void flush());
  addEventListener("beforeunload", (event) => {
    // Only a large level that was edited just now cannot be left at once. The browser's question gives it time.
    if ([...leave()].some(([work, revision]) => !revision && !reported.has(work))) event.preventDefault();
    clearTimeout(timer);
    timer = window.setTimeout(() => void flush(), PAUSE_MS);
  });
  return { flush, leave };
}
