/** Undo and redo. They bring back what was changed, and leave alone how the user has looked at it since. */

import { type Signal, signal } from "@preact/signals";
import { bytesHeldBy, cellsKey } from "../../common/scene/cells.js";
import { voxelsOf } from "../../common/scene/opening.js";
import { gridsOf, type Scene, type SceneView, type TabId } from "../../common/scene/scene.js";
import type { Tiles } from "../../common/scene/tiles.js";
import { columnsOf } from "../../common/scene/trail.js";

const MOST_UNDO_STEPS = 200;
const MOST_UNDO_BYTES = 32 * 2 ** 20;

/**
 * How much of the user is in a work, which decides how long it is stored. A `nudged` scene is an example or a link with
 * other numbers, and an `opened` one came from a file. A `painted` one has tiles, walls, items or segments that they made.
 */
export const WORK_KINDS = ["nudged", "opened", "painted", "run"] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

/** One of the user's own scenes through all of its edits, or one run of play. Storage keeps an entry for each. */
export class Work<Content = Scene> {
  /** As the last edit left it. `undefined` if its only edit was cancelled. */
  readonly latest: Signal<Content | undefined>;

  /** `madeOn` is the tab on which it was last painted or opened, and so the one that shows what it is about. */
  constructor(
    content: Content | undefined,
    public kind: WorkKind,
    public madeOn?: TabId,
  ) {
    this.latest = signal(content);
  }
}

const isRepainted = (before: Tiles, after: Tiles): boolean =>
  cellsKey(before) !== cellsKey(after) ||
  before.shaped !== after.shaped ||
  before.blocks !== after.blocks ||
  before.walls !== after.walls ||
  before.items?.length !== after.items?.length;

/** Records an edit in its work. */
export function noteEdit(work: Work, before: Scene, after: Scene): void {
  const paints = isRepainted(before.tiles, after.tiles) || isRepainted(voxelsOf(before).tiles, voxelsOf(after).tiles);
  const addsSegment = after.segments.length > before.segments.length;
  const opensLog = !!after.trail && after.trail.ends !== before.trail?.ends;
  if (paints || addsSegment) work.kind = "painted";
  else if (opensLog && work.kind === "nudged") work.kind = "opened";
  if (paints) work.madeOn = after.tab;
  work.latest.value = after;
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
  function count(held: object, size: number): void {
    if (!counted.has(held)) bytes += size;
    counted.add(held);
  }
  const overflow = turns.findLastIndex(({ before }) => {
    for (const tiles of gridsOf(before)) count(cellsKey(tiles), bytesHeldBy(tiles));
    for (const column of columnsOf(before.trail)) count(column, column.byteLength);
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
  const { step, fan, grown, compared } = reframes && isSameTab ? before : now;
  const pair = now.segments === before.segments ? now.pair : before.pair;
  const { replaying, frame } = !reframes && now.trail?.ends === before.trail?.ends ? now : before;
  const caption = isSameTab ? before.caption : "";
  return { ...before, tab, snap, step, fan, grown, compared, pair, replaying, frame, caption };
}
