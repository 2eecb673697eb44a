/** Single numbers, as people type them and as logs print them. */

const EXPONENT = String.raw`(?:[eE][-+]?\d+)?`;
/** A padded minus stands apart from its digits. Anywhere but at the start of a value, that is a dash. */
const SIGN = String.raw`(?:[-+]|(?<=[([{<,;=:] ?)- +)?`;
/** `withCommas` turns the marks between thousands into underscores. */
const DECIMAL = String.raw`${SIGN}(?:\d+(?:_\d{3})*(?:\.\d*)?|\.\d+)${EXPONENT}`;
/** Counted as numbers, so that a point that holds one is refused and not skipped. */
const NOT_FINITE = String.raw`[-+]?(?:\d\.#[A-Z]+\d*|[nN]a[nN](?:\(\w+\))?|NAN|[iI]nf(?:inity)?|INF|∞)`;
const SUFFIX = String.raw`(?:_?f(?:32|64)|px|[fFdDmL])?`;

/** A pattern for a number with its suffix. Its one group holds the number alone. */
export const NUMBER = String.raw`(${NOT_FINITE}|${DECIMAL})${SUFFIX}(?!\w|\.\w)`;
const ONLY_NUMBER = new RegExp(`^${NUMBER}$`);

const UNUSUAL = /[^ -~\t]/;

/** With ordinary digits, signs and spaces, and without a terminal's colours. */
export function plain(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  // eslint-disable-next-line no-control-regex -- terminal colours begin with Escape
  const colourless = text.replace(/\u001b\[[\d;]*m/g, "");
  return colourless.normalize("NFKC").replace(/[−–]/g, "-").trim();
}

/** What a comma between two digits can be. */
const COMMAS = ["separator", "decimal", "thousands"] as const;
export type Commas = (typeof COMMAS)[number];

/** The meanings that the commas of a text may have. */
export const commasIn = (text: string): readonly Commas[] => (/\d,\d/.test(text) ? COMMAS : ["separator"]);

/** Text of the same length, in which every comma that is left separates numbers. */
export function withCommas(text: string, commas: Commas): string {
  if (commas === "separator") return text;
  const thousands =
    commas === "decimal"
      ? /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\.?\d)/g
      : /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)/g;
  const grouped = text.replace(thousands, (whole) => whole.replace(/[.,]/g, "_"));
  return commas === "decimal" ? grouped.replace(/(?<![\d._]|\d,)([\d_]+),(?=\d+(?![.,]?\d))/g, "$1.") : grouped;
}

/** The value of what `NUMBER` matched. */
export const valueOf = (digits: string): number => Number(digits.replace(/[_ ]/g, ""));

export const isNumber = (text: string): boolean =>
  commasIn(text).some((commas) => ONLY_NUMBER.test(withCommas(text, commas)));

export interface NumberReading {
  value: number;
  commas: Commas;
}

/** Each finite number that the text may be: `12.5` is one, and `1,250` may be either of two. */
export function readingsOfNumber(input: string): NumberReading[] {
  const text = plain(input).replace(/^([-+]?),/, (_, sign: string) => `${sign}0,`);
  return commasIn(text).flatMap((commas) => {
    const value = valueOf(ONLY_NUMBER.exec(withCommas(text, commas))?.[1] ?? "NaN");
    return Number.isFinite(value) ? { value, commas } : [];
  });
}
