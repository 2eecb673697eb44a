/**
 * A recorded run as a file, which the browser's storage holds. It has:
 *
 * - `start`, where the run began, and `first_frame`, the number of the first frame that is kept;
 * - `scenes`, the text of a scene file for each set of tiles, rules and body that it was played with;
 * - `stretches`, each with the index of its `scene`, the point that it starts `from`, and its `frames`.
 *
 * A frame starts where the one before it ended. It is seven numbers: x and y of its aim and of its end, its upward speed
 * afterwards in tiles a second, and 1 or 0 for grounded and for dropping.
 */

import { OPENING_SCENE } from "../../common/scene/opening.js";
import { type Course, courseOf, MOST_RECORDED_FRAMES, type RecordedFrame, type Recording } from "../model/recording.js";
import type { Scene } from "../../common/scene/scene.js";
import { same } from "../../common/scene/vec.js";
import { canWriteNow, MOST_SCENE_BYTES, readScene, writeScene, writeSceneNow } from "../../common/format/file.js";
import { parseJson, writeJson } from "../../common/format/json.js";
import { integer, list, object, oneOf, parse, point, refuse, text } from "../../common/format/schema.js";
import { checkVersion } from "../../common/format/version.js";

const FORMAT = "gridsweep-run";
const VERSION = 1;

const stretchSchema = object({
  scene: integer(0, MOST_RECORDED_FRAMES),
  from: point(2),
  // Each is as `rowOf` writes it.
  frames: list(point(7), 1, MOST_RECORDED_FRAMES),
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
const courseFiles = new WeakMap<Course, string>();

function fileOf(course: Course): string {
  const file = courseFiles.get(course) ?? writeSceneNow(asScene(course));
  courseFiles.set(course, file);
  return file;
}

export const canWriteRunNow = (recording: Recording): boolean => coursesOf(recording).map(asScene).every(canWriteNow);

/** Runs of frames on one course, in which each starts where the one before it ended. */
function stretchesOf({ frames }: Recording): RecordedFrame[][] {
  const stretches: RecordedFrame[][] = [];
  frames.forEach((frame, at) => {
    const goesOn = at > 0 && frame.course === frames[at - 1].course && same(frame.from, frames[at - 1].after.position);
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

/** Throws unless `canWriteRunNow`. */
export function writeRunNow(recording: Recording): string {
  const scenes = [...new Set(coursesOf(recording).map(fileOf))];
  const stretches = stretchesOf(recording).map((frames) => {
    const [{ course, from }] = frames;
    return { scene: scenes.indexOf(fileOf(course)), from, frames: frames.map(rowOf) };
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
    for (const [toX, toY, x, y, rise, grounded, drop] of stretch.frames) {
      const after = { position: [x, y], rise, grounded: grounded === 1 };
      frames.push({ number: first_frame + frames.length, course, from, to: [toX, toY], drop: drop === 1, after });
      from = after.position;
    }
  });
  return { start, frames: frames.slice(-MOST_RECORDED_FRAMES) };
}
