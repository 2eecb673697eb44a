// The Compare tab's logic in Node: the page's own modules, with routines called directly.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { initSync, Referee, round_case } from "../../wasm/compare/pkg/compare.js";
import { ask, compile } from "../../www/tabs/compare/sandbox/harness.js";

initSync({ module: readFileSync(new URL("../../wasm/compare/pkg/compare_bg.wasm", import.meta.url)) });

async function load(name) {
  const path = fileURLToPath(new URL(`../../www/tabs/compare/${name}.ts`, import.meta.url));
  return (await runnerImport(path)).module;
}

export const { ENTRIES, ROUTINES } = await load("catalogue");
export const { casesAsJson } = await load("download");
export const { KINDS } = await load("kinds");
export const { readCase, writeCase } = await load("wire");
const { judge, search } = await load("search");

export const builtIn = (id) => ROUTINES.find((routine) => routine.id === id);

/** A routine written in a test. Its function's name tells what it is for. */
export function own(code, single = false) {
  const source = [code].flat().join("\n");
  return { source, subject: /function intersect\b/.test(source) ? "segments" : "grid", single };
}

export function refereeFor(level) {
  if (!level) return Referee.without_level();
  const shape = Float64Array.from([...level.size, ...level.first_cell, ...level.tile]);
  return Referee.on_level(shape, level.outside === "solid", level.bits);
}

/** Walls with gaps, on non-square tiles, around cell (0, 0). */
export function sampleLevel() {
  const size = [70, 40];
  const bits = new Uint32Array(Math.ceil((size[0] * size[1]) / 32));
  for (let index = 0; index < size[0] * size[1]; index++) {
    const [x, y] = [index % size[0], Math.floor(index / size[0])];
    if ((y % 6 === 5 && x % 9 > 1) || (x + y) % 17 === 0) bits[index >>> 5] |= 1 << index;
  }
  return { size, first_cell: [-30, -10], tile: [24, 18], outside: "solid", bits };
}

export function trial(routine, given) {
  const record = round_case(writeCase(given), routine.single);
  const reply = ask(compile(routine.source, ENTRIES[routine.subject]), record, undefined, true);
  return judge(refereeFor(), record, reply, routine.single);
}

export async function findFailures(routine, { seed = 1, level } = {}) {
  const source = routine.subject === "segments" ? "segments" : level ? "level" : "tiles";
  const compiled = compile(routine.source, ENTRIES[routine.subject]);
  const run = async (records) => records.map((record) => ask(compiled, record, level, false));
  let report;
  for await (report of search(refereeFor(level), { source, single: routine.single, seed }, run));
  return report;
}
