/** Numbers as the page shows them: short by default, in full on demand. */

import type { Vec } from "./scene/vec.js";

export const AXES = ["x", "y", "z"] as const;

const typeset = (x: number): string => String(x).replace("Infinity", "∞").replace(/^-/, "−");

function rounded(x: number, decimals: number): number {
  const size = Math.abs(x);
  return Number(size < 0.1 || size >= 1e15 ? x.toPrecision(decimals) : x.toFixed(decimals));
}

/** A thousandth of the smallest tile. A coordinate that is nearer to 0 than this is what rounding left of a 0. */
const LEAST_COORDINATE = 1e-9;

/** Times run from 0 to 1. Two grid lines are more than this apart even on the longest path. */
const NOISE_IN_TIME = 1e-11;

/** On a shorter motion than this, no more of a time is taken for noise. */
const SHORTEST_MOTION = 1e-5;

/** Whether two times differ, but by no more than rounding could make them. */
export const isNoiseApart = (a: number, b: number): boolean => a !== b && Math.abs(a - b) < NOISE_IN_TIME;

const decimalsOf = (x: number): number => {
  const [digits, exponent] = x.toExponential().split("e");
  return Math.max((digits.split(".").at(1)?.length ?? 0) - Number(exponent), 0);
};

type Format = (x: number) => string;
type Rounding = (x: number) => number;

/** One way of writing numbers. A figure uses `SHORT_NUMERALS` or `FULL_NUMERALS`. */
export class Numerals {
  constructor(readonly inFull: boolean) {}

  readonly number: Format = (x) => typeset(this.inFull ? x : rounded(x, 3));

  /** As `number`, for a place, whose size is not worth showing once it is too small to see. */
  readonly coordinate: Format = (x) => this.number(!this.inFull && Math.abs(x) < LEAST_COORDINATE ? 0 : x);

  /** `a − b` as a reader works it out from the decimals: 0.3 − 0.1 is 0.2. In full, it is the floats' own. */
  difference(a: number, b: number): number {
    const decimals = Math.max(decimalsOf(a), decimalsOf(b));
    return this.inFull || decimals > 100 ? a - b : Number((a - b).toFixed(decimals));
  }

  /** The format with the fewest digits that are enough. */
  #shortest(isEnough: (shown: Rounding) => boolean): Format {
    for (let decimals = 3; decimals < 17 && !this.inFull; decimals++) {
      const shown: Rounding = (x) => rounded(x, decimals);
      if (isEnough(shown)) return (x) => typeset(shown(x));
    }
    return typeset;
  }

  /**
   * A format with enough digits that sums which are worked out from the shown numbers come out within
   * a hundredth. `sums` works them out from numbers that it has passed through `shown`.
   */
  forSums(sums: (shown: Rounding) => number[]): Format {
    const wanted = sums((x) => x);
    const isNear = (sum: number, at: number): boolean => Math.abs(sum - wanted[at]) <= Math.abs(wanted[at]) / 100;
    return this.#shortest((shown) => sums(shown).every(isNear));
  }

  /** With as many digits as it takes for numbers that differ to look different. */
  apart(numbers: readonly number[]): string[] {
    const distinct = new Set(numbers).size;
    return numbers.map(this.#shortest((shown) => new Set(numbers.map(shown)).size === distinct));
  }

  /** As `apart`, for times that decide nothing. One that is only noise apart from an earlier one is shown as that. */
  roughlyApart(times: readonly number[]): string[] {
    const roughly = (t: number): number => times.find((other) => other === t || isNoiseApart(other, t)) ?? t;
    return this.apart(this.inFull ? times : times.map(roughly));
  }

  /** As `roughlyApart` from 0 and 1, for a time on a motion of this length. On a short one, a larger time is still only noise. */
  timeAlong(t: number, length: number): string {
    const isAtOnce = !this.inFull && isNoiseApart(t * Math.max(length, SHORTEST_MOTION), 0);
    return this.roughlyApart([0, 1, isAtOnce ? 0 : t])[2];
  }

  /** A parameter along a path, which never looks like 0 or 1 unless it is. */
  time(t: number): string {
    return this.apart([t, 0, 1])[0];
  }

  /** In short numbers the space does not break, so that a pair stays on one line. */
  point(point: Vec, format: Format = this.coordinate): string {
    return `(${point.map(format).join(this.inFull ? ", " : ",\u00a0")})`;
  }
}

export const SHORT_NUMERALS = new Numerals(false);
export const FULL_NUMERALS = new Numerals(true);

/** "(7, 3)". A cell's numbers are whole, so they need no rounding. */
export const formatCell = (cell: Vec): string => SHORT_NUMERALS.point(cell);

const GROUPED = new Intl.NumberFormat("en");

/** "2,048". */
export const formatWhole = (count: number): string => GROUPED.format(count);

/** "1 tile", "2,048 tiles". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatWhole(count)} ${count === 1 ? noun : plural}`;
}

const WITH_AND = new Intl.ListFormat("en-GB");
/** "x, y and z". */
export const formatList = (items: readonly string[]): string => WITH_AND.format(items);

export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
