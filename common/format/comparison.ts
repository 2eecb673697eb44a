/** The `compare` object of a scene file, and the cases in it. */

import * as v from "valibot";
import {
  ALL_ASSUMPTIONS,
  ALL_FEATURES,
  type Case,
  type Comparison,
  FAILURES,
  MOST_FRAMES,
} from "../judge/questions.js";
import { FARTHEST_LINE } from "./grid.js";
import type { Json } from "./json.js";
import { box, hasKey, integer, list, number, object, oneOf, onlyObject, openObject, point, text } from "./schema.js";

export const LONGEST_ANSWER = 2000;
const MOST_SOLIDS = 100_000;

export const cellSchema = list(integer(-FARTHEST_LINE, FARTHEST_LINE), 2);

const segmentsCase = openObject({ a0: point(2), a1: point(2), b0: point(2), b1: point(2) });
const slopeSchema = v.pipe(
  openObject({ cell: cellSchema, left: number(0, 1), right: number(0, 1) }),
  v.check(({ left, right }) => left + right > 0, "has no height"),
);

function tileCase(dimension: number): v.GenericSchema<unknown, Case> {
  const cells = v.optional(list(list(integer(-FARTHEST_LINE, FARTHEST_LINE), dimension), 0, MOST_SOLIDS));
  return v.pipe(
    openObject({
      from: point(dimension),
      to: point(dimension),
      tile_size: list(number(1e-6, 1e6), dimension),
      box: v.optional(box(dimension, openObject)),
      frames: v.optional(integer(1, MOST_FRAMES)),
      solids: cells,
      platforms: v.optional(list(cellSchema, 0, dimension === 2 ? MOST_SOLIDS : 0)),
      slopes: v.optional(list(slopeSchema, 0, dimension === 2 ? MOST_SOLIDS : 0)),
    }),
    v.transform(({ from, to, tile_size, box, frames, solids, platforms, slopes }) => ({
      from,
      to,
      tile_size,
      box: box && { min: box.min, max: box.max },
      frames: frames === 1 ? undefined : frames,
      solids,
      ...(platforms && { platforms }),
      ...(slopes && { slopes }),
    })),
  );
}

const [flatCase, voxelCase] = [2, 3].map(tileCase);

/** Other keys, such as the `answer` of a cases file, are passed over. */
export const caseSchema: v.GenericSchema<unknown, Case> = v.lazy((given) => {
  if (hasKey(given, "a0")) return segmentsCase;
  return hasKey(given, "tile_size") && Array.isArray(given.tile_size) && given.tile_size.length === 3
    ? voxelCase
    : flatCase;
});

export const featuresSchema = v.optional(list(oneOf(ALL_FEATURES), 0, ALL_FEATURES.length));

const replySchema = object({
  // A program may have printed anything, so what an answer holds is left to the judge.
  answer: v.optional(
    v.pipe(
      onlyObject(v.record(v.string(), v.unknown())),
      v.check((answer) => JSON.stringify(answer).length <= LONGEST_ANSWER, "is too long for an answer"),
    ),
  ),
  failure: v.optional(oneOf(FAILURES)),
  note: v.optional(text(LONGEST_ANSWER)),
});

export const comparisonSchema = object({
  subject: oneOf(["grid", "box", "segments"]),
  routines: list(text(64), 0, 64),
  frames: v.optional(integer(2, MOST_FRAMES)),
  assumes: v.optional(list(oneOf(ALL_ASSUMPTIONS), 0, ALL_ASSUMPTIONS.length)),
  features: featuresSchema,
  recorded: v.optional(
    object({ case: caseSchema, precision: oneOf(["f32", "f64"]), replies: list(replySchema, 1, MOST_FRAMES) }),
  ),
});

export function writeComparison({ subject, routines, frames, assumes, features, recorded }: Comparison): Json {
  const replies = recorded?.replies.map(({ answer, failure, note }) => ({ answer, failure, note }));
  return {
    subject,
    routines,
    frames,
    assumes: assumes?.length ? assumes : undefined,
    features: features?.length ? features : undefined,
    recorded: recorded && ({ ...recorded, replies } as unknown as Json),
  };
}
