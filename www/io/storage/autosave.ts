/** Stores each edited scene and each run once the user pauses, and as the page closes. An idle page has no timer running. */

import { effect } from "@preact/signals";
import { isRecording, playOf } from "../../model/recording.js";
import type { Store } from "../../model/store.js";
import { saveSceneFile } from "../../ui/download.js";
import { noticeOf, notify } from "../../ui/notices.js";
import { askToKeepStorage } from "../../ui/web-storage.js";
import type { AnyWork, Recents } from "./recents.js";

const PAUSE_MS = 300;
const REFUSED = "The browser's storage is full or turned off";

export interface Autosave {
  /** Stores a figure's work from now on, until the returned function is called. */
  watch: (figure: Store) => () => void;
  /** Stores what is unsaved now. It says so if the browser refuses, and does not reject. */
  flush: () => Promise<void>;
  /** For a page that is closing. Returns the revision that each unsaved work was left as, where that could be done. */
  leave: () => Map<AnyWork, string | undefined>;
}

/** `store` is the figure that shows the warnings. */
export function startAutosave(store: Store, recents: Recents): Autosave {
  const unsaved = new Set<AnyWork>();
  /** The works whose failure to be stored was reported. Once is enough. */
  const reported = new Set<AnyWork>();
  let left = new Map<AnyWork, string | undefined>();
  let [timer, pressed] = [0, false];

  function onRefused(work: AnyWork): void {
    if (reported.has(work)) return;
    reported.add(work);
    if (work.kind === "run") return notify(store, `${REFUSED}, so this run will not survive a reload.`);
    notify(store, `${REFUSED}, so this scene will not survive a reload.`, "problem", {
      label: "Save scene file",
      run() {
        const content = work.latest.peek();
        void saveSceneFile(content && !isRecording(content) ? content : store.scene.peek());
      },
    });
  }

  function onStored(work: AnyWork): void {
    // Firefox puts the question to the user, which would be too much at a first drag or in the middle of play.
    if (work.kind === "painted" || work.kind === "opened") void askToKeepStorage();
    const hasRecovered = reported.delete(work) && reported.size === 0;
    if (hasRecovered && noticeOf(store).peek()?.text.startsWith(REFUSED))
      notify(store, "The browser's storage works again, and your work is stored.", "done");
  }

  function takeBack(): void {
    for (const revision of left.values()) if (revision) recents.unleave(revision);
    left = new Map();
  }

  async function flush(): Promise<void> {
    for (const work of [...unsaved]) {
      await recents.save(work).then(
        () => onStored(work),
        () => onRefused(work),
      );
      if (recents.isSaved(work)) unsaved.delete(work);
    }
    if (unsaved.size === 0) takeBack();
  }

  function leave(): Map<AnyWork, string | undefined> {
    takeBack();
    const works = [...unsaved].filter((work) => !recents.isSaved(work));
    return (left = new Map(works.map((work) => [work, recents.leave(work)])));
  }

  function restartTimer(): void {
    clearTimeout(timer);
    if (unsaved.size > 0 && !pressed) timer = window.setTimeout(() => void flush(), PAUSE_MS);
  }

  const watch = (figure: Store): (() => void) =>
    effect(() => {
      const works = [figure.work.value, playOf(figure).work.value];
      for (const work of works) if (work?.latest.value && !recents.isSaved(work)) unsaved.add(work);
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
  return { watch, flush, leave };
}
