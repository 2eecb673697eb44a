/** A recorded run of play. It is the user's work, as a scene is, but is in no scene and no undo history. */

import { batch, signal } from "@preact/signals";
import type { Work } from "./history.js";
import type { ItemsState } from "./item-motion.js";
import type { Scene } from "../../common/scene/scene.js";
import { perFigure, type Store } from "./store.js";
import { NO_TRAIL } from "../../common/scene/trail.js";
import type { Vec } from "../../common/scene/vec.js";

/** Ten minutes of motion. */
export const MOST_RECORDED_FRAMES = 36_000;

/** What a platform or a crate that moves adds to a stored frame, as a share of that frame's own size. */
const SIZE_OF_AN_ITEM = 0.6;

/** Each frame keeps where every item is, so a run among them is shorter, and its file no longer. */
export function mostFramesOn({ tiles: { items = [] } }: Course): number {
  const moving = items.filter(({ kind }) => kind !== "coin").length;
  return Math.floor(MOST_RECORDED_FRAMES / (1 + SIZE_OF_AN_ITEM * moving));
}

/** The parts of a scene that a frame is played on. */
export type Course = Pick<Scene, "tiles" | "level" | "offset" | "y_up" | "rules" | "body">;

export function courseOf({ tiles, level, offset, y_up, rules, body }: Course): Course {
  return { tiles, level, offset, y_up, rules, body };
}

export const isSameCourse = (a: Course, b: Course): boolean =>
  Object.entries(courseOf(a)).every(([key, value]) => b[key as keyof Course] === value);

/** One move. It keeps the tiles and the body that it was played on, so that it is the same after they are edited. */
export interface RecordedFrame {
  readonly number: number;
  readonly course: Course;
  readonly from: Vec;
  readonly to: Vec;
  /** Whether it drops through platforms. */
  readonly drop: boolean;
  /** The course's items as it begins, if there are any. */
  readonly items?: ItemsState;
  readonly after: Motion;
}

/** What one frame hands to the next. */
export interface Motion {
  readonly position: Vec;
  /** In tiles a second, towards the top of the screen. */
  readonly rise: number;
  readonly grounded: boolean;
  readonly items?: ItemsState;
}

export interface Recording {
  /** Where the run began, which a long one has no frame for any more. */
  readonly start: Vec;
  /** Oldest first, and at least one. */
  readonly frames: readonly RecordedFrame[];
}

export const isRecording = (content: Scene | Recording): content is Recording => "frames" in content;

export const lastFrameOf = ({ frames }: Recording): RecordedFrame => frames[frames.length - 1];

/** A picture is known by its `framing`, which changes when an example, a link or a level is opened. */
export const playOf = perFigure(() => ({
  /** The latest run. */
  work: signal<Work<Recording> | undefined>(undefined),
  /** The picture that it was played on. The run follows the edits to that one, and to no other. */
  playedOn: signal<number | undefined>(undefined),
  /** The picture on which the Body tab shows the run in place of its single move. */
  shownOn: signal<number | undefined>(undefined),
}));

/** Whether the run goes on with the scene's tiles and body. Once another scene is opened, it keeps its own. */
export function runFollowsScene(store: Store): boolean {
  const { work, playedOn } = playOf(store);
  const recording = work.value?.latest.value;
  if (!recording || playedOn.value === store.framing.value) return true;
  return isSameCourse(lastFrameOf(recording).course, store.scene.value);
}

/** The scene from which a recording's run could be started again. */
export function sceneOfRecording(recording: Recording): Partial<Scene> {
  const { course, after } = lastFrameOf(recording);
  return { ...course, ...NO_TRAIL, tab: "body", step: null, from: recording.start, to: after.position };
}

/** Shows a run, on its own tiles. Undo brings back the scene before. */
export function openRecording(store: Store, recording: Recording, work: Work<Recording>): void {
  const play = playOf(store);
  batch(() => {
    store.visit(sceneOfRecording(recording));
    play.work.value = work;
    play.playedOn.value = play.shownOn.value = store.framing.value;
  });
}
