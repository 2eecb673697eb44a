import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "../../scripts/lib/run.mjs";
import { BIN, check, folder, nodeProgram, programFor, report, written } from "./command-support.mjs";
import { builtIn, findFailures, page } from "./support.mjs";

const POINT = ["--query", "point"];
/** Long enough for Node to start on a busy machine. */
const IMPATIENT = [...POINT, "--timeout", "3"];
const NEVER_HITS = nodeProgram("say({ hit: false });");

function assertRefused({ status, stdout, stderr }, pattern) {
  assert.match(stderr, pattern);
  assert.deepEqual([status, stdout], [2, ""]);
}

test("a sound routine gets status 0, and a report of what was judged", () => {
  const { status, stdout, stderr } = check("--query", "box", programFor(builtIn("x-then-y")));
  assert.match(
    stdout,
    /^No fault in 10,000 cases \(seed 1, f64\)\.\n\nJudged on its position and whether it is grounded/,
  );
  assert.match(stdout, /Tried: full tiles of size 16, 24, 30 and 32\. Not tried: .*--one-way.*--slopes.*--3d\)\.\n$/);
  assert.match(stderr, /Tried 5,000 of 10,000 cases/);
  assert.equal(status, 0);
});

test("the command and the page give the same verdicts for a seed, and each link opens its case", async () => {
  for (const [id, query, ...flags] of [
    ["overlap-push-out", "box", "--short-moves"],
    ["start-neighbours", "point", "--f32"],
  ]) {
    const routine = { ...builtIn(id), single: flags.includes("--f32") };
    const { status, cases, faults } = report("--query", query, "--seed", "9", flags, programFor(routine));
    const { findings } = await findFailures(routine, { seed: 9, assumes: query === "box" ? ["short-moves"] : [] });
    const expected = findings.filter(({ found }) => found.grade === "fault");
    assert.deepEqual([status, cases], [1, 10_000]);
    assert.deepEqual(
      faults.map((fault) => [fault.kind, fault.count, fault.words, fault.case]),
      expected.map(({ counts, shrunk }) => [shrunk.kind, page.total(counts), shrunk.words, shrunk.case]),
    );
    for (const fault of faults) {
      assert.deepEqual(Object.keys(fault), ["kind", "count", "words", "case", "link"]);
      const scene = await page.readFragment(new URL(fault.link).hash);
      assert.ok(scene.tab === "compare" && page.showsCase(scene, fault.case), fault.kind);
      assert.ok(scene.compared.recorded.replies[0].answer);
    }
  }
});

test("a program's own output is shown with the failing case", () => {
  for (const stream of ["log", "error"]) {
    const { stdout } = check(
      POINT,
      nodeProgram(`console.${stream}("looking from", given.from[0]); say({ hit: false });`),
    );
    const shown = /Case: (.*)\n {3}Answer: \{"hit":false\}\n {3}It printed:\n {3}\| looking from (\S+)\n {3}Link: http/;
    const [, given, x] = shown.exec(stdout);
    assert.equal(JSON.parse(given).from[0], Number(x));
  }
});

test("on a level, cases list the level's solids around the move", () => {
  const level = written("room.txt", "######\n#..#.#\n#.#..#\n######\n");
  const rows = readFileSync(level, "utf8").split("\n");
  const strict = nodeProgram(
    `
    if (n++ < 10000 && (given.tile_size[0] !== 20 || given.solids.some(([x, y]) => rows[y]?.[x] !== "#"))) throw line;
    say({ hit: false });`,
    `let n = 0; const rows = ${JSON.stringify(rows)};`,
  );
  const { cases, faults } = report(POINT, "--level", level, "--tile-size", "20", strict);
  assert.deepEqual([cases, faults.map(({ kind }) => kind).sort()], [10_000, ["ends_inside", "pinch", "tunnels"]]);

  const cave = inRoot("tests/fixtures/levels/cave.tmx");
  assert.match(
    check(POINT, "--level", cave, NEVER_HITS).stderr,
    /^Taking the walls from the layer ".+"\. With --layer/,
  );
  assertRefused(check(POINT, "--level", cave, "--layer", "Sky", NEVER_HITS), /no layer "Sky"\. The file has "/);
  assertRefused(check(POINT, "--level", "gone.tmx", NEVER_HITS), /gone\.tmx\. There is no such file/);
});

test("--level reads the files that a level names, and asks where the page asks", () => {
  for (const name of ["maps", "tower"]) mkdirSync(join(folder, name));
  /** A routine that fails unless every solid tile that it is shown is in this column. */
  const onlyColumn = (x) =>
    nodeProgram(
      `if (n++ < 10000 && given.solids.some(([x]) => x !== ${x})) throw line; say({ hit: false });`,
      "let n = 0;",
    );
  const assertWallsAt = (x, ...options) => {
    const { cases, faults } = report(POINT, "--level", ...options, onlyColumn(x));
    assert.deepEqual([cases, faults.filter(({ kind }) => kind === "crashes")], [10_000, []]);
  };

  const layer = (name, cells) =>
    `<layer name="${name}" width="3" height="1"><data encoding="csv">${cells}</data></layer>`;
  const layers = layer("Grass", "1,1,0") + layer("Rocks", "0,1,2");
  const map = written(
    "maps/a.tmx",
    `<map tilewidth="16" tileheight="16"><tileset firstgid="1" source="../set.tsx"/>${layers}</map>`,
  );
  assertRefused(check(POINT, "--level", map, NEVER_HITS), /candidates are "Grass", "Rocks"\. Name .* --layer/);
  assertWallsAt(1, map, "--layer", "Rocks", "--role", "tile 2=empty");
  written(
    "set.tsx",
    '<tileset><tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>',
  );
  assertWallsAt(2, map);

  const project = JSON.parse(readFileSync(inRoot("tests/fixtures/levels/tower.ldtk"), "utf8"));
  const [level] = project.worlds[0].levels;
  level.layerInstances.at(-1).intGridCsv = [3, 1, 0, 3, 1, 0];
  const separate = written("tower/Tower.ldtkl", JSON.stringify(level));
  Object.assign(level, { layerInstances: null, externalRelPath: "tower/Tower.ldtkl" });
  assertWallsAt(1, written("tower.ldtk", JSON.stringify(project)));
  assertWallsAt(1, separate, "--layer", "Tower / Collisions");
});

test("a hang, a crash and a bad answer on some cases are faults, with the smallest such case", () => {
  const when = (action) => nodeProgram(`if (given.from[0] === given.to[0]) ${action}; else say({ hit: false });`);
  for (const [action, kind, words] of [
    ["for (;;)", "hangs", /^Does not finish: it was stopped after 3 s/],
    ["process.exit(7)", "crashes", /^Crashes: it ended with exit status 7/],
    [`console.log('{"hit": true, "point": [-nan, inf]}')`, "not_a_number", /its point is \(NaN, Infinity\)/],
    ["say({ hit: 'yes' })", "malformed", /"hit" is not true or false/],
  ]) {
    const { status, faults } = report(IMPATIENT, when(action));
    const fault = faults.find((found) => found.kind === kind);
    assert.match(fault.words, words);
    assert.deepEqual([status, fault.case.from[0], fault.case.solids], [1, fault.case.to[0], []]);
  }
});

test("a program that does not keep to the protocol is told the cause and the case", () => {
  const skipsSome = "if (given.from[0] !== given.to[0]) say({ hit: false });";
  for (const [program, cause] of [
    [nodeProgram("for (;;);"), /hangs: it gave no answer in 3 s/],
    [nodeProgram("throw new Error('no map loaded');"), /exit status 1 before it gave an answer[^]*no map loaded/],
    [
      nodeProgram("held += '{\"hit\": false}\\n';", "let held = ''; process.on('exit', () => writeSync(1, held));"),
      /buffers its output/,
    ],
    [nodeProgram("writeSync(1, '{\"hit\": false}');"), /did not end its answer with a newline/],
    [nodeProgram("console.log(\"{'hit': False}\");"), /printed \{'hit': False\}, which is not a JSON object/],
    [nodeProgram("say({ position: given.to });"), /first answer is not one to --query point/],
    [nodeProgram("say({ hit: false }); say({ hit: false });"), /more answers than there were cases/],
    [nodeProgram("say({ hit: false }); process.exit(0);"), /must read lines until its input ends/],
    [nodeProgram(skipsSome), /printed no answer to it\.\n {2}Case: \{"from":\[([\d.]+),[\d.]+\],"to":\[\1,/],
  ]) {
    const result = check(IMPATIENT, program);
    assertRefused(result, cause);
    assert.match(result.stderr, /\n {2}Case: \{"from":/);
  }
});

async function assertEndsAll(signal, status) {
  const beat = join(folder, `heartbeat-${signal}`);
  const beater = `for (let n = 0; n < 1e6; n++) require("fs").writeFileSync(process.argv[1], String(n));`;
  const starter = `(await import("node:child_process")).spawnSync(process.execPath, ${JSON.stringify(["-e", beater, beat])});`;
  const command = spawn(process.execPath, [BIN, "check", ...POINT, "--timeout", "60", ...nodeProgram(starter)]);
  while (!existsSync(beat) && command.exitCode === null) await sleep(50);
  command.kill(signal);
  assert.deepEqual(await once(command, "exit"), [status, null]);
  await sleep(200);
  const last = readFileSync(beat, "utf8");
  await sleep(500);
  assert.equal(readFileSync(beat, "utf8"), last);
}

test(
  "Ctrl+C and Ctrl+\\ end the program too, and whatever that started",
  { skip: process.platform === "win32" },
  async () => {
    await assertEndsAll("SIGINT", 130);
    await assertEndsAll("SIGQUIT", 131);
  },
);

test("a wrong command line is refused with its cause", () => {
  for (const [args, cause] of [
    [NEVER_HITS, /--query point \(a ray\)/],
    [POINT, /Name the program to check/],
    [[...POINT, "--seed", "1.5", ...NEVER_HITS], /--seed must be a whole number/],
    [[...POINT, "--small-box", ...NEVER_HITS], /--small-box does not apply to --query point/],
    [[...POINT, "--fast", ...NEVER_HITS], /Unknown option '--fast'/],
    [[...POINT, "--", "./absent program"], /Could not start "\.\/absent program".*without a shell/],
    [[...POINT, "--slopes", ...NEVER_HITS], /--slopes does not apply to --query point/],
    [["--query", "box", "--3d", "--one-way", ...NEVER_HITS], /--one-way does not apply to --3d/],
    [[...POINT, "--map-size", "4", ...NEVER_HITS], /--map-size must be a number from 16/],
    [["--starter", "cobol"], /no starter for "cobol"\. Choose from python/],
  ]) {
    assertRefused(check(args), cause);
  }
});
