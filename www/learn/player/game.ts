/** Runs a figure's game: a scripted run that is held to the exact answers, or play under the reader's keys. */

import { signal } from "@preact/signals";
import { plainMessageOf } from "../../../common/errors.js";
import type { Shape } from "../../../common/scene/shape.js";
import { same, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import type { CodeError } from "../../tabs/compare/sandbox/sandbox.js";
import {
  type Demo,
  differsFromExact,
  type Frame,
  FRAMES_A_SECOND,
  type Keys,
  keysOf,
  type Mover,
  nextFrame,
  restingAt,
} from "./physics.js";

export interface Setting {
  world: World;
  shape: Shape;
  start: Vec;
  demo: Demo;
  mover: Mover;
}

export interface Shown {
  frames: readonly Frame[];
  /** `judged` is a scripted run that is over, and `playing` is the reader's own. */
  phase: "running" | "judged" | "playing";
  problem?: { words: string; line?: number };
}

const FRAME_MS = 1000 / FRAMES_A_SECOND;
const TRAIL_FRAMES = 90;
/** Play pauses once the box has been still for this many frames, with no key down. */
const IDLE_FRAMES = 30;
/** After a stall, such as a hidden tab, the game catches up by no more than this. */
const MOST_BEHIND_MS = 100;

/** Returns a function that waits until the next frame is due. */
function frameClock(): () => Promise<void> {
  let due = performance.now();
  return async () => {
    due = Math.max(due + FRAME_MS, performance.now() - MOST_BEHIND_MS);
    while (performance.now() < due - FRAME_MS / 2) await new Promise(requestAnimationFrame);
  };
}

export class Game {
  readonly shown = signal<Shown>({ frames: [], phase: "running" });
  /** The run that is wanted. One that finds another here stops. */
  #current: { isPlay: boolean } | undefined;
  /** A mover takes one call at a time, so each run waits for the one before it to stop. */
  #turns = Promise.resolve();

  stop(): void {
    this.#current = undefined;
  }

  /** Shows the scripted run: frame by frame, or else all at once. */
  demonstrate({ world, shape, start, demo, mover }: Setting, isAnimated: boolean): void {
    this.#begin(false, async (isWanted) => {
      const [frames, tick] = [[] as Frame[], frameClock()];
      for (const keys of keysOf(demo)) {
        const frame = await nextFrame(frames.at(-1) ?? restingAt(start), keys, demo, world, mover);
        if (!isWanted()) return;
        frames.push({ ...frame, isWrong: differsFromExact(world, shape, frame) });
        if (!isAnimated) continue;
        this.shown.value = { frames: [...frames], phase: "running" };
        await tick();
      }
      if (isWanted()) this.shown.value = { frames, phase: "judged" };
    });
  }

  /** Hands the box to the reader: from the start after a scripted run, and else from where it is. */
  play({ world, start, demo, mover }: Setting, readKeys: () => Keys): void {
    if (this.#current?.isPlay) return;
    this.#begin(true, async (isWanted) => {
      const [before, tick] = [this.shown.peek(), frameClock()];
      let frames = before.phase === "playing" ? before.frames : [];
      for (let idle = 0; idle < IDLE_FRAMES; await tick()) {
        const previous = frames.at(-1);
        const hasFallenOut = previous && previous.position[1] > world.bounds()[1][1] + 2;
        const last = previous && !hasFallenOut ? previous : restingAt(start);
        const keys = readKeys();
        const frame = await nextFrame(last, keys, demo, world, mover);
        if (!isWanted() || (hasFallenOut && !keys.run)) return;
        frames = [...frames.slice(1 - TRAIL_FRAMES), frame];
        this.shown.value = { frames, phase: "playing" };
        idle = keys.run || keys.jump || !same(frame.position, last.position) ? 0 : idle + 1;
      }
    });
  }

  #begin(isPlay: boolean, run: (isWanted: () => boolean) => Promise<void>): void {
    const mine = (this.#current = { isPlay });
    const isWanted = (): boolean => this.#current === mine;
    this.#turns = this.#turns.then(async () => {
      try {
        if (isWanted()) await run(isWanted);
      } catch (error) {
        const problem = { words: plainMessageOf(error), line: (error as Partial<CodeError>).line };
        if (isWanted()) this.shown.value = { frames: [], phase: "judged", problem };
      }
      if (isWanted()) this.stop();
    });
  }
}
