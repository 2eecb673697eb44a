/**
 * A recorded run as a file, which the browser's storage holds. It has:
 *
 * - `start`, where the run began, and `first_frame`, the number of the first frame that is kept;
 * - `scenes`, the text of a scene file for each set of tiles, rules and body that it was played with;
 * - `stretches`, each with the index of its `scene`, the point that it starts `from`, and its `frames`.
 *
 * A frame starts where the one before it ended. It is seven numbers: x and y of its aim and of its end, its upward speed
 * afterwards in tiles a second, and 1 or 0 for grounded and for dropping.
 *
 * A stretch may have `items`: the `clock` in frames since they were set out, their `start`, and each frame's `changes`.
 */

import * as v from "valibot";
import { cached } from "../../common/cache.js";
import { MOST_ITEMS } from "../../common/scene/items.js";
import type { ItemsState, ItemState } from "../model/item-motion.js";
import { OPENING_SCENE } from "../../common/scene/opening.js";
import { type Course, courseOf, MOST_RECORDED_FRAMES, type RecordedFrame, type Recording } from "../model/recording.js";
import type { Scene } from "../../common/scene/scene.js";
import { same } from "../../common/scene/vec.js";
import { canWriteNow, MOST_SCENE_BYTES, readScene, writeScene, writeSceneNow } from "../../common/format/file.js";
import { parseJson, writeJson } from "../../common/format/json.js";
import { integer, list, number, object, oneOf, parse, point, refuse, text } from "../../common/format/schema.js";
import { checkVersion } from "../../common/format/version.js";

const FORMAT = "gridsweep-run";
const VERSION = 1;

/** As `changesOf` writes it. */
const changesSchema = list(list(number(), 1, 4), 0, MOST_ITEMS);
const itemsSchema = object({
  clock: integer(0, 2 ** 31),
  start: changesSchema,
  changes: list(changesSchema, 1, MOST_RECORDED_FRAMES),
});

const stretchSchema = object({
  scene: integer(0, MOST_RECORDED_FRAMES),
  from: point(2),
  // Each is as `rowOf` writes it.
  frames: list(point(7), 1, MOST_RECORDED_FRAMES),
  items: v.optional(itemsSchema),
});

const runSchema = object({
  format: oneOf([FORMAT]),
  version: oneOf([VERSION]),
  start: point(2),
  first_frame: integer(1, 2 ** 31),
  scenes: list(text(MOST_SCENE_BYTES), 1, MOST_RECORDED_FRAMES),
  stretches: list(stretchSchema, 1, MOST_RECORDED_FRAMES),
});

const coursesOf = ({ frames }: Recording): Course[] => [...new Set(frames.map(({ course }) => course))];
const asScene = (course: Course): Scene => ({ ...OPENING_SCENE, ...course });

/** A run is stored at every pause, and a large level is slow to write. */
const fileOf = cached((course: Course): string => writeSceneNow(asScene(course)));

export const canWriteRunNow = (recording: Recording): boolean => coursesOf(recording).map(asScene).every(canWriteNow);

/** Runs of frames on one course, in which each starts where the one before it ended. */
function stretchesOf({ frames }: Recording): RecordedFrame[][] {
  const stretches: RecordedFrame[][] = [];
  frames.forEach((frame, at) => {
    const { course, after } = frames.at(at - 1) ?? frame;
    const goesOn = at > 0 && frame.course === course && same(frame.from, after.position) && frame.items === after.items;
    if (goesOn) stretches[stretches.length - 1].push(frame);
    else stretches.push([frame]);
  });
  return stretches;
}

const rowOf = ({ to, drop, after }: RecordedFrame): number[] => [
  ...to,
  ...after.position,
  after.rise,
  Number(after.grounded),
  Number(drop),
];

/** For each item that differs from `before`: its index, and unless it is gone its x, y and fall. */
const changesOf = (after?: ItemsState, before?: ItemsState): number[][] =>
  (after?.states ?? []).flatMap((state, index) =>
    state === before?.states[index] ? [] : [state ? [index, ...state.at, state.fall] : [index]],
  );

function changed(before: ItemsState["states"], changes: number[][], path: string): ItemsState["states"] {
  const states: (ItemState | null)[] = [...before];
  for (const change of changes) {
    const [index, x, y, fall] = change;
    const isValid = index in states && (change.length === 1 || change.length === 4);
    if (!isValid) refuse(path, "must have an item's index, alone or with three numbers");
    states[index] = change.length === 1 ? null : { at: [x, y], fall };
  }
  return changes.length > 0 ? states : before;
}

/** The items before a stretch's first frame, and after each. */
function readItems({ frames, items }: v.InferOutput<typeof stretchSchema>, course: Course, path: string): ItemsState[] {
  if (!course.tiles.items) return [];
  if (items?.changes.length !== frames.length) refuse(path, "must have the changes of each frame");
  let states: ItemsState["states"] = course.tiles.items.map(() => null);
  return [items.start, ...items.changes].map((changes, at) => {
    states = changed(states, changes, path);
    return { clock: items.clock + at, states };
  });
}

/** Throws unless `canWriteRunNow`. */
export function writeRunNow(recording: Recording): string {
  const scenes = [...new Set(coursesOf(recording).map(fileOf))];
  const stretches = stretchesOf(recording).map((frames) => {
    const [{ course, from, items: first }] = frames;
    const changes = frames.map(({ items, after }) => changesOf(after.items, items));
    const items = first && { clock: first.clock, start: changesOf(first), changes };
    return { scene: scenes.indexOf(fileOf(course)), from, frames: frames.map(rowOf), items };
  });
  const { start, frames } = recording;
  return `${writeJson({ format: FORMAT, version: VERSION, start, first_frame: frames[0].number, scenes, stretches })}\n`;
}

export async function writeRun(recording: Recording): Promise<string> {
  // Writing a large level once packs it, and then it can be written at once.
  for (const scene of coursesOf(recording).map(asScene)) if (!canWriteNow(scene)) await writeScene(scene);
  return writeRunNow(recording);
}

/** Throws an error that names the field at fault. */
export async function readRun(json: string): Promise<Recording> {
  const file = parseJson(json);
  checkVersion(file, FORMAT, VERSION);
  const { start, first_frame, scenes, stretches } = parse(runSchema, file);
  const courses = (await Promise.all(scenes.map(readScene))).map(courseOf);
  const frames: RecordedFrame[] = [];
  stretches.forEach((stretch, at) => {
    const course = courses.at(stretch.scene) ?? refuse(`stretches[${at}].scene`, 'is not one of "scenes"');
    let { from } = stretch;
    const itemsByFrame = readItems(stretch, course, `stretches[${at}].items`);
    const itemsAt = (index: number) => itemsByFrame.length > 0 && { items: itemsByFrame[index] };
    for (const [index, [toX, toY, x, y, rise, grounded, drop]] of stretch.frames.entries()) {
      const after = { position: [x, y], rise, grounded: grounded === 1, ...itemsAt(index + 1) };
      const played = { course, from, to: [toX, toY], drop: drop === 1, ...itemsAt(index) };
      frames.push({ number: first_frame + frames.length, ...played, after });
      from = after.position;
    }
  });
  return { start, frames: frames.slice(-MOST_RECORDED_FRAMES) };
}
