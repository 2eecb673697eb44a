/** Carries the end of a recording over a reload. */

import type { Store } from "../../../model/store.js";
import { same } from "../../../../common/scene/vec.js";
import { forgetStored, storedJson, storeJson } from "../../../ui/web-storage.js";
import { type Frame, playFrame } from "./physics.js";

const KEY = "gridsweep.recording";
/** A minute of motion, which is quick to play again and fits the browser's storage. */
const MOST_FRAMES = 3600;

type KeptFrame = Omit<Frame, "from" | "to">;

export function keepFrames(frames: readonly Frame[]): void {
  if (frames.length === 0) return;
  const kept = frames
    .slice(-MOST_FRAMES)
    .map(({ number, before, controls, after }) => ({ number, before, controls, after }));
  storeJson("sessionStorage", KEY, kept);
}

/** Takes out the kept frames that the scene's tiles and body still give, from the last one back. */
export function takeFrames({ world, scene }: Store): Frame[] {
  const [stored, frames] = [storedJson("sessionStorage", KEY) ?? [], [] as Frame[]];
  forgetStored("sessionStorage", KEY);
  try {
    for (const kept of (stored as KeptFrame[]).toReversed()) {
      const frame = playFrame(world.peek(), scene.peek().body, kept);
      if (!same(frame.after.position, kept.after.position)) break;
      frames.push(frame);
    }
  } catch {
    // Frames from another scene may be out of this one's range, and end the recording like any that differ.
  }
  return frames.reverse();
}
