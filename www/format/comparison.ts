/** The `compare` object of a scene file in version 2, and the cases in it. */

import {
  ALL_ASSUMPTIONS,
  type Case,
  type Comparison,
  FAILURES,
  MOST_FRAMES,
  type Pair,
  type Recording,
  type Reply,
} from "../model/questions.js";
import type { Field, Json } from "./json.js";

export const LONGEST_ANSWER = 2000;
const MOST_SOLIDS = 100_000;

function readPair(field: Field, read = (x: Field): number => x.number()): Pair {
  const [x, y] = field.items(2).map(read);
  return [x, y];
}

function readBox(field: Field): { min: Pair; max: Pair } {
  const [min, max] = [readPair(field.at("min")), readPair(field.at("max"))];
  if (min.some((x, axis) => x >= max[axis])) field.at("max").refuse('must be above "min" on each axis');
  return { min, max };
}

/** Other keys, such as the `answer` of a cases file, are passed over. */
export function readCase(field: Field): Case {
  const pair = (key: string): Pair => readPair(field.at(key));
  if (field.has("a0")) return { a0: pair("a0"), a1: pair("a1"), b0: pair("b0"), b1: pair("b1") };
  const readCell = (cell: Field): Pair => readPair(cell, (k) => k.whole(-(2 ** 30), 2 ** 30));
  const frames = field.optional("frames", (count) => count.whole(1, MOST_FRAMES));
  return {
    from: pair("from"),
    to: pair("to"),
    tile_size: readPair(field.at("tile_size"), (size) => size.number(1e-6, 1e6)),
    box: field.optional("box", readBox),
    frames: frames === 1 ? undefined : frames,
    solids: field.optional("solids", (solids) => solids.items(0, MOST_SOLIDS).map(readCell)),
  };
}

/** A program may have printed anything, so what an answer holds is left to the judge. */
function readAnswer(field: Field): Record<string, unknown> {
  field.at("hit");
  if (JSON.stringify(field.value).length > LONGEST_ANSWER) field.refuse("is too long for an answer");
  return field.value as Record<string, unknown>;
}

function readReply(field: Field): Reply {
  field.without("answer", "failure", "note").fields();
  return {
    answer: field.optional("answer", readAnswer),
    failure: field.optional("failure", (failure) => failure.oneOf(FAILURES)),
    note: field.optional("note", (note) => note.text(LONGEST_ANSWER)),
  };
}

function readRecording(field: Field): Recording {
  const fields = field.fields("case", "precision", "replies");
  return {
    case: readCase(fields.case),
    precision: fields.precision.oneOf(["f32", "f64"]),
    replies: fields.replies.items(1, MOST_FRAMES).map(readReply),
  };
}

export function readComparison(field: Field): Comparison {
  const { subject, routines } = field.without("frames", "assumes", "recorded").fields("subject", "routines");
  const frames = field.optional("frames", (count) => count.whole(2, MOST_FRAMES));
  const assumes = field.optional("assumes", (list) =>
    list.items(0, ALL_ASSUMPTIONS.length).map((name) => name.oneOf(ALL_ASSUMPTIONS)),
  );
  const recorded = field.optional("recorded", readRecording);
  return {
    subject: subject.oneOf(["grid", "box", "segments"]),
    routines: routines.items(0, 64).map((id) => id.text(64)),
    ...(frames && { frames }),
    ...(assumes && { assumes }),
    ...(recorded && { recorded }),
  };
}

export function writeComparison({ subject, routines, frames, assumes, recorded }: Comparison): Json {
  const replies = recorded?.replies.map(({ answer, failure, note }) => ({ answer, failure, note }));
  return {
    subject,
    routines,
    frames,
    assumes: assumes?.length ? assumes : undefined,
    recorded: recorded && ({ ...recorded, replies } as unknown as Json),
  };
}
