/** Stores the scene once the user pauses, and as the page closes. An idle page has no timer running. */

import { notify } from "../../ui/notices.js";
import type { Scene, Vec } from "../../model/scene.js";
import { scene, sceneBeforeDetours } from "../../model/store.js";
import { saveSceneFile } from "../../ui/download.js";
import { canWriteNow, writeScene, writeSceneNow } from "../../format/file.js";
import { store } from "./storage.js";

const PAUSE_MS = 500;

let unsaved: Scene | undefined;
let timer: number | undefined;
let pressed = false;
/** The size of the level whose failure to be stored was reported. Its edits share that array, and are not. */
let reported: Vec | undefined;

function reportFailure(): void {
  const { size } = scene.peek().tiles;
  if (reported !== size) {
    const text = "The browser's storage is full or turned off, so this scene will not survive a reload.";
    notify(text, "problem", { label: "Save scene file", run: () => void saveSceneFile(scene.peek()) });
  }
  reported = size;
}

async function save(): Promise<void> {
  const saving = unsaved;
  if (!saving) return;
  try {
    const scenes = [saving, sceneBeforeDetours()].filter((each) => each !== undefined);
    const [file, before] = scenes.every(canWriteNow)
      ? scenes.map(writeSceneNow)
      : await Promise.all(scenes.map(writeScene));
    if (unsaved !== saving) return;
    store(file, before);
    reported = undefined;
  } catch {
    reportFailure();
  }
  if (unsaved === saving) unsaved = undefined;
}

function restartTimer(): void {
  clearTimeout(timer);
  if (unsaved && !pressed) timer = window.setTimeout(() => void save(), PAUSE_MS);
}

/** Stores `next` at the next pause. */
export function saveSoon(next: Scene): void {
  unsaved = next;
  restartTimer();
}

export function startAutosave(): void {
  // The list of a select swallows the release, so its change counts as one.
  for (const type of ["pointerdown", "pointerup", "pointercancel", "change"]) {
    const notePointer = (): void => {
      pressed = type === "pointerdown";
      restartTimer();
    };
    addEventListener(type, notePointer, { capture: true });
  }
  document.addEventListener("visibilitychange", () => void save());
  addEventListener("pagehide", () => void save());
  addEventListener("beforeunload", (event) => {
    void save();
    // Only a large level that was painted on just now is still unsaved. The browser's question gives it time.
    if (unsaved) event.preventDefault();
  });
}
