// The Compare tab's logic in Node: the page's own modules, with routines called directly.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

export const { module: page } = await runnerImport(fileURLToPath(new URL("modules.mjs", import.meta.url)));

export const builtIn = (id) => page.ROUTINES.find((routine) => routine.id === id);

/** A routine written in a test. Unless it is given, its function's name tells what it is for. */
export function own(code, options = {}) {
  const source = [code].flat().join("\n");
  const subject = /function intersect\b/.test(source) ? "segments" : /function move\b/.test(source) ? "box" : "grid";
  return { source, subject, single: false, ...options };
}

/** Walls with gaps, on tiles that are not square, around cell (0, 0). */
export function sampleLevel() {
  const isSolid = (x, y) => (y % 6 === 5 && x % 9 > 1) || (x + y) % 17 === 0;
  const tiles = page.tilesWhere([70, 40], (index) => isSolid(index % 70, Math.floor(index / 70)), [-30, -10]);
  return { ...tiles, tile_size: [24, 18], outside: "solid" };
}

const termsOf = (routine, assumes = []) => ({
  precision: routine.single ? "f32" : "f64",
  assumes,
  features: routine.features ?? [],
});
const runs = new WeakMap();
const compiled = (routine) =>
  runs.get(routine) ?? runs.set(routine, page.compile(page.prepare(routine).script)).get(routine);
const NO_LEVEL = page.levelOf(page.emptyTiles([1, 1]));

export function trial(routine, given, level = NO_LEVEL, wording = {}) {
  const run = compiled(routine);
  return page.decide(page.trialOf(given, termsOf(routine), level, wording), (question) => page.ask(run, question));
}

export function findFailures(routine, { seed = 1, level, assumes, ...others } = {}) {
  const run = compiled(routine);
  const plan = { query: page.QUERIES[routine.subject], seed, dimension: 2, ...termsOf(routine, assumes), ...others };
  return page.search(plan, async (questions) => questions.map((asked) => page.ask(run, asked)), { tiles: level });
}

export const kindsIn = (report) => report.findings.map(({ found }) => found.kind).sort();
export const faultsIn = (report) =>
  kindsIn({ findings: report.findings.filter(({ found }) => found.grade === "fault") });
