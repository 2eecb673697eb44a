import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { inRoot, ROOT } from "../../scripts/lib/run.mjs";
import { AWKWARD_TEXT, noise, randomBlockScene, randomScene, randomTerrainScene, sceneWith, www } from "./support.mjs";

const { drawnTiles, javascriptTest, rustTest, stepsAsCsv, testCaseOf, tilesWhere } = www;

// Inside the project, where "gridsweep" resolves to the package as built.
mkdirSync(inRoot("test-results"), { recursive: true });
const folder = mkdtempSync(inRoot("test-results", "exported-"));
after(() => rmSync(folder, { recursive: true }));

const floor = tilesWhere(
  [4096, 4096],
  (index) => index >= 4096 * 4000 || (index % 4096 === 4000 && index > 4096 * 3000),
);
const HUGE = [
  sceneWith({ tiles: floor, from: [1.5, 2.5], to: [3900.5, 4090.5], caption: AWKWARD_TEXT }),
  sceneWith({ tiles: floor, from: [1.5, 3990.5], to: [4090.5, 6000], tab: "body", offset: [0.1, 7] }),
  sceneWith({ tiles: noise([4096, 4096], 0.001), from: [0, 0], to: [4096, 4096], tab: "compare" }),
];
const overlap = [0, 1].map((n) => [
  [n, 0],
  [n + 2, 0],
]);
/** Every example, as the menu opens it. */
const EXAMPLES = www.EXAMPLES.map(({ tab, example }) => {
  const store = www.createStore();
  www.openExample(store, tab, example);
  store.dispose();
  return store.scene.value;
});
/** The examples with items again: as a sweep, with a body of points or a ball, and on a level that must be cropped. */
const AMONG_ITEMS = EXAMPLES.filter(({ tiles, tab }) => tiles.items && tab === "body").flatMap((scene) => [
  { ...scene, tab: "sweep", to: scene.tiles.items[0].from },
  { ...scene, body: { ...scene.body, shape: www.pointsShape([[0, 0.5]]) } },
  { ...scene, body: { ...scene.body, shape: www.ballShape([0, 0], 0.5) } },
  { ...scene, tiles: www.withCells(scene.tiles, [[200, 200]], www.SLOPES[0]) },
]);
const SCENES = [
  ...HUGE,
  ...EXAMPLES,
  ...AMONG_ITEMS,
  sceneWith({ tab: "3d" }),
  sceneWith({ tab: "3d", voxels: { tiles: noise([2, 2, 2], 1), from: [1, 1, 1], to: [5, 1, 1], body: null } }),
  sceneWith({ tab: "segments", segments: overlap }),
  ...Array.from({ length: 70 }, (_, seed) => randomScene(seed + 1, seed % 2 ? 20 : 200)),
  ...Array.from({ length: 20 }, (_, seed) => randomTerrainScene(seed + 1, seed % 4 ? 12 : 120)),
  ...Array.from({ length: 12 }, (_, seed) => randomBlockScene(seed + 1, seed % 3 ? 16 : 100)),
];
const CASES = SCENES.map(testCaseOf);
/** With a wrong answer, which the exported test must catch. */
const WRONG = [
  { ...CASES[0], answer: { ...CASES[0].answer, position: CASES[0].answer.position.map((x) => x + 1e-6) } },
  { ...CASES[1], drawings: [] },
  // Without its ceiling, a lift crushes nobody.
  { ...CASES.find(({ frame }) => frame?.moves[0].crushed.length > 0), drawings: [] },
];

function run(program, ...args) {
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", env, maxBuffer: 2 ** 26 });
  return { status, stdout, output: stdout + stderr };
}

test("the exported cases cover every kind of answer", () => {
  const kinds = CASES.flatMap(({ answer, meetings, from }) =>
    meetings ? meetings.map(({ result }) => result.kind) : `${answer.kind ?? "move"} ${from.length}D`,
  );
  const expected = ["clear", "hit", "inside", "move"].flatMap((kind) => [`${kind} 2D`, `${kind} 3D`]);
  assert.deepEqual(new Set(kinds), new Set([...expected, "none", "overlap", "point"]));
});

test("the exported cases include the examples of every tab, and one that drops through a platform", () => {
  assert.deepEqual(new Set(EXAMPLES.map(({ tab }) => tab)), new Set(["sweep", "segments", "body", "3d"]));
  assert.ok(EXAMPLES.some(({ rules }) => rules.drop));
  for (const kind of ["ball", "capsule"]) assert.ok(EXAMPLES.some(({ body }) => body.shape.kind === kind));
  for (const list of ["carried", "pushed", "crushed", "crossed"])
    assert.ok(
      CASES.some(({ frame }) => frame?.moves.some((move) => move[list].length > 0)),
      list,
    );
});

test("a test of a huge level is small", () => {
  for (const huge of CASES.slice(0, HUGE.length)) {
    for (const write of [javascriptTest, rustTest]) assert.ok(write(huge).length < 3000, write(huge));
  }
});

test("exported JavaScript tests pass, and fail on a wrong answer", () => {
  const imports = [...CASES, ...WRONG].map((exported, index) => {
    writeFileSync(join(folder, `${index}.mjs`), javascriptTest(exported));
    return `import "./${index}.mjs";`;
  });
  writeFileSync(join(folder, "all.mjs"), imports.join("\n"));
  const { stdout, output } = run(process.execPath, "--test-reporter=tap", join(folder, "all.mjs"));
  const outcomes = stdout.match(/^(not )?ok/gm);
  assert.deepEqual(outcomes, [...CASES.map(() => "ok"), ...WRONG.map(() => "not ok")], output);
});

test("exported Rust tests compile without a warning and pass, and fail on a wrong answer", () => {
  const built = run("cargo", "build", "--package", "gridsweep", "--message-format", "json");
  assert.equal(built.status, 0, built.output);
  const libraries = built.stdout
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  const library = libraries.find((file) => file.endsWith("libgridsweep.rlib"));
  const modules = [...CASES, ...WRONG].map((exported, index) => {
    const name = `${index < CASES.length ? "right" : "wrong"}_${index}`;
    writeFileSync(join(folder, `${name}.rs`), rustTest(exported));
    return `mod ${name};`;
  });
  writeFileSync(join(folder, "all.rs"), modules.join("\n"));
  const program = join(folder, "all.exe");
  const linking = ["--extern", `gridsweep=${library}`, "-L", join(library, "../deps")];
  const compiled = run(
    "rustc",
    "--test",
    "--edition",
    "2021",
    "-D",
    "warnings",
    ...linking,
    "-o",
    program,
    join(folder, "all.rs"),
  );
  assert.equal(compiled.status, 0, compiled.output);
  assert.match(run(program, "right").output, new RegExp(` ${CASES.length} passed; 0 failed`));
  assert.match(run(program, "wrong").output, new RegExp(` 0 passed; ${WRONG.length} failed`));
});

test("the steps as CSV, in the level's coordinates", () => {
  const tiles = { ...drawnTiles(["..#", "###"]), tile_size: [16, 16] };
  const level = { tiles, offset: [100, 0], caption: "=1+1", from: [108, 8] };
  const lines = (patch) => stepsAsCsv(sceneWith({ ...level, ...patch })).csv.split("\r\n");
  assert.deepEqual(lines({ to: [140, 8] }), [
    "step,event,t,cell_x,cell_y,t_max_x,t_max_y,t_delta_x,t_delta_y,position_x,position_y,face",
    "1,start,0,0,0,0.25,Infinity,0.5,Infinity,,,",
    "2,cross x,0.25,1,0,0.75,Infinity,0.5,Infinity,,,",
    ",hit,0.75,2,0,,,,,132,8,left",
    "",
  ]);
  const body = { shape: { box: { min: [-2, -2], max: [2, 2] } }, skin: 0, step_height: 0, recover: 0 };
  assert.deepEqual(lines({ tab: "body", body, to: [116, 20] }), [
    "step,event,t,from_x,from_y,target_x,target_y,position_x,position_y,cell_x,cell_y,face",
    "1,sweep,0.5,108,8,116,20,112,14,0,1,top",
    "2,follow,1,112,14,116,14,116,14,,,",
    ",grounded,,,,,,116,14,,,",
    "",
  ]);
  assert.deepEqual(lines({ tab: "segments", segments: overlap }), [
    "first,second,relation,t,s,point_x,point_y,overlap_end_x,overlap_end_y",
    "A,B,overlap,,,1,0,2,0",
    "",
  ]);
  assert.match(lines({ tab: "3d" })[0], /cell_z.*position_z/);
});

test("the CSV of a frame among items says who moved, and by whom", () => {
  const scene = EXAMPLES.find(({ caption }) => caption.startsWith("The wall starts left"));
  const [header, ...rows] = stepsAsCsv(scene)
    .csv.trim()
    .split("\r\n")
    .map((line) => line.split(","));
  const picked = ["who", "by", "event", "position_x"].map((name) => header.indexOf(name));
  assert.deepEqual(
    rows.map((row) => picked.map((at) => row[at])),
    [
      ["platform 1", "", "moved", "8.25"],
      ["the body", "platform 1", "pushed", "8.875"],
      ["crate 1", "the body", "pushed", "9.625"],
      ["the body", "", "grounded", "8.875"],
    ],
  );
});
