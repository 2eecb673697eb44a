/** A trail in a scene file: lists that can be read and edited, or packed numbers when it is long. */

import { columnsOf, frameCount, MOST_FRAMES, type Trail } from "../model/trail.js";
import { unpack } from "./bytes.js";
import type { Field, Json } from "./json.js";
import { packAside } from "./pack-aside.js";
import { readPoint } from "./parts.js";

const MOST_LISTED_FRAMES = 1000;
const LONGEST_NAME = 1000;
const BYTES_PER_NUMBER = 8;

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
    if (width === 1) return [...column];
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
    earlier: earlier || undefined,
    starts: write(starts, dimension),
    targets: write(targets, dimension),
    ends: write(ends, dimension),
    lines: write(lines, 1),
  };
}

interface ColumnShape {
  width: number;
  /** How many frames it must have. Without that, any number within the limit will do. */
  frames?: number;
  hasGaps?: boolean;
}

async function readColumn(field: Field, { width, frames, hasGaps }: ColumnShape): Promise<Float64Array> {
  const [least, most] = [frames ?? 1, frames ?? MOST_FRAMES];
  if (typeof field.value !== "string") {
    const read = (item: Field): readonly number[] => {
      if (hasGaps && item.value === null) return Array<number>(width).fill(NaN);
      return width === 1 ? [item.whole(1, 2 ** 31)] : readPoint(item, width);
    };
    return Float64Array.from(field.items(least, most).flatMap(read));
  }
  const bytes = await unpack(field.value, most * width * BYTES_PER_NUMBER);
  const count = (bytes?.length ?? 0) / width / BYTES_PER_NUMBER;
  if (!bytes || !Number.isInteger(count) || count < least) {
    field.refuse(`is damaged, or does not hold ${frames ?? `1 to ${MOST_FRAMES}`} frames`);
  }
  const column = new Float64Array(bytes.buffer);
  if (!column.every((x) => Math.abs(x) <= 1e100 || (hasGaps && Number.isNaN(x)))) {
    field.refuse("holds a number that is not from -1e100 to 1e100");
  }
  packings.set(column, field.value);
  return column;
}

export async function readTrail(field: Field): Promise<Trail> {
  const optional = ["name", "allowance", "platforms_hold", "earlier", "starts", "targets", "lines"];
  const fields = field.without(...optional).fields("dimension", "decimals", "digits", "ends");
  const width = fields.dimension.oneOf([2, 3]);
  const ends = await readColumn(fields.ends, { width });
  const frames = ends.length / width;
  const starts = await field.optional("starts", (given) => readColumn(given, { width, frames }));
  const targets = await field.optional("targets", (given) => readColumn(given, { width, frames, hasGaps: true }));
  const lines = await field.optional("lines", (given) => readColumn(given, { width: 1, frames }));
  const allowance = field.optional("allowance", (given) => given.number(0));
  return {
    name: field.optional("name", (given) => given.text(LONGEST_NAME)) ?? "",
    dimension: width,
    decimals: fields.decimals.whole(0, 100),
    digits: fields.digits.whole(1, 100),
    earlier: field.optional("earlier", (given) => given.whole(0, 2 ** 31)) ?? 0,
    ends,
    ...(starts && { starts }),
    ...(targets && { targets }),
    ...(lines && { lines }),
    ...(field.optional("platforms_hold", (given) => given.oneOf([true, false])) && { platformsHold: true }),
    ...(allowance !== undefined && { allowance }),
  };
}
