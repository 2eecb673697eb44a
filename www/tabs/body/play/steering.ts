/** What the player is pressing. */

import type { Controls } from "./physics.js";

export type Action = "left" | "right" | "jump" | "down";

export class Steering {
  /** What each key or finger holds down. */
  readonly #held = new Map<unknown, Action>();
  /** Frames for which an action still counts as held, so that no tap falls between two. */
  readonly #tapped = new Map<Action, number>();

  /** The shortest press lasts `leastFrames`. */
  constructor(readonly leastFrames = 1) {}

  get isIdle(): boolean {
    return this.#held.size === 0 && this.#tapped.size === 0;
  }

  hold(source: unknown, action: Action): void {
    this.#held.set(source, action);
    this.tap(action, this.leastFrames);
  }

  tap(action: Action, frames: number): void {
    this.#tapped.set(action, frames);
  }

  isHeld(source: unknown): boolean {
    return this.#held.has(source);
  }

  release(source: unknown): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
  }

  /** What is pressed for one frame, which uses up a frame of each tap. `speed` is in tiles a second. */
  take(speed: number): Controls {
    const pressed = new Set([...this.#held.values(), ...this.#tapped.keys()]);
    for (const [action, frames] of this.#tapped) {
      if (frames > 1) this.#tapped.set(action, frames - 1);
      else this.#tapped.delete(action);
    }
    return {
      run: (Number(pressed.has("right")) - Number(pressed.has("left"))) * speed,
      jump: pressed.has("jump"),
      down: pressed.has("down"),
      speed,
    };
  }
}
