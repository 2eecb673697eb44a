/** One spell of play: its clock and its recent frames. None of it is in the scene, or in the undo history. */

import { batch, signal } from "@preact/signals";
import { same, type Vec } from "../../scene/scene.js";
import { scene, world } from "../../scene/store.js";
import {
  type Frame,
  FRAMES_PER_SECOND,
  freePlaceNear,
  hasFallenOut,
  isInside,
  type Motion,
  nextFrame,
} from "./physics.js";

/** Tiles a second. */
export const RUN_SPEEDS = [2, 4, 8, 15, 30, 60, 300, 3000, 60_000, 6_000_000];
export const runSpeed = signal(8);

export function shiftRunSpeed(by: number): void {
  runSpeed.value = RUN_SPEEDS[RUN_SPEEDS.indexOf(runSpeed.value) + by] ?? runSpeed.value;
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
  readonly ending = signal<Ending | null>(null);
  /** Whether the body had to be lifted out of a solid. */
  readonly rescued = signal(false);

  /** What each key or finger holds down. */
  readonly #held = new Map<unknown, Action>();
  /** Frames for which an action still counts as held, so that no tap falls between two. */
  readonly #tapped = { left: 0, right: 0, jump: 0 };
  #request: number | undefined;
  #clock: number | undefined;

  constructor() {
    this.restart();
  }

  /** The index of the frame on screen. */
  get index(): number {
    return this.pausedAt.value ?? this.frames.value.length - 1;
  }

  get shown(): Frame | undefined {
    return this.frames.value.at(this.index);
  }

  restart(): void {
    this.#startAt({ position: scene.value.from, rise: 0, grounded: false }, 1);
    if (!this.ending.value) this.resume();
  }

  /** Earlier frames would not replay with other tiles or another body, so the record starts anew. */
  adoptScene(): void {
    const { shown } = this;
    if (!shown || this.ending.value) this.restart();
    else this.#startAt(shown, shown.number + 1);
    this.#wake();
  }

  /** Goes on from the frame on screen, or from the start if the game ended there. */
  resume(): void {
    if (this.ending.value && this.index >= this.frames.value.length - 1) {
      this.restart();
      return;
    }
    batch(() => {
      this.frames.value = this.frames.value.slice(0, this.index + 1);
      this.ending.value = this.pausedAt.value = null;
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

  release(source: unknown): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  #startAt(motion: Motion, number: number): void {
    const { shape } = scene.value.body;
    batch(() => {
      this.frames.value = [];
      this.ending.value = null;
      if (this.pausedAt.value !== null) this.pausedAt.value = 0;
      this.#withinDomain(() => {
        this.rescued.value = isInside(world.value, shape, motion.position);
        const position: Vec | undefined = this.rescued.value
          ? freePlaceNear(world.value, shape, motion.position)
          : motion.position;
        if (position) this.#advance({ ...motion, position }, number);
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
    this.ending.value = ending;
    this.pause(Infinity);
  }

  #pressed(action: Action): boolean {
    return this.#tapped[action] > 0 || [...this.#held.values()].includes(action);
  }

  #advance(last: Motion, number: number): void {
    const { body } = scene.value;
    const run = (Number(this.#pressed("right")) - Number(this.#pressed("left"))) * runSpeed.value;
    const frame = nextFrame(world.value, body, last, { run, jump: this.#pressed("jump") }, number);
    for (const action of ["left", "right", "jump"] as const)
      this.#tapped[action] = Math.max(this.#tapped[action] - 1, 0);
    this.frames.value = [...this.frames.value.slice(1 - KEPT_FRAMES), frame];
    if (hasFallenOut(world.value, body.shape, frame.position)) this.#end("fell");
  }

  /** Standing still with nothing pressed, every frame would be the same. */
  #atRest({ from, to, position, grounded }: Frame): boolean {
    const pressed = this.#held.size > 0 || Object.values(this.#tapped).some(Boolean);
    return grounded && !pressed && from[0] === to[0] && same(from, position);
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
        if (last) this.#withinDomain(() => this.#advance(last, last.number + 1));
      }
    });
    if (this.shown && this.#atRest(this.shown)) this.stop();
    else this.#wake();
  }
}
