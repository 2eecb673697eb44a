/** The file that Download cases saves, and cases that are pasted on their own. `docs/compare.md` describes it. */

import type { CaseList } from "../model/cases.js";
import { rowsOf } from "../model/cells.js";
import type { Plan } from "../model/judge.js";
import type { Case } from "../model/questions.js";
import { drawnTiles, MOST_CELLS, type Tiles } from "../model/tiles.js";
import { readCase } from "./comparison.js";
import { newerVersion } from "./file.js";
import { Field } from "./json.js";

const FORMAT = "gridsweep-cases";
const VERSION = 1;
const MOST_CASES = 100_000;
const FUNCTIONS = { point: "sweep_point", box: "move_body", segments: "intersect_segments" };

/** With a `level`, the file holds that once, in place of each case's solids. */
export function writeCases({ query, precision, seed, assumes }: Plan, cases: readonly Case[], level?: Tiles): string {
  const head = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    query: FUNCTIONS[query],
    precision,
    seed,
    assumes: assumes.length > 0 ? assumes : undefined,
    level: level && { first_cell: level.first_cell, outside: level.outside, rows: rowsOf(level) },
  });
  // A case on each line, so that the file can be read and cut in an editor.
  const lines = cases.map((given) => JSON.stringify(level ? { ...given, solids: undefined } : given));
  return `${head.slice(0, -1)},"cases":[\n${lines.join(",\n")}\n]}\n`;
}

/** What may stand before a case: a chat's code fence, or the label in the command's report. */
const PREFACE = /^\s*(```\w*|Case:)?\s*/;

/** Whether text, or the start of it, is a cases file, the command's JSON report, or some cases from either. */
export function holdsCases(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`"${key}"\\s*:`).test(text);
  if (!/^[[{]/.test(text.replace(PREFACE, "")) || text.includes('"gridsweep-scene"')) return false;
  return text.includes(`"${FORMAT}"`) || (has("from") && has("tile_size")) || (has("a0") && has("b0"));
}

function readLevel(field: Field): Tiles {
  const { first_cell, outside, rows } = field.fields("first_cell", "outside", "rows");
  const lines = rows.items(1, MOST_CELLS);
  const width = lines[0].text(MOST_CELLS).length;
  const marks = lines.map((row) => {
    const text = row.text(MOST_CELLS);
    const isSound = text.length === width && /^[#.]+$/.test(text);
    return isSound ? text : row.refuse(`must be ${width} characters, each "#" or "."`);
  });
  const first = first_cell.items(2).map((k) => k.whole(-(2 ** 30), 2 ** 30));
  return { ...drawnTiles(marks, first), outside: outside.oneOf(["empty", "solid"]) };
}

function readFile(root: Field): CaseList {
  root.at("format").oneOf([FORMAT]);
  const version = root.at("version").whole(1, 2 ** 31);
  if (version > VERSION) throw newerVersion(version);
  return {
    cases: root.at("cases").items(1, MOST_CASES).map(readCase),
    level: root.optional("level", readLevel),
  };
}

/** Throws an error that names the field at fault. */
export function readCases(text: string): CaseList {
  // Lines that were cut from a file end in commas, and those that a program logged do not.
  const listed = text
    .replace(PREFACE, "")
    .replace(/```\s*$/, "")
    .trimEnd()
    .replace(/,$/, "")
    .replace(/\}\s*\n\s*\{/g, "},{");
  const values = [Field.parse(`[${listed}]`).value].flat(2);
  const fields = values.map((value, index) => new Field(value, values.length > 1 ? `case ${index + 1}` : ""));
  if (fields[0].has("format")) return readFile(fields[0]);
  const entries = fields[0].optional("faults", (faults) => faults.items(1, MOST_CASES)) ?? fields;
  return { cases: entries.map((entry) => readCase(entry.has("case") ? entry.at("case") : entry)) };
}
