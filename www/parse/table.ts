/** A log that is a table. Its rows become lines such as `x=1  y=2`, whose numbers are placed by their columns. */

import Papa from "papaparse";
import { type Line, lineOf, type Numeral, numbersIn, wordingOf } from "./line.js";
import { type Commas, isNumber, plain } from "./number.js";
import { pointsIn } from "./points.js";

/** A title and notes may come before the header. */
const SEARCHED_LINES = 30;
/** A cell may hold a whole point. */
const PLACES_PER_COLUMN = 4;
const DELIMITERS = ["\t", ";", ",", "|", " "];

interface Header {
  /** The index of the first row under it. */
  first: number;
  delimiter: string;
  names: string[];
}

function rowsOf(lines: string[], delimiter: string): string[][] {
  const spaced = delimiter === " " ? lines.map((line) => line.trim().replace(/\s+/g, " ")) : lines;
  return Papa.parse<string[]>(spaced.join("\n"), { delimiter, newline: "\n" }).data;
}

/** Undoes a spreadsheet's ways with a number: `'12`, `1 200`, and `(3)` or `3-` for -3. */
function tidiedCell(cell: string): string {
  if (/^-?[\d.]*$/.test(cell)) return cell;
  return plain(cell)
    .replace(/^['"]|"$/g, "")
    .replace(/^-?\d{1,3}(?: \d{3})+(?:[.,]\d+)?$/, (number) => number.replaceAll(" ", ""))
    .replace(/^\((\d+(?:\.\d+)?)\)$|^([\d.,]+)-$/, "-$1$2");
}

const tidied = (cells: string[] = []): string[] => cells.map(tidiedCell);

const isPoint = (cell: string): boolean => /^\w*[([{<].*\d.*[)\]}>]$/.test(cell);
const isValue = (cell: string): boolean => isNumber(cell) || isPoint(cell);
const widthOf = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

/** Turns a heading such as `Pos X (px)` into a name such as `Pos_X`. */
const asName = (heading: string): string =>
  heading
    .replace(/\s*[([](?![xyz][)\]])[^)\]]*[)\]]\s*$/i, "")
    .replace(/\W+/g, "_")
    .replace(/^_|_$/g, "")
    .replace(/^(?=\d)/, "_");

function asLine(names: string[], cells: string[], commas: Commas): Line {
  const [numbers, words]: [Numeral[], string[]] = [[], []];
  let text = "";
  cells.forEach((cell, column) => {
    if (!cell) return;
    text += `${text && "  "}${names[column] || "column"}=`;
    const found = isValue(cell) ? numbersIn(cell, commas).slice(0, PLACES_PER_COLUMN) : [];
    for (const { place, start, end, digits, value } of found) {
      const at = text.length;
      numbers.push({ place: column * PLACES_PER_COLUMN + place, start: at + start, end: at + end, digits, value });
    }
    if (found.length === 0) words.push(cell);
    text += cell;
  });
  return { text, numbers, wording: wordingOf(words.join()) };
}

function findHeader(lines: string[]): Header | undefined {
  const found: (Header & { hasAxes: boolean })[] = [];
  const top = lines.slice(0, SEARCHED_LINES).map((line) => line.slice(0, 5000));
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(top, delimiter).map(tidied);
    const first = rows.findIndex((cells) => cells.filter(isNumber).length >= 2 || cells.some(isPoint));
    rows.slice(0, Math.max(first, 0)).forEach((cells) => {
      const fits = widthOf(cells) === widthOf(rows[first]) || cells.length === rows[first].length;
      if (!fits || cells.filter(Boolean).length < 2 || cells.some(isValue)) return;
      const names = cells.map(asName);
      const hasAxes = pointsIn(lineOf(names.map((name) => `${name}=1`).join(" "), "separator"), 2).length > 0;
      // Any sentence is a row of words with spaces between them.
      if (hasAxes || delimiter !== " ") found.push({ first, delimiter, names, hasAxes });
    });
  }
  return found.find(({ hasAxes }) => hasAxes) ?? found.at(0);
}

export interface Table {
  /** The rows, with the lines before them. */
  count: number;
  /** A row with its columns' names in it. */
  lineAt: (index: number, commas: Commas) => Line;
}

/** `undefined` if the lines have no header. */
export function tableOf(lines: string[]): Table | undefined {
  const header = findHeader(lines);
  if (!header) return undefined;
  const { first, delimiter, names } = header;
  const rows = rowsOf(lines.slice(first), delimiter);
  const lead = tidied(rows[0]).findIndex(Boolean);
  const leadsWithNumber = isNumber(tidied(rows[0])[lead]);
  function lineAt(index: number, commas: Commas): Line {
    const cells = tidied(rows[index - first]);
    // A row of totals begins with a word where the others have a number. It is no frame.
    const isSummary = leadsWithNumber && /^\p{L}/u.test(cells[lead] ?? "") && !isNumber(cells[lead]);
    return isSummary ? { text: cells[lead], numbers: [], wording: "" } : asLine(names, cells, commas);
  }
  return { count: first + rows.length, lineAt };
}
