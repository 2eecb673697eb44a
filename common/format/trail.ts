/** A trail in a scene file: lists that can be read and edited, or packed numbers when it is long. */

import * as v from "valibot";
import { columnsOf, frameCount, MOST_FRAMES, type Trail } from "../scene/trail.js";
import { unpack } from "./bytes.js";
import type { Json } from "./json.js";
import { packAside } from "./pack-aside.js";
import { boolean, integer, list, number, object, oneOf, parse, point, refuse, text } from "./schema.js";

const MOST_LISTED_FRAMES = 1000;
const LONGEST_NAME = 1000;
const BYTES_PER_NUMBER = 8;

/** What a column must hold depends on the other fields, so `readColumn` checks that. */
export const trailSchema = object({
  name: v.optional(text(LONGEST_NAME), ""),
  dimension: oneOf([2, 3]),
  decimals: integer(0, 100),
  digits: integer(1, 100),
  allowance: v.optional(number(0)),
  platforms_hold: v.optional(boolean),
  by_feet: v.optional(boolean),
  flips_y: v.optional(boolean),
  shift: v.optional(v.unknown()),
  reading: v.optional(text(LONGEST_NAME)),
  earlier: v.optional(integer(0, 2 ** 31), 0),
  starts: v.optional(v.unknown()),
  targets: v.optional(v.unknown()),
  ends: v.unknown(),
  lines: v.optional(v.unknown()),
  grounded: v.optional(v.unknown()),
});

/** Packing takes a while and cannot be awaited as the page closes, so its result is kept. */
const packings = new WeakMap<Float64Array, string>();

const isListed = (trail: Trail): boolean => frameCount(trail) <= MOST_LISTED_FRAMES;

const unpackedColumns = (trail: Trail | null): Float64Array[] =>
  !trail || isListed(trail) ? [] : columnsOf(trail).filter((column) => !packings.has(column));

export const isTrailWritable = (trail: Trail | null): boolean => unpackedColumns(trail).length === 0;

/** Must have finished before `writeTrail`. */
export async function makeTrailWritable(trail: Trail | null): Promise<void> {
  for (const column of unpackedColumns(trail)) {
    packings.set(column, await packAside(new Uint8Array(column.slice().buffer)));
  }
}

export function writeTrail(trail: Trail): Json {
  const { name, dimension, decimals, digits, allowance, earlier, starts, targets, ends, lines } = trail;
  function write(column: Float64Array | undefined, width: number): Json | undefined {
    if (!column) return undefined;
    if (!isListed(trail)) {
      const packed = packings.get(column);
      if (packed === undefined) throw new Error("The trail is not packed yet.");
      return packed;
    }
    if (width === 1) return [...column].map((x) => (Number.isNaN(x) ? null : x));
    return Array.from({ length: frameCount(trail) }, (_, index) => {
      const point = [...column.subarray(index * width, (index + 1) * width)];
      return point.some(Number.isNaN) ? null : point;
    });
  }
  return {
    name: name.slice(0, LONGEST_NAME) || undefined,
    dimension,
    decimals,
    digits,
    allowance,
    platforms_hold: trail.platformsHold || undefined,
    by_feet: trail.byFeet || undefined,
    flips_y: trail.placing?.flipsY || undefined,
    shift: trail.placing && [...trail.placing.shift],
    reading: trail.reading,
    earlier: earlier || undefined,
    starts: write(starts, dimension),
    targets: write(targets, dimension),
    ends: write(ends, dimension),
    lines: write(lines, 1),
    grounded: write(trail.grounded, 1),
  };
}

interface ColumnShape {
  width: number;
  /** How many frames it must have. Without that, any number within the limit will do. */
  frames?: number;
  hasGaps?: boolean;
}

async function readColumn(stored: unknown, path: string, shape: ColumnShape): Promise<Float64Array> {
  const { width, frames, hasGaps } = shape;
  const [least, most] = [frames ?? 1, frames ?? MOST_FRAMES];
  if (typeof stored !== "string") {
    const item = width > 1 ? point(width) : hasGaps ? integer(0, 1) : integer(1, 2 ** 31);
    const items = parse(list(hasGaps ? v.nullable(item) : item, least, most), stored, path);
    return Float64Array.from(items.flatMap((given) => given ?? Array<number>(width).fill(NaN)));
  }
  const bytes = await unpack(stored, most * width * BYTES_PER_NUMBER);
  const count = (bytes?.length ?? 0) / width / BYTES_PER_NUMBER;
  if (!bytes || !Number.isInteger(count) || count < least) {
    refuse(path, `is damaged, or does not hold ${frames ?? `1 to ${MOST_FRAMES}`} frames`);
  }
  const column = new Float64Array(bytes.buffer);
  if (!column.every((x) => Math.abs(x) <= 1e100 || (hasGaps && Number.isNaN(x)))) {
    refuse(path, "holds a number that is not from -1e100 to 1e100");
  }
  packings.set(column, stored);
  return column;
}

export async function readTrail(stored: v.InferOutput<typeof trailSchema>): Promise<Trail> {
  const { starts, targets, lines, grounded, platforms_hold, by_feet, flips_y = false, shift, ...plain } = stored;
  const width = plain.dimension;
  const ends = await readColumn(stored.ends, "trail.ends", { width });
  const optional = async (name: string, column: unknown, shape: ColumnShape) =>
    column !== undefined && {
      [name]: await readColumn(column, `trail.${name}`, { ...shape, frames: ends.length / width }),
    };
  return {
    ...plain,
    ends,
    ...(await optional("starts", starts, { width })),
    ...(await optional("targets", targets, { width, hasGaps: true })),
    ...(await optional("lines", lines, { width: 1 })),
    ...(await optional("grounded", grounded, { width: 1, hasGaps: true })),
    ...(by_feet && { byFeet: true }),
    ...(platforms_hold && { platformsHold: true }),
    ...((flips_y || shift !== undefined) && {
      placing: { flipsY: flips_y, shift: parse(point(width), shift ?? Array(width).fill(0), "trail.shift") },
    }),
  };
}
