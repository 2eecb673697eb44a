import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, intersect_segments, move_body, sweep_point } from "../../dist/js/index.js";
import { CLOSED, HALF_OPEN, ORIENTATIONS } from "./right-routines.mjs";
import { builtIn, faultsIn, findFailures, kindsIn, own, page, sampleLevel, trial } from "./support.mjs";

const planOf = (query, seed, precision = "f64") => ({ query, seed, precision, assumes: [], features: [] });
const casesFile = (plan, level) => page.writeCases(plan, page.solvedCases(plan, level), level);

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
    const report = await findFailures(builtIn("amanatides-woo"), { level });
    assert.ok(kindsIn(report).includes("touch"));
    assert.deepEqual(faultsIn(report), []);
  }
});

test("one slip in a right routine is found", async () => {
  const { source } = builtIn("amanatides-woo");
  for (const [right, wrong, kind] of [
    ["normal.y = -stepY", "normal.y = stepY", "wrong_face"],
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
  assert.deepEqual([report.cut_short, report.tried, kindsIn(report)], [true, { everyday: 500, hard: 0 }, ["hangs"]]);
});

test("a shrunk case fails in the same way, without the level that it came from", async () => {
  for (const routine of page.ROUTINES) {
    for (const level of routine.subject === "segments" ? [undefined] : [undefined, sampleLevel()]) {
      const { findings } = await findFailures(routine, { level });
      assert.notEqual(findings.length, 0);
      for (const { found, shrunk } of findings) {
        assert.equal(trial(routine, shrunk.case).kind, found.kind, `${routine.id} ${shrunk.input}`);
        if (routine.subject !== "segments") assert.ok(shrunk.case.solids.length <= 4, `${routine.id} ${shrunk.input}`);
      }
    }
  }
});

test("a tunnel shrinks to one unit tile between two tile centres", async () => {
  const { findings } = await findFailures(builtIn("end-point"));
  const { from, to, tile_size: tile, solids } = findings.find(({ found }) => found.kind === "tunnels").shrunk.case;
  assert.deepEqual([tile, solids.length], [[1, 1], 1]);
  for (const x of [...from, ...to]) assert.ok(Math.abs(x % 1) === 0.5 && Math.abs(x) < 4, String(x));
});

test("a seed always gives the same cases, and another seed others", () => {
  const cases = (seed) => page.solvedCases(planOf("point", seed));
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
  for (const [query, level] of [["point"], ["point", sampleLevel()], ["box"], ["box", sampleLevel()], ["segments"]]) {
    const text = casesFile(planOf(query, 3, "f32"), level);
    const file = JSON.parse(text);
    assert.deepEqual(page.readCases(text).cases.map(page.caseKey), file.cases.map(page.caseKey));
    assert.deepEqual(
      [file.format, file.version, file.precision, file.cases.length],
      ["gridsweep-cases", 1, "f32", 1e4],
    );
    for (const given of file.cases.filter((_, index) => index % 10 === 0)) {
      const points = query === "segments" ? [given.a0, given.a1, given.b0, given.b1] : [given.from, given.to];
      assert.deepEqual(points.flat().map(Math.fround), points.flat());
      const right = {
        point: () => sweep_point(gridOf(file, given), ...points),
        box: () => move_body(gridOf(file, given), { box: given.box }, ...points),
        segments: () => intersect_segments(...points),
      }[query]();
      for (const [key, value] of Object.entries(given.answer)) {
        assert.equal(JSON.stringify(value), JSON.stringify(right[key]));
      }
    }
  }
});

test("a routine with another convention differs only on cases marked borderline", () => {
  const cases = page.solvedCases(planOf("point", 4));
  const clean = cases.filter(({ family, borderline }) => family === "hard" && !borderline);
  assert.ok(clean.length > 1000 && clean.length < 4000, String(clean.length));
  const halfOpen = own(HALF_OPEN);
  for (const given of clean) assert.equal(trial(halfOpen, given).kind, "agrees");
});

test("a sound mover ends where the exact one does on cases that are not borderline", () => {
  const clean = page.solvedCases(planOf("box", 4)).filter(({ borderline }) => !borderline);
  assert.ok(clean.length > 2000, String(clean.length));
  for (const given of clean) assert.equal(trial(builtIn("x-then-y"), given).kind, "agrees", JSON.stringify(given));
});

test("the built-in movers have the faults that their paragraphs name, and no others", async () => {
  const faults = async (id, options) => faultsIn(await findFailures(builtIn(id), options));
  for (const seed of [1, 2]) {
    for (const id of ["x-then-y", "pixel-steps"]) assert.deepEqual(await faults(id, { seed }), [], id);
    assert.deepEqual(await faults("four-corners", { seed, assumes: ["short-moves", "small-box"] }), []);
  }
  assert.deepEqual(await faults("swept-box"), ["snags", "wrong_grounded"]);
  const has = (found, ...kinds) =>
    assert.ok(
      kinds.every((kind) => found.includes(kind)),
      String(found),
    );
  for (const id of ["platform-from-above", "slope-feet"]) assert.deepEqual(await faults(id), [], id);
  assert.deepEqual(await faults("slope-feet", { level: sampleLevel() }), []);
  has(await faults("platform-overlap"), "pops", "falls_through");
  has(await faults("slope-feet-snag"), "snags");
  has(await faults("four-corners"), "ends_inside", "goes_through");
  has(await faults("overlap-push-out"), "snags", "goes_through");
});

test("a traversal in f32 has no fault from its rounding, however long the ray", async () => {
  for (const seed of [1, 2, 3])
    assert.deepEqual(faultsIn(await findFailures(builtIn("amanatides-woo-f32"), { seed })), []);
});

test("a cases file with platforms and slopes is version 2, and opens with them", () => {
  const plan = { ...planOf("box", 1), features: ["one-way", "slopes", "feet"] };
  const text = casesFile(plan, { ...page.drawnTerrain("--.... ../#cd ######"), tile_size: [16, 16] });
  const [file, { cases, compared }] = [JSON.parse(text), page.readCases(text)];
  assert.deepEqual([file.version, compared[0].features], [2, plan.features]);
  assert.deepEqual(
    cases.map(({ platforms, slopes }) => [platforms, slopes]),
    file.cases.map(({ platforms, slopes }) => [platforms, slopes]),
  );
  const slopes = new Set(
    cases.flatMap((given) => given.slopes.map(({ cell, left, right }) => `${cell} ${left} ${right}`)),
  );
  assert.deepEqual([...slopes].sort(), ["2,1 0 1", "4,1 1 0.5", "5,1 0.5 0"]);
});

test("in a scene with an offset, the right answer is the core's for the scene's own numbers", async () => {
  await init();
  const [offset, tiles] = [[0.1, 0], page.tilesWhere([8, 1], (x) => x === 4)];
  const grid = new Grid({ size: [8, 1], offset, cells: [0, 0, 0, 0, 1, 0, 0, 0] });
  const [from, level] = [[7.5, 0.5], page.levelOf(tiles)];
  const kinds = [];
  // These ends are on the wall's face, or a float before it or behind.
  for (const [start, x] of [4.1, 5.1].flatMap((face) =>
    [-1, 0, 1].map((by) => [face < 5 ? [0.5, 0.5] : from, face + by * 2 ** -50]),
  )) {
    const given = { from: start, to: [x, 0.5], tile_size: [1, 1] };
    const isClear = sweep_point(grid, given.from, given.to).kind === "clear";
    kinds.push(isClear);
    assert.equal(
      trial(own("function sweep() { return null; }"), given, level, { offset }).kind === "agrees",
      isClear,
      `${x}`,
    );
  }
  assert.deepEqual(new Set(kinds).size, 2);
});
