/** The file that Download cases saves, and cases that are pasted on their own. `docs/formats.md` describes it. */

import * as v from "valibot";
import type { CaseList } from "../judge/cases.js";
import { rowsOf } from "../scene/cells.js";
import type { Plan } from "../judge/judge.js";
import type { Case } from "../judge/questions.js";
import { drawnTiles, MOST_CELLS, type Tiles } from "../scene/tiles.js";
import { caseSchema, cellSchema, featuresSchema } from "./comparison.js";
import { rowSchema } from "./grid.js";
import { parseJson } from "./json.js";
import { readFragment } from "./link.js";
import { hasKey, list, object, oneOf, openObject, parse, text } from "./schema.js";
import { checkVersion } from "./version.js";

const FORMAT = "gridsweep-cases";
/** Version 2 has platforms and slopes. A file without them stays version 1, which older pages open too. */
const VERSION = 2;
const MOST_CASES = 100_000;
const MOST_FAULTS = 100;
const FUNCTIONS = { point: "sweep_point", box: "move_body", segments: "intersect_segments" };

/** With `tiles` and no shapes, the file holds those once, in place of each case's solids. */
export function writeCases(
  { query, precision, seed, assumes, features }: Plan,
  cases: readonly Case[],
  tiles?: Tiles,
): string {
  const isShaped = features.includes("one-way") || features.includes("slopes");
  const level = isShaped ? undefined : tiles;
  const head = JSON.stringify({
    format: FORMAT,
    version: isShaped ? VERSION : 1,
    query: FUNCTIONS[query],
    precision,
    seed,
    assumes: assumes.length > 0 ? assumes : undefined,
    features: features.length > 0 ? features : undefined,
    level: level && { first_cell: level.first_cell, outside: level.outside, rows: rowsOf(level) },
  });
  // A case on each line, so that the file can be read and cut in an editor.
  const lines = cases.map((given) => JSON.stringify(level ? { ...given, solids: undefined } : given));
  return `${head.slice(0, -1)},"cases":[\n${lines.join(",\n")}\n]}\n`;
}

/** What may stand before a case: a chat's code fence, or the label in the command's report. */
const PREFACE = /^\s*(```\w*|Case:)?\s*/;

/** Whether text, or the start of it, is a cases file, the command's JSON report, or some cases from either. */
export function holdsCases(given: string): boolean {
  const has = (key: string): boolean => new RegExp(`"${key}"\\s*:`).test(given);
  if (!/^[[{]/.test(given.replace(PREFACE, "")) || given.includes('"gridsweep-scene"')) return false;
  return given.includes(`"${FORMAT}"`) || (has("from") && has("tile_size")) || (has("a0") && has("b0"));
}

const fileSchema = openObject({
  cases: list(caseSchema, 1, MOST_CASES),
  features: featuresSchema,
  level: v.optional(
    object({ first_cell: cellSchema, outside: oneOf(["empty", "solid"]), rows: list(text(MOST_CELLS), 1, MOST_CELLS) }),
  ),
});

/** A case, or a fault from the command's report, which holds one. */
const entrySchema = v.lazy((entry) =>
  hasKey(entry, "case")
    ? v.pipe(
        openObject({ case: caseSchema }),
        v.transform((fault) => fault.case),
      )
    : caseSchema,
);

function readFile(file: unknown): CaseList {
  checkVersion(file, FORMAT, VERSION);
  const { cases, level, features } = parse(fileSchema, file);
  if (!level) return { cases, ...(features && { compared: cases.map(() => ({ features })) }) };
  const rows = parse(v.array(rowSchema(level.rows[0].length)), level.rows, "level.rows");
  return { cases, level: { ...drawnTiles(rows, level.first_cell), outside: level.outside } };
}

/** The same, with the answers that the links of the command's report hold. */
export async function readCasesWithAnswers(given: string): Promise<CaseList> {
  const list = readCases(given);
  const links = [...given.matchAll(/"link"\s*:\s*"[^"#]*(#[^"]*)"/g)].map(([, fragment]) => fragment);
  if (links.length !== list.cases.length || links.length > MOST_FAULTS) return list;
  return { ...list, compared: await Promise.all(links.map(async (link) => (await readFragment(link)).compared)) };
}

/** Throws an error that names the field at fault. */
export function readCases(given: string): CaseList {
  // Lines that were cut from a file end in commas, and those that a program logged do not.
  const listed = given
    .replace(PREFACE, "")
    .replace(/```\s*$/, "")
    .trimEnd()
    .replace(/,$/, "")
    .replace(/\}\s*\n\s*\{/g, "},{");
  const values = [parseJson(`[${listed}]`)].flat(2);
  const [first] = values;
  if (hasKey(first, "format")) return readFile(first);
  if (hasKey(first, "faults")) return { cases: parse(list(entrySchema, 1, MOST_CASES), first.faults, "faults") };
  return {
    cases: values.map((value, index) => parse(entrySchema, value, values.length > 1 ? `case ${index + 1}` : "")),
  };
}
