/** Numbers as the page shows them: short by default, in full on demand. */

import { signal } from "@preact/signals";
import type { Vec } from "./scene.js";

export const fullPrecision = signal(false);
export const AXES = ["x", "y", "z"] as const;

const typeset = (x: number): string => String(x).replace("Infinity", "∞").replace(/^-/, "−");

function rounded(x: number, decimals: number): number {
  const size = Math.abs(x);
  return Number(size < 0.1 || size >= 1e15 ? x.toPrecision(decimals) : x.toFixed(decimals));
}

export function formatNumber(x: number): string {
  return typeset(fullPrecision.value ? x : rounded(x, 3));
}

type Format = (x: number) => string;
type Rounding = (x: number) => number;

/** The format with the fewest digits that are enough. */
function shortestFormat(isEnough: (shown: Rounding) => boolean): Format {
  for (let decimals = 3; decimals < 17 && !fullPrecision.value; decimals++) {
    const shown: Rounding = (x) => rounded(x, decimals);
    if (isEnough(shown)) return (x) => typeset(shown(x));
  }
  return typeset;
}

/**
 * A format with enough digits that sums which are worked out from the shown numbers come out within
 * a hundredth. `sums` works them out from numbers that it has passed through `shown`.
 */
export function formatForSums(sums: (shown: Rounding) => number[]): Format {
  const wanted = sums((x) => x);
  const isNear = (sum: number, at: number): boolean => Math.abs(sum - wanted[at]) <= Math.abs(wanted[at]) / 100;
  return shortestFormat((shown) => sums(shown).every(isNear));
}

/** With as many digits as it takes for numbers that differ to look different. */
export function formatApart(numbers: readonly number[]): string[] {
  const distinct = new Set(numbers).size;
  return numbers.map(shortestFormat((shown) => new Set(numbers.map(shown)).size === distinct));
}

/** A parameter along a path, which never looks like 0 or 1 unless it is. */
export function formatTime(t: number): string {
  return formatApart([t, 0, 1])[0];
}

/** The space does not break, so a pair stays on one line. */
export function formatPoint(point: Vec, format: Format = formatNumber): string {
  return `(${point.map(format).join(fullPrecision.value ? ", " : ",\u00a0")})`;
}

const GROUPED = new Intl.NumberFormat("en");

/** "2,048". */
export const formatWhole = (count: number): string => GROUPED.format(count);

/** "1 tile", "2,048 tiles". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatWhole(count)} ${count === 1 ? noun : plural}`;
}
