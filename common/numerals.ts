/** Numbers as the page shows them: short by default, in full on demand. */

import type { Vec } from "./scene/vec.js";

export const AXES = ["x", "y", "z"] as const;

const typeset = (x: number): string => String(x).replace("Infinity", "∞").replace(/^-/, "−");

function rounded(x: number, decimals: number): number {
  const size = Math.abs(x);
  return Number(size < 0.1 || size >= 1e15 ? x.toPrecision(decimals) : x.toFixed(decimals));
}

type Format = (x: number) => string;
type Rounding = (x: number) => number;

/** One way of writing numbers. A figure uses `SHORT_NUMERALS` or `FULL_NUMERALS`. */
export class Numerals {
  constructor(readonly inFull: boolean) {}

  readonly number: Format = (x) => typeset(this.inFull ? x : rounded(x, 3));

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

  /** A parameter along a path, which never looks like 0 or 1 unless it is. */
  time(t: number): string {
    return this.apart([t, 0, 1])[0];
  }

  /** In short numbers the space does not break, so that a pair stays on one line. */
  point(point: Vec, format: Format = this.number): string {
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
