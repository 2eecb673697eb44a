/** A run of play and its recording, which lasts until a new run starts. Neither is in the scene or its undo history. */

import { batch, signal, type Signal } from "@preact/signals";
import type { Scene } from "../../../../common/scene/scene.js";
import { perFigure, type Store } from "../../../model/store.js";
import { same } from "../../../../common/scene/vec.js";
import { WorldKeeper } from "../../../model/world-keeper.js";
import type { World } from "../../../model/world.js";
import { Clock } from "./clock.js";
import { keepFrames, takeFrames } from "./kept.js";
import { type Frame, freePlaceNear, hasFallenOut, isInside, type Motion, playFrame } from "./physics.js";
import { Steering } from "./steering.js";

/** Tiles a second. */
export const RUN_SPEEDS = [2, 4, 8, 15, 30, 60, 300, 3000, 60_000, 6_000_000];

export function shiftRunSpeed({ preferences, prefer }: Store, by: number): void {
  const { runSpeed } = preferences.value;
  prefer({ runSpeed: RUN_SPEEDS[RUN_SPEEDS.indexOf(runSpeed) + by] ?? runSpeed });
}

/** Ten minutes of motion. */
const KEPT_FRAMES = 36_000;

/** Why the last frame has no next one. */
export type Ending = "fell" | "out of range" | "no room";

/** The parts of a scene that a frame is played on. */
export type Course = Pick<Scene, "tiles" | "level" | "offset" | "y_up" | "rules" | "body">;

const courseOf = ({ tiles, level, offset, y_up, rules, body }: Scene): Course => ({
  tiles,
  level,
  offset,
  y_up,
  rules,
  body,
});

const isCourseOf = (scene: Scene, course: Course): boolean =>
  Object.entries(course).every(([key, value]) => scene[key as keyof Course] === value);

/** A frame keeps the tiles and the body that it was played on, so that it replays exactly after they are edited. */
export interface RecordedFrame extends Frame {
  course: Course;
}

export class Game {
  /** Oldest first. Empty if there was no first frame. */
  readonly frames = signal<readonly RecordedFrame[]>([]);
  readonly paused = signal(true);
  /** Whether the body had to be lifted out of a solid. */
  readonly rescued = signal(false);
  readonly steering = new Steering();
  /** The index of the frame on screen, or `null` for the last. */
  readonly #cursor = signal<number | null>(null);
  readonly #ending = signal<Ending | null>(null);
  /** What the next frame would be played on. */
  readonly #course: Signal<Course>;
  readonly #clock = new Clock((count) => this.#advance(count));
  readonly #earlierWorld = new WorldKeeper();

  constructor(readonly store: Store) {
    this.#course = signal(courseOf(store.scene.peek()));
    this.frames.value = takeFrames(store).map((frame) => ({ ...frame, course: this.#course.peek() }));
    const keep = (): void => keepFrames(this.frames.peek());
    addEventListener("pagehide", keep);
    store.onDispose(() => {
      removeEventListener("pagehide", keep);
      this.#clock.stop();
      this.#earlierWorld.free();
    });
  }

  get index(): number {
    return this.#cursor.value ?? this.frames.value.length - 1;
  }

  get shown(): RecordedFrame | undefined {
    return this.frames.value.at(this.index);
  }

  get showsLast(): boolean {
    return this.#cursor.value === null;
  }

  /** The ending, while its frame is the one on screen. */
  get shownEnding(): Ending | null {
    return this.showsLast ? this.#ending.value : null;
  }

  /** What the frame on screen was played on. Where there was no room for a next frame, it is what had none. */
  get shownCourse(): Course {
    return (!this.showsLast && this.shown?.course) || this.#course.value;
  }

  /** Whether the scene still has the tiles and the body of this run. If not, the run can only be watched. */
  get isOfScene(): boolean {
    return isCourseOf(this.store.scene.value, this.#course.value);
  }

  get shownWorld(): World {
    const course = this.shownCourse;
    if (isCourseOf(this.store.scene.value, course)) return this.store.world.value;
    return this.#earlierWorld.update(course.tiles, course.offset, course.y_up, course.rules);
  }

  /** Starts a new run at the scene's From. */
  restart(): void {
    batch(() => {
      this.frames.value = [];
      this.steering.releaseAll();
      this.adoptScene();
      this.resume();
    });
  }

  /** Starts a new run from the frame on screen, in place of the frames after it. */
  branch(): void {
    batch(() => {
      this.frames.value = this.frames.value.slice(0, this.index + 1);
      this.adoptScene();
      this.resume();
    });
  }

  /** Goes on, by one frame, with the scene's tiles and body as they are now. */
  adoptScene(): void {
    const [scene, world, last] = [this.store.scene.value, this.store.world.value, this.frames.value.at(-1)];
    const before = last?.after ?? { position: scene.from, rise: 0, grounded: false };
    batch(() => {
      this.#course.value = courseOf(scene);
      this.#ending.value = this.#cursor.value = null;
      this.#withinDomain(() => {
        this.rescued.value = isInside(world, scene.body.shape, before.position);
        const position = this.rescued.value ? freePlaceNear(world, scene.body.shape, before.position) : before.position;
        if (position) this.#play({ ...before, position });
        else this.#end("no room");
      });
    });
    if (!this.paused.value) this.#clock.start();
  }

  /** Whether there is anything to go on with: recorded frames to watch, or new ones to play. */
  get canResume(): boolean {
    return !this.showsLast || (!this.#ending.value && this.isOfScene);
  }

  resume(): void {
    if (!this.canResume) return;
    this.paused.value = false;
    this.#clock.start();
  }

  pause(index = this.index): void {
    this.#clock.stop();
    batch(() => {
      this.#seek(index);
      this.paused.value = true;
    });
  }

  toggle(): void {
    if (this.paused.value) this.resume();
    else this.pause();
  }

  /** Call after a key or a button is pressed. Play goes on from the end of the recording, so that none of it is lost. */
  steered(): void {
    if (this.#ending.value || !this.isOfScene) return;
    this.#cursor.value = null;
    this.resume();
  }

  #seek(index: number): void {
    const wanted = Math.max(index, 0);
    this.#cursor.value = wanted >= this.frames.value.length - 1 ? null : wanted;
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

  #play(before: Motion): void {
    const [{ world, preferences }, course, frames] = [this.store, this.#course.value, this.frames.value];
    const input = {
      number: (frames.at(-1)?.number ?? 0) + 1,
      before,
      controls: this.steering.take(preferences.value.runSpeed),
    };
    const frame = playFrame(world.value, course.body, input);
    this.frames.value = [...frames.slice(1 - KEPT_FRAMES), { ...frame, course }];
    if (hasFallenOut(world.value, course.body.shape, frame.after.position)) this.#end("fell");
  }

  /** Returns whether more frames are wanted. Standing still with nothing pressed, each would be the same. */
  #advance(count: number): boolean {
    batch(() => {
      for (let left = count; left > 0 && !this.paused.value; left--) {
        const last = this.shown;
        if (!this.showsLast) this.#seek(this.index + 1);
        else if (last && this.canResume) this.#withinDomain(() => this.#play(last.after));
        else this.pause();
      }
    });
    const last = this.shown;
    if (this.paused.value || !last) return false;
    const isAtRest =
      (last.after.grounded || same(last.from, last.to)) &&
      last.controls.run === 0 &&
      same(last.from, last.after.position);
    return !(this.showsLast && this.canResume && isAtRest && this.steering.isIdle);
  }
}

export const gameOf = perFigure((store) => new Game(store));
