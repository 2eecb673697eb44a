/** The frames that an earlier release left in `sessionStorage` as the page reloaded. They become a recording. */

import { Work } from "../../../model/history.js";
import { courseOf, playOf, type RecordedFrame } from "../../../model/recording.js";
import type { Store } from "../../../model/store.js";
import { forgetStored, storedJson } from "../../../ui/web-storage.js";
import { type FrameInput, playFrame } from "./physics.js";

const RELEASED_KEY = "gridsweep.recording";

/** They hold no tiles and no aim, so each is played again on the scene that was reloaded with them. */
export function carryOverRun(store: Store): void {
  const stored = storedJson("sessionStorage", RELEASED_KEY) as (FrameInput & RecordedFrame)[] | undefined;
  forgetStored("sessionStorage", RELEASED_KEY);
  const [course, frames] = [courseOf(store.scene.peek()), [] as RecordedFrame[]];
  try {
    for (const kept of stored ?? []) {
      const { from, to } = playFrame(store.world.peek(), course.body, kept);
      frames.push({ number: kept.number, course, from, to, drop: kept.controls.down, after: kept.after });
    }
  } catch {
    // Frames from another scene may be out of this one's range.
  }
  if (frames.length > 0) playOf(store).work.value = new Work({ start: frames[0].from, frames }, "run");
}
