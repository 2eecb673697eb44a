/** Undo and redo. They bring back what was changed, and leave alone how the user has looked at it since. */

import { type Signal, signal } from "@preact/signals";
import { bytesHeldBy, cellsKey } from "../../common/scene/cells.js";
import { gridsOf, type Scene, type SceneView } from "../../common/scene/scene.js";
import { columnsOf } from "../../common/scene/trail.js";

const MOST_UNDO_STEPS = 200;
const MOST_UNDO_BYTES = 32 * 2 ** 20;

/** One of the user's own scenes, through all of its edits. Storage keeps an entry for each. */
export class Work {
  /** The scene as its last edit left it. `undefined` if its only edit was cancelled. */
  readonly latest: Signal<Scene | undefined>;

  constructor(scene: Scene) {
    this.latest = signal(scene);
  }
}

/** A change, as it is needed to go back over it. */
export interface Turn {
  before: Scene;
  after: Scene;
  /** The work that `before` belongs to, or `null` if it was only being looked at. */
  work: Work | null;
  /** Whether the change replaced the picture, so that going back over it needs a new view too. */
  reframes: boolean;
}

/** The newest turns that fit the limits, and always the last one. */
export function trimmed(turns: readonly Turn[]): readonly Turn[] {
  const counted = new Set<object>();
  let bytes = 0;
  const overflow = turns.findLastIndex(({ before }) => {
    for (const tiles of gridsOf(before)) {
      if (!counted.has(cellsKey(tiles))) bytes += bytesHeldBy(tiles);
      counted.add(cellsKey(tiles));
    }
    for (const column of columnsOf(before.trail)) {
      if (!counted.has(column)) bytes += column.byteLength;
      counted.add(column);
    }
    return bytes > MOST_UNDO_BYTES;
  });
  return turns.slice(Math.min(overflow + 1, turns.length - 1)).slice(-MOST_UNDO_STEPS);
}

/** The scene that going back over `turn` leads to from `now`. */
export function wentBack({ before, after, reframes }: Turn, now: Scene): Scene {
  // The tab and Snap go back only if the change itself set them, and they have not been set again.
  const chosen = <Key extends keyof SceneView>(key: Key): Scene[Key] => (now[key] === after[key] ? before : now)[key];
  const [tab, snap] = [chosen("tab"), chosen("snap")];
  const isSameTab = tab === before.tab;
  const { step, fan, compared } = reframes && isSameTab ? before : now;
  const pair = now.segments === before.segments ? now.pair : before.pair;
  const { replaying, frame } = !reframes && now.trail?.ends === before.trail?.ends ? now : before;
  return {
    ...before,
    tab,
    snap,
    step,
    fan,
    compared,
    pair,
    replaying,
    frame,
    caption: isSameTab ? before.caption : "",
  };
}
