/** Calls for frames at a fixed rate, whatever the screen's. */

import { FRAMES_PER_SECOND } from "../../../model/item-motion.js";

const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** After a longer stall the game runs late, and does not rush to catch up. */
const MOST_FRAMES_AT_ONCE = 6;

export class Clock {
  #request: number | undefined;
  #time: number | undefined;

  /** `advance` plays the frames that are due, and returns whether the clock should go on. */
  constructor(readonly advance: (frames: number) => boolean) {}

  start(): void {
    this.#request ??= requestAnimationFrame((now) => this.#tick(now));
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.#time = undefined;
  }

  #tick(now: number): void {
    this.#request = undefined;
    // Starting half a frame ahead keeps a 60 Hz screen's jitter from giving two frames, then none.
    const time = Math.max(this.#time ?? now - 1.5 * FRAME_MS, now - (MOST_FRAMES_AT_ONCE + 0.5) * FRAME_MS);
    const due = Math.floor((now - time) / FRAME_MS);
    this.#time = time + due * FRAME_MS;
    if (this.advance(due)) this.start();
    else this.stop();
  }
}
