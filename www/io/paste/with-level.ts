/** A log that is picked or dropped together with its level. */

import { effect } from "@preact/signals";
import type { Store } from "../../model/store.js";
import { overlayOf } from "../../ui/overlay.js";
import { type GivenFile, isClutter } from "../level/given.js";
import { isLogFile } from "./classify.js";

/** A game's folder has thousands of files, and each that may be a log must be read to tell. */
const MOST_SEARCHED_FILES = 50;

/** The logs among several files. Those that are named as logs are looked at first. */
export async function logsAmong(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const named = (ending: RegExp): GivenFile[] => files.filter(({ path }) => ending.test(path) && !isClutter(path));
  const searched = [...named(/\.(?:log|jsonl|ndjson)$/i), ...named(/\.(?:txt|[ct]sv|out)$/i)].slice(
    0,
    MOST_SEARCHED_FILES,
  );
  const areLogs = await Promise.all(searched.map(({ blob }) => isLogFile(blob)));
  return searched.filter((_, at) => areLogs[at]);
}

/** Resolves once no dialog is open, and the last one has had its say. */
export function dialogsClosed(store: Store): Promise<void> {
  return new Promise((done) => {
    const stop = effect(() => {
      if (overlayOf(store).value) return;
      setTimeout(() => {
        stop();
        done();
      });
    });
  });
}
