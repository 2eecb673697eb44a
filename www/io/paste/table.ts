/** A log that is a table. Its rows become lines such as `x=1  y=2`, so that it is read as any other log. */

import Papa from "papaparse";
import { findGroups } from "../../ui/groups.js";
import { isNumber, plain } from "../../ui/parse.js";

/** A title and notes may come before the header. */
const SEARCHED_LINES = 30;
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

const asLine = (names: string[], cells: string[]): string =>
  cells.flatMap((cell, column) => (cell ? `${names[column] || "column"}=${cell}` : [])).join("  ");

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
      const ones = names.map(() => "1");
      const groups = findGroups(asLine(names, ones), { dimension: 2, commas: "separator" });
      const hasAxes = groups.some(({ isMarked }) => isMarked);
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
  lineAt: (index: number) => string;
}

/** `undefined` if the lines have no header. */
export function tableOf(lines: string[]): Table | undefined {
  const header = findHeader(lines);
  if (!header) return undefined;
  const { first, delimiter, names } = header;
  const rows = rowsOf(lines.slice(first), delimiter);
  const lead = tidied(rows[0]).findIndex(Boolean);
  const leadsWithNumber = isNumber(tidied(rows[0])[lead]);
  function lineAt(index: number): string {
    const cells = tidied(rows[index - first]);
    if (!cells.some((cell) => /\d/.test(cell) || isNumber(cell))) return "";
    // A row of totals begins with a word where the others have a number. It is no frame.
    const isSummary = leadsWithNumber && /^\p{L}/u.test(cells[lead] ?? "") && !isNumber(cells[lead]);
    return isSummary ? cells[lead] : asLine(names, cells);
  }
  return { count: first + rows.length, lineAt };
}
