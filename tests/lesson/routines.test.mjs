// Runs the lesson's take-away routine, in each language, against the exact answers.
//
// A driver reads `cases.txt`: on each line from, to, the tile size, and the 8 × 8 tiles from (-4, -4) as
// digits. For each it prints "clear", or "hit" with t, the point, the cell and the normal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import init, { Grid, sweep_point } from "gridsweep";
import { inRoot } from "../../scripts/lib/run.mjs";
import { commandFor, findRuntime, skipWithout } from "../../scripts/lib/runtimes.mjs";
import { dice } from "../package/dice.mjs";

const SOURCES = {
  javascript: ["main.mjs"],
  python: ["main.py"],
  csharp: ["main.cs", "sweep.cs"],
  gdscript: ["main.gd"],
  lua: ["main.lua"],
  cpp: ["main.cpp"],
  rust: ["main.rs"],
};

await init();
const roll = dice(11);
const pick = (list) => list[Math.floor(roll() * list.length)];

/** Coarse lattices give many ties. Every number fits the 32-bit floats of Godot's vectors. */
function makeCase() {
  const tile = pick([
    [1, 1],
    [16, 16],
    [24, 10],
  ]);
  const parts = pick([2, 2, 4, 4096]);
  const point = () => tile.map((size) => (size * Math.floor((roll() * 6 - 3) * parts)) / parts);
  const inMiddle = () => tile.map((size) => size * (Math.floor(roll() * 6) - 2.5));
  const [from, to, density] = [pick([point, inMiddle])(), pick([point, inMiddle])(), pick([0.1, 0.3])];
  const cells = Array.from({ length: 64 }, () => Number(roll() < density));
  const grid = new Grid({ size: [8, 8], first_cell: [-4, -4], tile_size: tile, cells });
  const exact = sweep_point(grid, from, to);
  grid.free();
  const isSolid = ([x, y]) => cells[(y + 4) * 8 + x + 4] === 1;
  return { from, to, tile, exact, isSolid, line: [...from, ...to, ...tile, cells.join("")].join(" ") };
}

const cases = Array.from({ length: 20_000 }, makeCase);
const folder = mkdtempSync(join(tmpdir(), "gridsweep-routines-"));
after(() => rmSync(folder, { recursive: true }));
for (const source of ["www/learn/routines", "tests/lesson/drivers"])
  cpSync(inRoot(source), folder, { recursive: true });
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
writeFileSync(join(folder, "cases.txt"), cases.map(({ line }) => `${line}\n`).join(""));

function answersOf(language) {
  const sources = SOURCES[language].map((file) => join(folder, file));
  const [program, ...args] = commandFor(language, sources, folder);
  const output = execFileSync(program, args, {
    cwd: folder,
    stdio: "pipe",
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    timeout: 120_000,
  });
  return output.match(/^(hit\s.*|clear)/gm).map((line) => {
    const [t, ...pairs] = line
      .trim()
      .split(/\s+/)
      .slice(1)
      .map((word) => Number(word) + 0);
    return line === "clear" ? null : { t, point: pairs.slice(0, 2), cell: pairs.slice(2, 4), normal: pairs.slice(4) };
  });
}

const assertNear = (actual, expected, tolerance, line) => assert.ok(Math.abs(actual - expected) <= tolerance, line);

const isCorner = (point, tile) => point.every((x, axis) => x % tile[axis] === 0);

function check({ from, tile, exact, isSolid, line }, hit, tolerance) {
  const start = from.map((x, axis) => Math.floor(x / tile[axis]));
  if (isSolid(start)) return assert.deepEqual([hit.t, hit.cell, hit.normal], [0, start, [0, 0]], line);
  if (from.some((x, axis) => x % tile[axis] === 0)) {
    // From a grid line the routine follows only the tile that `floor` gives, so it may stop sooner, but never later.
    return assert.ok((hit?.t ?? 1) <= (exact.t ?? 1) + tolerance, line);
  }
  assert.equal(hit ? "hit" : "clear", exact.kind, line);
  if (!hit) return;
  assertNear(hit.t, exact.t, tolerance, line);
  hit.point.forEach((x, axis) => assertNear(x, exact.position[axis], 1e-4, line));
  assert.deepEqual(hit.normal, exact.normal, line);
  if (!isCorner(exact.position, tile)) return assert.deepEqual(hit.cell, exact.cell, line);
  // Where the faces of two tiles meet in one wall, either tile may be named.
  const touches = hit.cell.every((k, axis) => [k, k + 1].includes(exact.position[axis] / tile[axis]));
  assert.ok(touches && isSolid(hit.cell) && !isSolid(hit.cell.map((k, axis) => k + hit.normal[axis])), line);
}

test("the cases hold clear paths, hits, and hits on a corner", () => {
  const within = cases.filter(({ from, tile }) => from.every((x, axis) => x % tile[axis] !== 0));
  const hits = within.filter(({ exact }) => exact.kind === "hit");
  const corners = hits.filter(({ exact, tile }) => isCorner(exact.position, tile));
  assert.ok(within.length - hits.length > 1000 && hits.length > 1000 && corners.length > 100);
});

for (const language of Object.keys(SOURCES)) {
  test(`the ${language} routine gives the exact answers`, { skip: skipWithout(language) }, (context) => {
    context.diagnostic(`run on version ${findRuntime(language).version}`);
    const answers = answersOf(language);
    assert.equal(answers.length, cases.length);
    // Godot 3 rounds the result of `min` to 32 bits.
    const tolerance = language === "gdscript" ? 1e-7 : 1e-12;
    cases.forEach((one, index) => check(one, answers[index], tolerance));
  });
}
