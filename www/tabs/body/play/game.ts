/** Playing and watching a run. Its frames go into the figure's recording, and nothing here changes the scene. */

import { batch, signal } from "@preact/signals";
import { keepingLatest } from "../../../../common/cache.js";
import { Work } from "../../../model/history.js";
import { isShuttle, itemsInFrame, type ItemsState, setOut } from "../../../model/item-motion.js";
import type { MoveRun } from "../../../model/move-run.js";
import { writeItem } from "../../../../common/format/shapes.js";
import { formatWhole } from "../../../../common/numerals.js";
import {
  type Course,
  courseOf,
  isSameCourse,
  mostFramesOn,
  type Motion,
  openRecording,
  playOf,
  type RecordedFrame,
  type Recording,
  runFollowsScene,
} from "../../../model/recording.js";
import type { Scene } from "../../../../common/scene/scene.js";
import { perFigure, type Store } from "../../../model/store.js";
import { withItems } from "../../../../common/scene/tiles.js";
import { same, type Vec } from "../../../../common/scene/vec.js";
import { WorldKeeper } from "../../../model/world-keeper.js";
import type { World } from "../../../model/world.js";
import { carryOverRun } from "./carry-over.js";
import { Clock } from "./clock.js";
import { freePlaceNear, hasFallenOut, isInside, playFrame } from "./physics.js";
import { Steering } from "./steering.js";

/** Tiles a second. */
export const RUN_SPEEDS = [2, 4, 8, 15, 30, 60, 300, 3000, 60_000, 6_000_000];

export function shiftRunSpeed({ preferences, prefer }: Store, by: number): void {
  const { runSpeed } = preferences.value;
  prefer({ runSpeed: RUN_SPEEDS[RUN_SPEEDS.indexOf(runSpeed) + by] ?? runSpeed });
}

/** Why the last frame has no next one. */
export type Ending = "fell" | "out of range" | "no room";

export function sceneOfFrame({ course, from, to, number, drop, items }: RecordedFrame): Partial<Scene> {
  const rules = course.rules.drop === drop ? course.rules : { ...course.rules, drop };
  // A scene counts its items itself, since more can be added to it.
  const left = items && itemsInFrame(course, items).map((item) => ({ ...item, number: undefined }));
  const tiles = left ? withItems(course.tiles, left) : course.tiles;
  const caption = `Frame ${formatWhole(number)} of play, as one move.`;
  return { ...course, tiles, rules, from, to, step: null, caption };
}

const amongItems = (world: World, course: Course, items?: ItemsState): World =>
  items ? world.withItems(itemsInFrame(course, items)) : world;

/** The items go on as they were, unless they have been edited. Then they are set out afresh. */
function itemsFor({ tiles: { items } }: Course, last?: RecordedFrame): ItemsState | undefined {
  if (!items) return undefined;
  // A stored run has copies of them.
  const before = last?.course.tiles.items;
  const areSame = before === items || JSON.stringify(before?.map(writeItem)) === JSON.stringify(items.map(writeItem));
  return (areSame && last?.after.items) || setOut(items);
}

export class Game {
  readonly paused = signal(true);
  /** Whether the body had to be lifted out of a solid. */
  readonly rescued = signal(false);
  readonly steering = new Steering();
  readonly #play: ReturnType<typeof playOf>;
  /** The run that this one took the place of, and the picture that it was played on. */
  readonly #earlier = signal<{ work: Work<Recording>; playedOn?: number } | undefined>(undefined);
  /** The index of the frame on screen, or `null` for the last. */
  readonly #cursor = signal<number | null>(null);
  readonly #isInspecting = signal(false);
  readonly #ending = signal<Ending | null>(null);
  readonly #clock = new Clock((count) => this.#advance(count));
  /** For a course that is not the scene's. */
  readonly #otherWorld = new WorldKeeper();
  /** The run that the cursor and the ending belong to. */
  #ownWork: Work<Recording> | undefined;
  /** The store knows its latest move by the world that it was in, so that must not be made anew each time. */
  readonly #playedIn = keepingLatest((world: World, frame: RecordedFrame) =>
    amongItems(world.dropping(frame.drop), frame.course, frame.items),
  );

  constructor(readonly store: Store) {
    this.#play = playOf(store);
    carryOverRun(store);
    const unsubscribe = this.#play.work.subscribe((work) => {
      // A run that was opened from storage or a file waits at its end.
      if (work === this.#ownWork) return;
      this.#ownWork = work;
      this.#rewindToEnd();
      this.pause(Infinity);
    });
    store.onDispose(() => {
      unsubscribe();
      this.#clock.stop();
      this.#otherWorld.free();
    });
  }

  get #recording(): Recording | undefined {
    return this.#play.work.value?.latest.value;
  }

  get frames(): readonly RecordedFrame[] {
    return this.#recording?.frames ?? [];
  }

  get index(): number {
    return this.#cursor.value ?? this.frames.length - 1;
  }

  get shown(): RecordedFrame | undefined {
    return this.frames.at(this.index);
  }

  get showsLast(): boolean {
    return this.#cursor.value === null;
  }

  get inspected(): RecordedFrame | undefined {
    return this.#isInspecting.value ? this.shown : undefined;
  }

  /** The ending, while its frame is the one on screen. */
  get shownEnding(): Ending | null {
    return this.showsLast ? this.#ending.value : null;
  }

  /** Whether the Body tab shows the run. Opening an example or a level ends that. */
  get isShown(): boolean {
    return this.#play.shownOn.value === this.store.framing.value;
  }

  get followsScene(): boolean {
    return runFollowsScene(this.store);
  }

  /** What the next frame would be played on. */
  get #course(): Course {
    const [last, scene] = [this.frames.at(-1), this.store.scene.value];
    return last && (!this.followsScene || isSameCourse(last.course, scene)) ? last.course : courseOf(scene);
  }

  /** An earlier frame is shown on the tiles as they were then, and the last on those of now. */
  get shownCourse(): Course {
    return (!this.showsLast && this.shown?.course) || this.#course;
  }

  get world(): World {
    return this.#worldOf(this.shownCourse);
  }

  /** Whether there may be anything to drop through. */
  get canDrop(): boolean {
    const { terrain, tiles } = this.world;
    return !!terrain || !!tiles.items?.some(({ one_way }) => one_way);
  }

  get hasEarlier(): boolean {
    return !!this.#earlier.value;
  }

  /** Whether there is anything to go on with: recorded frames to watch, or new ones to play. */
  get canResume(): boolean {
    return !this.showsLast || !this.#ending.value;
  }

  /** A frame's traced move, on the tiles and with the body that it was played with. */
  moveOf(frame: RecordedFrame): MoveRun {
    const world = this.#playedIn(this.#worldOf(frame.course), frame);
    return this.store.moveIn(world, frame.course.body, frame.from, frame.to);
  }

  /** Shows the frames in place of the single move, or of an inspected frame. */
  show(): void {
    batch(() => {
      this.store.show({ caption: "" });
      if (this.followsScene) this.#play.playedOn.value = this.store.framing.value;
      this.#play.shownOn.value = this.store.framing.value;
      this.#isInspecting.value = false;
      // The scene may have been edited to make room since.
      if (this.#ending.value === "no room") this.playEdit();
    });
  }

  leave(): void {
    this.#play.shownOn.value = undefined;
  }

  inspect(): void {
    this.pause();
    this.#isInspecting.value = true;
  }

  /** Starts a new run in the scene, at From. */
  play(): void {
    batch(() => {
      this.#begin(undefined, this.store.framing.value);
      this.show();
      this.#setOff(courseOf(this.store.scene.value), this.store.scene.value.from);
    });
  }

  /** Starts a new run where this one began. */
  restart(): void {
    const [recording, course] = [this.#recording, this.#course];
    if (!recording) return this.play();
    batch(() => {
      this.#begin(undefined, this.followsScene ? this.store.framing.value : undefined);
      this.#setOff(course, recording.start);
    });
  }

  /** Starts a new run that has the frames up to the one on screen. */
  branch(): void {
    const recording = this.#recording;
    if (!recording) return;
    batch(() => {
      this.#begin({ ...recording, frames: this.frames.slice(0, this.index + 1) }, this.#play.playedOn.value);
      this.resume();
    });
  }

  /** Goes back to the run before this one, which then is the run before. */
  swapRuns(): void {
    const earlier = this.#earlier.value;
    if (!earlier) return;
    this.pause();
    batch(() => this.#replaceRun(earlier.work, earlier.playedOn));
  }

  /** Makes the run's tiles and body the scene's, so that they can be edited. */
  openCourse(): void {
    const [work, recording] = [this.#play.work.value, this.#recording];
    if (work && recording) openRecording(this.store, recording, work);
  }

  /** Goes on by one frame from the last, so that an edit to the tiles or the body takes effect at once. */
  playEdit(): void {
    batch(() => {
      this.#rewindToEnd();
      this.#playNext(this.#course, this.store.scene.value.from);
    });
    if (!this.paused.value) this.#clock.start();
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
    if (this.#ending.value) return;
    this.#cursor.value = null;
    this.resume();
  }

  #worldOf(course: Course): World {
    if (isSameCourse(course, this.store.scene.value)) return this.store.world.value;
    return this.#otherWorld.update(course.tiles, course.offset, course.y_up, course.rules);
  }

  #rewindToEnd(): void {
    this.#ending.value = this.#cursor.value = null;
    this.#isInspecting.value = false;
  }

  #replaceRun(work: Work<Recording>, playedOn: number | undefined): void {
    const play = this.#play;
    if (play.work.value && this.#recording)
      this.#earlier.value = { work: play.work.value, playedOn: play.playedOn.value };
    play.work.value = this.#ownWork = work;
    play.playedOn.value = playedOn;
    this.#rewindToEnd();
  }

  #begin(recording: Recording | undefined, playedOn: number | undefined): void {
    this.steering.releaseAll();
    this.#replaceRun(new Work(recording, "run"), playedOn);
  }

  #setOff(course: Course, start: Vec): void {
    this.#playNext(course, start);
    this.resume();
  }

  #seek(index: number): void {
    const wanted = Math.max(index, 0);
    this.#cursor.value = wanted >= this.frames.length - 1 ? null : wanted;
  }

  #end(ending: Ending): void {
    this.#ending.value = ending;
    this.pause(Infinity);
  }

  /** `start` is where the run begins, if it has no frame yet. */
  #playNext(course: Course, start: Vec): void {
    const last = this.frames.at(-1);
    const items = itemsFor(course, last);
    const world = amongItems(this.#worldOf(course), course, items);
    const before = last?.after ?? { position: start, rise: 0, grounded: false };
    try {
      const position = last?.course === course ? before.position : this.#roomFor(world, course, before.position);
      if (!position) return this.#end("no room");
      const frame = this.#record(world, course, { ...before, position, items }, start);
      if (hasFallenOut(world, course.body.shape, frame.after.position)) this.#end("fell");
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#end("out of range");
    }
  }

  /** On new tiles, or with a new body, the position may be in a solid. */
  #roomFor(world: World, { body }: Course, position: Vec): Vec | undefined {
    this.rescued.value = isInside(world, body.shape, position);
    return this.rescued.value ? freePlaceNear(world, body.shape, position) : position;
  }

  #record(world: World, course: Course, before: Motion, start: Vec): RecordedFrame {
    const [{ frames }, work] = [this, this.#play.work.value];
    const number = (frames.at(-1)?.number ?? 0) + 1;
    const controls = this.steering.take(this.store.preferences.value.runSpeed);
    const played = playFrame(world, course.body, { before, controls });
    const frame = { number, course, ...played, drop: controls.down, ...(before.items && { items: before.items }) };
    const kept = [...frames.slice(1 - mostFramesOn(course)), frame];
    if (work) work.latest.value = { start: this.#recording?.start ?? start, frames: kept };
    return frame;
  }

  /** Returns whether more frames are wanted. With nothing moving or pressed, each would be the same. */
  #advance(count: number): boolean {
    batch(() => {
      for (let left = count; left > 0 && !this.paused.value; left--) {
        if (!this.showsLast) this.#seek(this.index + 1);
        else if (this.canResume) this.#playNext(this.#course, this.store.scene.value.from);
        else this.pause();
      }
    });
    const last = this.shown;
    if (this.paused.value || !last) return false;
    const { course, from, to, items, after } = last;
    if (items?.states !== after.items?.states || course.tiles.items?.some(isShuttle)) return true;
    const isAtRest = (after.grounded || same(from, to)) && from[0] === to[0] && same(from, after.position);
    return !(this.showsLast && this.canResume && isAtRest && this.steering.isIdle);
  }
}

export const gameOf = perFigure((store) => new Game(store));
