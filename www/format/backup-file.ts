/**
 * Every stored scene and run in one file, as a list of `entries`. An entry has:
 *
 * - `name`, which the user gave it, or "", and `time`, its last edit in milliseconds since 1970;
 * - `revision`, which changes with each edit. An entry whose revision is stored already is not added again;
 * - `kind`: "painted", "opened", "nudged" for a changed example, or "run";
 * - optionally `made_on`, the tab on which it was painted or opened;
 * - `file`, the text of its scene file or run file.
 */

import * as v from "valibot";
import { WORK_KINDS, type WorkKind } from "../model/history.js";
import { TAB_IDS, type TabId } from "../../common/scene/scene.js";
import { parseJson } from "../../common/format/json.js";
import { integer, list, object, oneOf, openObject, parse, text } from "../../common/format/schema.js";
import { checkVersion } from "../../common/format/version.js";

const FORMAT = "gridsweep-scenes";
const VERSION = 1;
export const MOST_BACKUP_BYTES = 256 * 2 ** 20;
const MOST_ENTRIES = 100_000;
export const LONGEST_NAME = 100;
/** The latest that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export interface BackedUp {
  name: string;
  time: number;
  revision: string;
  kind: WorkKind;
  madeOn?: TabId;
  /** A scene file or a run file, as it was stored. One that this version cannot read is carried all the same. */
  file: string;
}

/** In parts, because all of it may be too long for one string. */
export function writeBackup(entries: readonly BackedUp[]): string[] {
  const lines = entries.map(({ name, time, revision, kind, madeOn, file }, at) => {
    const line = JSON.stringify({ name, time, revision, kind, made_on: madeOn, file });
    return at > 0 ? `,\n${line}` : line;
  });
  return [`{"format":"${FORMAT}","version":${VERSION},"entries":[\n`, ...lines, "\n]}\n"];
}

const entrySchema = object({
  name: text(LONGEST_NAME),
  time: integer(0, LAST_TIME),
  revision: text(LONGEST_NAME),
  kind: oneOf(WORK_KINDS),
  made_on: v.optional(oneOf(TAB_IDS)),
  file: text(MOST_BACKUP_BYTES),
});

/** Throws an error that names the field at fault. */
export function readBackup(json: string): BackedUp[] {
  const file = parseJson(json);
  checkVersion(file, FORMAT, VERSION);
  const { entries } = parse(openObject({ entries: list(entrySchema, 0, MOST_ENTRIES) }), file);
  return entries.map(({ made_on, ...entry }) => ({ ...entry, madeOn: made_on }));
}
