import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, intersect_segments, sweep_point } from "../../dist/js/index.js";
import { CLOSED, HALF_OPEN, ORIENTATIONS } from "./right-routines.mjs";
import * as compare from "./support.mjs";

const { builtIn, casesAsJson, findFailures, KINDS, own, readCase, refereeFor, ROUTINES, sampleLevel, trial } = compare;
const kindsIn = (report) => report.findings.map((finding) => finding.kind).sort();

test("a right routine has no fault and no rounding error, whatever its convention", async () => {
  for (const seed of [1, 2]) {
    for (const [code, level] of [[HALF_OPEN], [HALF_OPEN, sampleLevel()], [CLOSED]]) {
      const report = await findFailures(own(code), { seed, level });
      assert.deepEqual(report.tried, { everyday: 5000, hard: 5000 });
      assert.deepEqual(kindsIn(report), ["touch"]);
      assert.equal(report.findings[0].counts.everyday, 0);
    }
    assert.deepEqual(kindsIn(await findFailures(own(ORIENTATIONS), { seed })), []);
  }
});

test("grid traversal in f64 is off by rounding at worst", async () => {
  for (const level of [undefined, sampleLevel()]) {
    const kinds = kindsIn(await findFailures(builtIn("amanatides-woo"), { level }));
    assert.ok(kinds.includes("touch") && kinds.every((kind) => KINDS[kind].grade !== "fault"), String(kinds));
  }
});

test("one slip in a right routine is found", async () => {
  const { source } = builtIn("amanatides-woo");
  for (const [right, wrong, kind] of [
    ["normal.y = -stepY", "normal.y = stepY", "wrongFace"],
    ["Math.floor(from.x", "Math.trunc(from.x", "phantom"],
    ["tMaxX < 1 || tMaxY < 1", "tMaxX < 1 && tMaxY < 1", "tunnels"],
    ["tMaxX < 1 || tMaxY < 1", "x !== Math.floor(to.x / tile.x) || y !== Math.floor(to.y / tile.y)", "hangs"],
    ["y += stepY;", "y += stepY; if (tMaxX === tMaxY) { x += stepX; tMaxX += tDeltaX; }", "pinch"],
  ]) {
    assert.ok(kindsIn(await findFailures(own(source.replace(right, wrong)))).includes(kind), wrong);
  }
});

test("a search gives up on a routine that always hangs", async () => {
  const report = await findFailures(own("function sweep(from, to, tile, isSolid) { for (;;) isSolid(0, 0); }"));
  assert.deepEqual([report.cutShort, report.tried, kindsIn(report)], [true, { everyday: 500, hard: 0 }, ["hangs"]]);
});

test("a shrunk case fails in the same way, without the level that it came from", async () => {
  for (const routine of ROUTINES) {
    for (const level of routine.subject === "grid" ? [undefined, sampleLevel()] : [undefined]) {
      const { findings } = await findFailures(routine, { level });
      assert.notEqual(findings.length, 0);
      for (const { kind, shrunk } of findings) {
        const small = readCase(shrunk.record);
        assert.equal(trial(routine, small).verdict.kind, kind, `${routine.id} ${JSON.stringify(small)}`);
        if (small.subject === "grid") assert.ok(small.solids.length <= 4, `${routine.id} ${kind}`);
      }
    }
  }
});

test("a tunnel shrinks to one unit tile between two tile centres", async () => {
  const { findings } = await findFailures(builtIn("end-point"), { level: sampleLevel() });
  const { from, to, tile, solids } = readCase(findings.find(({ kind }) => kind === "tunnels").shrunk.record);
  assert.deepEqual([tile, solids.length], [[1, 1], 1]);
  for (const x of [...from, ...to]) assert.ok(Math.abs(x % 1) === 0.5 && Math.abs(x) < 4, String(x));
});

test("a seed always gives the same cases, and another seed others", () => {
  const cases = (seed) => JSON.parse(casesAsJson(refereeFor(), { source: "tiles", single: false, seed })).cases;
  assert.deepEqual(cases(5), cases(5));
  assert.notDeepEqual(cases(5)[0], cases(6)[0]);
});

function gridOf(file, { solids, tile_size }) {
  if (!solids) {
    const { rows, first_cell, outside } = file.level;
    const cells = [...rows.join("")].map((mark) => mark === "#");
    return new Grid({ size: [rows[0].length, rows.length], first_cell, outside, tile_size, cells });
  }
  const first_cell = [0, 1].map((axis) => (solids[0]?.[axis] ?? 0) - 32);
  const grid = new Grid({ size: [64, 64], first_cell, tile_size });
  for (const cell of solids) grid.set_solid(cell, true);
  return grid;
}

test("the downloaded cases can be rebuilt from the file alone, and hold the package's answers", async () => {
  await init();
  for (const source of ["tiles", "level", "segments"]) {
    const level = source === "level" ? sampleLevel() : undefined;
    const file = JSON.parse(casesAsJson(refereeFor(level), { source, single: true, seed: 3 }, level));
    assert.deepEqual(
      [file.format, file.version, file.precision, file.cases.length],
      ["gridsweep-cases", 1, "f32", 1e4],
    );
    for (const given of file.cases.filter((_, index) => index % 10 === 0)) {
      const points = source === "segments" ? [given.a0, given.a1, given.b0, given.b1] : [given.from, given.to];
      assert.deepEqual(points.flat().map(Math.fround), points.flat());
      const right = source === "segments" ? intersect_segments(...points) : sweep_point(gridOf(file, given), ...points);
      for (const [key, value] of Object.entries(given.answer)) {
        assert.equal(JSON.stringify(value), JSON.stringify(right[key]));
      }
    }
  }
});

test("a routine with another convention differs only on cases marked borderline", () => {
  const { cases } = JSON.parse(casesAsJson(refereeFor(), { source: "tiles", single: false, seed: 4 }));
  const clean = cases.filter(({ family, borderline }) => family === "hard" && !borderline);
  assert.ok(clean.length > 1000 && clean.length < 4000, String(clean.length));
  for (const { from, to, tile_size: tile, solids } of clean) {
    assert.equal(trial(own(HALF_OPEN), { subject: "grid", from, to, tile, solids }).verdict.kind, "agrees");
  }
});
