/** The steps of whatever a scene shows, for those who go through them without caring what they are of. */

import { stepCount } from "../../model/frame.js";
import { scenePair } from "../../model/meetings.js";
import type { MoveRun } from "../../model/move-run.js";
import { SET_UP, showsSegments } from "../../../common/scene/scene.js";
import { sceneMove, sceneSweep, type Store, voxelRun } from "../../model/store.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { onScreenOf } from "../../stage/picture.js";
import { STEP_COUNT, tellDerivation } from "../segments/derivation.js";
import { describeMeeting } from "../segments/explain.js";
import { describeMove, tellMove } from "./explain-move.js";
import { describeResult, tellSweep, type Told } from "./explain.js";

export interface Story {
  /** The steps are numbered from `first` to `count - 1`. */
  first: number;
  count: number;
  tell: (index: number) => Told;
  /** The result in a sentence, which belongs to the last step. */
  ending: () => string;
}

export function storyOfRun(run: MoveRun | SweepRun): Story {
  if ("legs" in run)
    return { first: 0, count: stepCount(run), tell: (index) => tellMove(run, index), ending: () => describeMove(run) };
  const count = run.steps.length;
  const first = count > 0 ? SET_UP : 0;
  return { first, count, tell: (index) => tellSweep(run, index), ending: () => describeResult(run) };
}

export function storyOf(store: Store): Story {
  const [scene, { standInMove }] = [store.scene.value, onScreenOf(store)];
  if (standInMove) return storyOfRun(standInMove());
  const runIn = scene.tab === "3d" ? voxelRun : scene.tab === "body" ? sceneMove : sceneSweep;
  if (!showsSegments(scene)) return storyOfRun(runIn(store));
  const { meeting, lines } = scenePair(scene);
  return {
    first: 0,
    count: STEP_COUNT,
    tell: (index) => tellDerivation(meeting.names, lines, index),
    ending: () => describeMeeting(meeting, store.numerals.value),
  };
}

/** Goes `by` steps on, or back if that is negative. False if there is no such step. */
export function stepBy(store: Store, by: number): boolean {
  const { first, count } = storyOf(store);
  const index = store.currentStep(count, first) + by;
  if (!Number.isInteger(index) || index < first || index >= count) return false;
  store.goToStep(index, count, first);
  return true;
}
