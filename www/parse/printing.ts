/** How finely a log printed its positions, from their digits. */

import type { Printing } from "../../common/scene/trail.js";

const MOST_DIGITS = 100;

export class PrintingTally {
  /** The fewest and the most decimals on each axis. */
  readonly #decimals: [number, number][] = [];
  #digits = 1;

  add(axis: number, number: string): void {
    const [, whole, fraction = "", exponent = "0"] = /([\d_]*)\.?(\d*)(?:e(.+))?$/i.exec(number) ?? [];
    const decimals = Math.max(fraction.length - Number(exponent), 0);
    const [fewest, most] = this.#decimals[axis] ?? [decimals, decimals];
    this.#decimals[axis] = [Math.min(fewest, decimals), Math.max(most, decimals)];
    this.#digits = Math.max(this.#digits, (whole + fraction).replace(/^0+|_/g, "").length);
  }

  /**
   * Most languages drop the zeros at the end of a number, so `3` may be as exact as the longest
   * number beside it. Only where each axis always has the same decimals does the coarsest one count.
   */
  get printing(): Printing {
    const isFixed = this.#decimals.every(([fewest, most]) => fewest === most && most > 0);
    const decimals = (isFixed ? Math.min : Math.max)(...this.#decimals.map(([, most]) => most));
    return { decimals: Math.min(decimals, MOST_DIGITS), digits: Math.min(this.#digits, MOST_DIGITS) };
  }
}
