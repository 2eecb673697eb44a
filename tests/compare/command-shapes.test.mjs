// The command among platforms, slopes and voxels, and with a routine's own sizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, nodeProgram, programFor, report, written } from "./command-support.mjs";
import { builtIn, page } from "./support.mjs";

const BOX = ["--query", "box"];
const sceneOf = ({ link }) => page.readFragment(new URL(link).hash);

test("a snag at a slope's top is found, and its link and the report open it with the answers", async () => {
  const { stdout, status } = check("--json", BOX, "--feet", programFor(builtIn("slope-feet-snag")));
  const { faults } = JSON.parse(stdout);
  const snag = faults.find(({ kind }) => kind === "snags");
  assert.ok(status === 1 && snag.case.slopes.length + snag.case.solids.length <= 4, JSON.stringify(snag.case));
  const scene = await sceneOf(snag);
  assert.ok(page.showsCase(scene, snag.case));
  assert.deepEqual(scene.compared.features, ["slopes", "feet"]);
  const { compared } = await page.readCasesWithAnswers(stdout);
  assert.deepEqual(compared[faults.indexOf(snag)].recorded, scene.compared.recorded);
});

test("a level gives the shapes that the flags allow, and the report says what it left out", () => {
  const level = written("hill.txt", "#......#\n#.--...#\n#..../##\n########\n");
  const { stdout, status } = check(
    BOX,
    "--one-way",
    "--level",
    level,
    "--tile-size",
    "16",
    programFor(builtIn("platform-from-above")),
  );
  assert.match(stdout, /slopes count as full tiles \(--slopes[^]*Tried: full tiles of size 16; one-way platforms\./);
  assert.equal(status, 0);
  const { faults } = report(
    BOX,
    "--one-way",
    "--level",
    level,
    "--tile-size",
    "32",
    programFor(builtIn("platform-overlap")),
  );
  assert.ok(faults.some(({ kind }) => kind === "pops"));
  for (const fault of faults) assert.deepEqual(fault.case.tile_size, [32, 32]);
});

test("a routine for one tile size is told how to say so, and then has no fault", () => {
  const { source } = builtIn("x-then-y");
  const fixed = programFor({
    subject: "box",
    source: source.replace("const at =", "tile = { x: 16, y: 16 }; const at ="),
  });
  assert.match(check(BOX, fixed).stdout, /no fault on tiles of 16\. .* add --tile-size 16\./);
  // PowerShell's npx drops the "--".
  assert.equal(check(BOX, "--tile-size", "16", fixed.slice(1), "--own-option").status, 0);
});

test("a fault in 3D opens in the 3D tab, with the program's answer", async () => {
  const { faults } = report(BOX, "--3d", nodeProgram("say({ position: given.to });"));
  const fault = faults.find(({ kind }) => kind === "ends_inside");
  const { tab, voxels, compared, caption } = await sceneOf(fault);
  assert.deepEqual(
    [tab, voxels.from, compared.recorded.replies[0].answer.position, fault.case.solids.length],
    ["3d", fault.case.from, fault.case.to, 1],
  );
  assert.ok(caption.endsWith(fault.words));
});
