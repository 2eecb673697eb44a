/** Cases and verdicts as lists of numbers. `wasm/compare/src/wire.rs` is the other end. */

import { type Kind, KIND_ORDER } from "./kinds.js";

export type Pair = [number, number];

export type Case =
  | { subject: "segments"; ends: Pair[] }
  /** Without `solids`, the case is played on the level. */
  | { subject: "grid"; from: Pair; to: Pair; tile: Pair; solids: Pair[] | undefined };

export type Exact =
  | { kind: "clear"; position: Pair }
  | { kind: "hit"; position: Pair; t: number; cell: Pair; normal: Pair }
  | { kind: "inside"; position: Pair; cell: Pair }
  | { kind: "none" }
  | { kind: "point"; point: Pair; t: number; s: number }
  | { kind: "overlap"; from: Pair; to: Pair };

export interface Verdict {
  kind: Kind;
  /** How deep the miss or how wide the gap, in the case's units. */
  amount: number;
  /** The cell that was missed, or wrongly blamed. */
  cell: Pair | undefined;
  /** Where the routine leaves the point, or puts the intersection. */
  stop: Pair | undefined;
}

export function pairs(numbers: ArrayLike<number>): Pair[] {
  return Array.from({ length: numbers.length >> 1 }, (_, index) => [numbers[2 * index], numbers[2 * index + 1]]);
}

/** Splits cases that were written one after another. */
export function splitRecords(numbers: Float64Array): Float64Array[] {
  const records = [];
  for (let at = 0; at < numbers.length; at += numbers[at]) records.push(numbers.subarray(at, at + numbers[at]));
  return records;
}

export function writeCase(given: Case): Float64Array {
  const [sort, points] =
    given.subject === "segments"
      ? [0, given.ends]
      : [given.solids ? 1 : 2, [given.from, given.to, given.tile, ...(given.solids ?? [])]];
  return Float64Array.from([2 + 2 * points.length, sort, ...points.flat()]);
}

export function readCase(record: Float64Array): Case {
  const [[, sort], ...points] = pairs(record);
  if (sort === 0) return { subject: "segments", ends: points };
  const [from, to, tile, ...solids] = points;
  return { subject: "grid", from, to, tile, solids: sort === 1 ? solids : undefined };
}

export function readVerdict(numbers: Float64Array): Verdict {
  const given = (at: number): Pair | undefined =>
    Number.isNaN(numbers[at]) ? undefined : [numbers[at], numbers[at + 1]];
  return { kind: KIND_ORDER[numbers[0]], amount: numbers[1], cell: given(2), stop: given(4) };
}

export function readExact(numbers: Float64Array): { exact: Exact; borderline: boolean } {
  const [[kind, borderline], first, second, third, fourth] = pairs(numbers);
  const readers: (() => Exact)[] = [
    () => ({ kind: "clear", position: first }),
    () => ({ kind: "hit", position: first, t: fourth[0], cell: second, normal: third }),
    () => ({ kind: "inside", position: first, cell: second }),
    () => ({ kind: "none" }),
    () => ({ kind: "point", point: first, t: second[0], s: second[1] }),
    () => ({ kind: "overlap", from: first, to: second }),
  ];
  return { exact: readers[kind](), borderline: borderline === 1 };
}
