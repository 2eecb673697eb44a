/** Where the scene comes from and goes: the browser's storage, and a link in the address bar. */

import { effect } from "@preact/signals";
import { notify, reportProblem } from "../../ui/notices.js";
import type { Scene } from "../../model/scene.js";
import { change, scene, startWith, VIEW_KEYS } from "../../model/store.js";
import { messageOf } from "../../model/errors.js";
import { saveSoon, startAutosave } from "./autosave.js";
import { download } from "../../ui/download.js";
import { holdsScene, readFragment } from "../../format/link.js";
import { loadStored } from "./storage.js";

/** The scene of the link in the address bar. Until it is edited, the stored scene stays the user's own. */
let linked: Scene | undefined;

const isEdited = (now: Scene, before: Scene): boolean =>
  Object.entries(now).some(
    ([key, value]) => !VIEW_KEYS.some((view) => view === key) && value !== before[key as keyof Scene],
  );

/** So that a reload does not open the link again, over the edits. */
function leaveLink(): void {
  linked = undefined;
  if (holdsScene(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

async function openAddress(): Promise<void> {
  const fragment = location.hash;
  if (!holdsScene(fragment)) {
    // Without the link in the address, only storage can bring its scene back.
    if (linked) saveSoon(scene.peek());
    return leaveLink();
  }
  try {
    const opened = await readFragment(fragment);
    if (location.hash !== fragment) return;
    linked = opened;
    change(opened, { reframe: true });
  } catch (error) {
    reportProblem(error, "Could not open the link. ");
  }
}

/** Sets the first scene, and from then on keeps the storage and the address in step with it. */
export async function startSession(): Promise<void> {
  const { scene: stored, before, unread } = await loadStored();
  if (stored) startWith(stored, before);
  if (unread) {
    const text = `Could not read your last scene, so it is kept as it is. ${messageOf(unread.error)}`;
    const run = (): void => download("gridsweep-unread.json", unread.text, "application/json");
    notify(text, "problem", { label: "Download it", run });
  }
  startAutosave();
  let seen = scene.peek();
  effect(() => {
    if (scene.value === seen) return;
    seen = scene.value;
    if (linked && !isEdited(seen, linked)) return;
    leaveLink();
    saveSoon(seen);
  });
  addEventListener("hashchange", () => void openAddress());
  await openAddress();
}
