/** Numbers and coordinates as people type them and as logs print them. */

import type { Vec } from "../scene/scene.js";

const numberWith = (mark: string): string => String.raw`[-+]?(?:\d+(?:${mark}\d*)?|${mark}\d+)(?:e[-+]?\d+)?`;
const ONE_NUMBER = new RegExp(`^(${numberWith("[.,]")})[fd]?$`, "i");
/** Not the digit in a name such as `Vector2`, `f32` or `p1`, though `x12` is a labelled number. */
const numbersWith = (mark: string): RegExp =>
  new RegExp(String.raw`(?:(?<![\w.])|(?<=\b[xyz])(?!\d\s*[:=]))${numberWith(mark)}(?=[fd]?(?![\w.]))`, "gi");
const DOTTED = numbersWith(String.raw`\.`);
const WITH_COMMAS = numbersWith(String.raw`,(?=\d)`);
/** Far longer than any log line, and short enough to search at once. */
const LONGEST_TEXT = 1000;

const plain = (text: string): string => text.normalize("NFKC").replace(/[−–]/g, "-").trim();
const valueOf = (digits: string): number => Number(digits.replace(",", "."));

/** One finite number, with a decimal point or a decimal comma. */
export function parseNumber(text: string): number | undefined {
  const digits = ONE_NUMBER.exec(plain(text))?.[1];
  return digits !== undefined && Number.isFinite(valueOf(digits)) ? valueOf(digits) : undefined;
}

function asPoints(text: string, pattern: RegExp, dimension: number): Vec[] | undefined {
  const numbers = (text.match(pattern) ?? []).map(valueOf);
  if (!numbers.every(Number.isFinite)) return undefined;
  if (numbers.length === dimension) return [numbers];
  return numbers.length === 2 * dimension ? [numbers.slice(0, dimension), numbers.slice(dimension)] : undefined;
}

function parseBare(text: string, dimension: number): Vec[] | undefined {
  // `12,5; 40,25` and `(12,5, 40,25)` come from a locale with a decimal comma.
  const commasMayBeDecimal = !/\d\.\d/.test(text) && /\d,\d/.test(text);
  const decimal = commasMayBeDecimal ? asPoints(text, WITH_COMMAS, dimension) : undefined;
  const dotted = asPoints(text, DOTTED, dimension);
  return /;|,\s|[:=]/.test(text) ? (decimal ?? dotted) : (dotted ?? decimal);
}

/** One point or two, such as `(12.5, 40)`, `{X:12.5 Y:40}` or `from [1, 2] to [3f, 4f]`. */
export function parsePoints(input: string, dimension: number): Vec[] | undefined {
  if (input.length > LONGEST_TEXT) return undefined;
  const text = plain(input);
  if (/\b(nan|inf|infinity)\b/i.test(text)) return undefined;
  // Brackets tell coordinates from the frame numbers and times around them.
  const groups = (text.match(/[([{<][^()[\]{}<>]*[)\]}>]/g) ?? []).flatMap(
    (group) => parseBare(group, dimension) ?? [],
  );
  if (groups.length > 0) return groups.length <= 2 ? groups : undefined;
  return parseBare(text, dimension);
}
