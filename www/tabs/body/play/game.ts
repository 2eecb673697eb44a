/** One spell of play: its clock and its recent frames. None of it is in the scene, or in the undo history. */

import { batch, signal } from "@preact/signals";
import type { Store } from "../../../model/store.js";
import { same } from "../../../model/vec.js";
import {
  type Controls,
  type Frame,
  type FrameInput,
  FRAMES_PER_SECOND,
  freePlaceNear,
  hasFallenOut,
  isInside,
  playFrame,
} from "./physics.js";

/** Tiles a second. */
export const RUN_SPEEDS = [2, 4, 8, 15, 30, 60, 300, 3000, 60_000, 6_000_000];

export function shiftRunSpeed({ preferences, prefer }: Store, by: number): void {
  const { runSpeed } = preferences.value;
  prefer({ runSpeed: RUN_SPEEDS[RUN_SPEEDS.indexOf(runSpeed) + by] ?? runSpeed });
}

const KEPT_FRAMES = 600;
const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** After a longer stall the game runs late, and does not rush to catch up. */
const MOST_FRAMES_AT_ONCE = 6;

export type Action = "left" | "right" | "jump";

/** Why the last frame has no next one. */
export type Ending = "fell" | "out of range" | "no room";

export class Game {
  /** The recent frames, oldest first. Empty if there was no first one. */
  readonly frames = signal<readonly Frame[]>([]);
  /** The index of the frame that is shown while paused, and `null` while playing. */
  readonly pausedAt = signal<number | null>(null);
  readonly #ending = signal<Ending | null>(null);
  /** Whether the body had to be lifted out of a solid. */
  readonly rescued = signal(false);

  /** What each key or finger holds down. */
  readonly #held = new Map<unknown, Action>();
  /** Frames for which an action still counts as held, so that no tap falls between two. */
  readonly #tapped = { left: 0, right: 0, jump: 0 };
  #request: number | undefined;
  #clock: number | undefined;

  constructor(readonly store: Store) {
    this.restart();
  }

  /** The index of the frame on screen. */
  get index(): number {
    return this.pausedAt.value ?? this.frames.value.length - 1;
  }

  get shown(): Frame | undefined {
    return this.frames.value.at(this.index);
  }

  /** The ending, while its frame is the one on screen. */
  get shownEnding(): Ending | null {
    return this.index >= this.frames.value.length - 1 ? this.#ending.value : null;
  }

  restart(): void {
    const before = { position: this.store.scene.value.from, rise: 0, grounded: false };
    this.#startWith({ number: 1, before, controls: { run: 0, jump: false } });
    if (!this.#ending.value) this.resume();
  }

  /** Earlier frames would not replay with other tiles or another body, so the record starts anew with this one. */
  adoptScene(): void {
    const { shown } = this;
    if (shown) this.#startWith(shown);
    else this.restart();
    this.#wake();
  }

  /** Goes on from the frame on screen, or from the start if the game ended there. */
  resume(): void {
    if (this.shownEnding) {
      this.restart();
      return;
    }
    batch(() => {
      this.frames.value = this.frames.value.slice(0, this.index + 1);
      this.#ending.value = this.pausedAt.value = null;
    });
    this.#wake();
  }

  pause(index = this.index): void {
    this.pausedAt.value = Math.max(0, Math.min(index, this.frames.value.length - 1));
    this.stop();
  }

  toggle(): void {
    if (this.pausedAt.value === null) this.pause();
    else this.resume();
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.#clock = undefined;
  }

  hold(source: unknown, action: Action): void {
    this.#held.set(source, action);
    this.tap(action, 1);
  }

  tap(action: Action, frames: number): void {
    this.#tapped[action] = frames;
    if (this.pausedAt.value !== null) this.resume();
    this.#wake();
  }

  isHeld(source: unknown): boolean {
    return this.#held.has(source);
  }

  release(source: unknown): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  #startWith(input: FrameInput): void {
    const [{ shape }, { before }] = [this.store.scene.value.body, input];
    batch(() => {
      this.frames.value = [];
      this.#ending.value = null;
      if (this.pausedAt.value !== null) this.pausedAt.value = 0;
      this.#withinDomain(() => {
        this.rescued.value = isInside(this.store.world.value, shape, before.position);
        const position = this.rescued.value
          ? freePlaceNear(this.store.world.value, shape, before.position)
          : before.position;
        if (position) this.#play({ ...input, before: { ...before, position } });
        else this.#end("no room");
      });
    });
  }

  #withinDomain(act: () => void): void {
    try {
      act();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#end("out of range");
    }
  }

  #end(ending: Ending): void {
    this.#ending.value = ending;
    this.pause(Infinity);
  }

  /** What is pressed for one frame, which uses up a frame of each tap. */
  #takeControls(): Controls {
    const [left, right, jump] = (["left", "right", "jump"] as const).map((action) => {
      const tapped = this.#tapped[action] > 0;
      if (tapped) this.#tapped[action]--;
      return tapped || [...this.#held.values()].includes(action);
    });
    return { run: (Number(right) - Number(left)) * this.store.preferences.value.runSpeed, jump };
  }

  #play(input: FrameInput): void {
    const { body } = this.store.scene.value;
    const frame = playFrame(this.store.world.value, body, input);
    this.frames.value = [...this.frames.value.slice(1 - KEPT_FRAMES), frame];
    if (hasFallenOut(this.store.world.value, body.shape, frame.after.position)) this.#end("fell");
  }

  /** Standing still with nothing pressed, every frame would be the same. */
  #atRest({ from, controls, after }: Frame): boolean {
    const pressed = this.#held.size > 0 || Object.values(this.#tapped).some(Boolean);
    return after.grounded && !pressed && controls.run === 0 && same(from, after.position);
  }

  #wake(): void {
    if (this.pausedAt.value === null) this.#request ??= requestAnimationFrame((now) => this.#tick(now));
  }

  #tick(now: number): void {
    this.#request = undefined;
    // Starting half a frame ahead keeps a 60 Hz screen's jitter from giving two frames, then none.
    const clock = Math.max(this.#clock ?? now - 1.5 * FRAME_MS, now - (MOST_FRAMES_AT_ONCE + 0.5) * FRAME_MS);
    const due = Math.floor((now - clock) / FRAME_MS);
    this.#clock = clock + due * FRAME_MS;
    batch(() => {
      for (let count = 0; count < due && this.pausedAt.value === null; count++) {
        const last = this.shown;
        if (last)
          this.#withinDomain(() =>
            this.#play({ number: last.number + 1, before: last.after, controls: this.#takeControls() }),
          );
      }
    });
    if (this.shown && this.#atRest(this.shown)) this.stop();
    else this.#wake();
  }
}
