/** A line of a log as its numbers and the text between them. Nothing here says what a number means. */

import { type Commas, NUMBER, valueOf, withCommas } from "./number.js";

/** One number, as it is printed. */
export interface Numeral {
  /** Tells it from the others in its line. The same place holds the same thing in every line of one shape. */
  place: number;
  start: number;
  end: number;
  digits: string;
  value: number;
}

export interface Line {
  text: string;
  numbers: Numeral[];
  /** The text with `NUMBER_MARK` for each number, and without what else changes in any log: times, spaces and flags. */
  wording: string;
}

/** Far longer than any log line, and short enough to search at once. */
export const LONGEST_LINE = 2000;

const NUMBER_MARK = "\0";

const DATE = String.raw`\b\d{4}[-/.]\d\d[-/.]\d\dT?`;
const CLOCK = String.raw`(?<![\d.])\d\d?:\d\d:\d\d(?:[.,]\d{3,})?(?![\d.])`;
const SOURCE_LINE = String.raw`\.(?:[mc]?[jt]sx?|html|cs|gd|rs|lua|py|cp*|hp*|java|kt|go)(?::\d+)+`;
/** What a logger puts before a message. Its digits are not numbers of the game. */
const STAMPS = new RegExp(`${DATE}|${CLOCK}|${SOURCE_LINE}`, "g");
/** Not the digits in a name such as `Vector2`, `f32` or `x1=`, but those of `x12.5`. */
const NUMBERS = new RegExp(String.raw`(?:(?<![\w.#+-])|(?<=\b[xyzXYZ])(?!\d+["']?\s*[:=]))${NUMBER}`, "g");

export function numbersIn(text: string, commas: Commas): Numeral[] {
  if (text.length > LONGEST_LINE) return [];
  const unstamped = text.replace(STAMPS, (stamp) => "|".repeat(stamp.length));
  return Array.from(withCommas(unstamped, commas).matchAll(NUMBERS), (match, place) => ({
    place,
    start: match.index,
    end: match.index + match[0].length,
    digits: match[1],
    value: valueOf(match[1]),
  }));
}

/** The text before each number, back to the one before it, and then the text after the last. */
export function gapsOf({ text, numbers }: Pick<Line, "text" | "numbers">): string[] {
  return [...numbers, undefined].map((number, at) => text.slice(numbers[at - 1]?.end ?? 0, number?.start));
}

/** Digits that are in neither a name nor a source line, as in a clock or in `16ms`. */
const COUNTING_DIGITS = new RegExp(String.raw`(${SOURCE_LINE}|[a-zA-Z_]\w*)|\d[\w.]*`, "g");

export const wordingOf = (text: string): string =>
  text
    .replace(COUNTING_DIGITS, (_, name?: string) => name ?? "0")
    .replace(/\b(?:true|false)\b/gi, "true")
    .replace(/\s+/g, " ")
    .replace(/ (?![\p{L}\d])|(?<![\p{L}\d]) /gu, "");

/** `text` must be `plain`. */
export function lineOf(text: string, commas: Commas): Line {
  const numbers = numbersIn(text, commas);
  return { text, numbers, wording: wordingOf(gapsOf({ text, numbers }).join(NUMBER_MARK).slice(0, LONGEST_LINE)) };
}

/** A word that is given as a value: `state=run`, `"state": "run"` or `state: Run,`. */
const VALUE = /(?<=[=:])(?:"[^"\0]*"|'[^'\0]*')(?!:)|(?<==)\p{L}[\w.]*(?![\w.([{<=:])|(?<=:)\p{L}\w*(?=[,;|}]|$)/gu;
const DIGITS_IN_NAME = /(?<=\p{L})\d+/gu;

/** A wording without the words that are values, and without the count in a name such as `frame12`. */
export const shapeOf = (wording: string): string => wording.replace(VALUE, "*").replace(DIGITS_IN_NAME, "0");

/**
 * Tells whether a wording has the shape of `line`, as far as the number at `place`. What follows that
 * number does not change what it is, provided that some word before it says so.
 */
export function shapeTest(line: Line, place: number): (wording: string) => boolean {
  const shape = shapeOf(line.wording);
  const gaps = shape.split(NUMBER_MARK);
  const closing = /^[)\]}>]*/.exec(gaps[place + 1] ?? "")?.[0] ?? "";
  const head = [...gaps.slice(0, place + 1), closing].join(NUMBER_MARK);
  return (wording) => (/\p{L}/u.test(head) ? shapeOf(wording).startsWith(head) : shapeOf(wording) === shape);
}

export const numberAt = ({ numbers }: Line, place: number | undefined): Numeral | undefined =>
  numbers.find((number) => number.place === place);
