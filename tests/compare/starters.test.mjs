// Every starter holds the same simple routine, so the page's verdicts on that routine are what each must get.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { commandFor, LANGUAGES, skipWithout } from "../../scripts/lib/runtimes.mjs";
import { check, folder, report, written } from "./command-support.mjs";
import { findFailures, own, page } from "./support.mjs";

const EXTENSIONS = {
  javascript: "mjs",
  python: "py",
  csharp: "cs",
  gdscript: "gd",
  lua: "lua",
  cpp: "cpp",
  rust: "rs",
};
const SUBJECTS = { point: "grid", box: "box", segments: "segments" };

const starter = (language, query, flags = []) => check("--starter", language, "--query", query, flags).stdout;
const onThePage = new Map();

async function expectedCounts(query, single) {
  const source = /^function \w+\([^]*?^}/m.exec(starter("javascript", query))[0];
  const { findings } = await findFailures(own(source, { subject: SUBJECTS[query], single }));
  const faults = findings.filter(({ found }) => found.grade === "fault");
  return Object.fromEntries(faults.map(({ found, counts }) => [found.kind, page.total(counts)]));
}

for (const language of LANGUAGES) {
  test(`the ${language} starter reads every case and prints its answers`, { skip: skipWithout(language) }, async () => {
    const single = language === "gdscript";
    for (const query of Object.keys(SUBJECTS)) {
      const text = starter(language, query);
      assert.doesNotMatch(text, /only:|end only|QUERY|FLAGS|«/);
      const command = commandFor(language, [written(`check_${query}.${EXTENSIONS[language]}`, text)], folder);
      const { cases, faults } = report("--query", query, "--timeout", "60", single ? ["--f32"] : [], "--", command);

      const key = `${query} ${single}`;
      if (!onThePage.has(key)) onThePage.set(key, await expectedCounts(query, single));
      const counts = Object.fromEntries(faults.map(({ kind, count }) => [kind, count]));
      assert.deepEqual([cases, counts], [10_000, onThePage.get(key)], query);
    }
  });
}

/** Turns a starter's box routine into one that stays put if its middle ends in a platform, or in a slope that rises. */
const READING_SHAPES = {
  javascript: ["isSolid(x, y) ?", "isPlatform(x, y) || slopeAt(x, y)?.right > slopeAt(x, y)?.left ?"],
  python: [
    "if is_solid(*cell) else end",
    "if is_platform(*cell) or (slope_at(*cell) and slope_at(*cell)[1] > slope_at(*cell)[0]) else end",
  ],
  csharp: ["return isSolid(x, y) ?", "return isPlatform(x, y) || slopeAt(x, y)?.Right > slopeAt(x, y)?.Left ?"],
  gdscript: [
    "if is_solid(x, y) else",
    'if is_platform(x, y) or (slope_at(x, y) and slope_at(x, y)["right"] > slope_at(x, y)["left"]) else',
  ],
  lua: [
    "return is_solid(x, y) and",
    "return (is_platform(x, y) or slope_at(x, y) and slope_at(x, y).right > slope_at(x, y).left) and",
  ],
  cpp: [
    "return is_solid(x, y) ?",
    "(void)is_solid; return is_platform(x, y) || (slope_at(x, y) && slope_at(x, y)->right > slope_at(x, y)->left) ?",
  ],
  rust: [
    "(if is_solid(cell) {",
    "let _ = is_solid; (if _is_platform(cell) || _slope_at(cell).is_some_and(|[left, right]| right > left) {",
  ],
};

function answersOf(language, name, text, cases) {
  const [program, ...args] = commandFor(language, [written(`${name}.${EXTENSIONS[language]}`, text)], folder);
  const input = cases.map((given) => `${JSON.stringify(given)}\n`).join("");
  const lines = spawnSync(program, args, { cwd: folder, input, encoding: "utf8" }).stdout.split("\n");
  return lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

const numbersOf = (point) => Object.values(point).map((x) => x + 0);

for (const language of LANGUAGES) {
  const skip = skipWithout(language);
  test(`the ${language} starter reads platforms, slopes and voxels`, { skip }, () => {
    const slopes = [
      { cell: [2, 0], left: 0.5, right: 0 },
      { cell: [-3, 0], left: 0, right: 0.25 },
    ];
    const shaped = {
      from: [0, 9],
      tile_size: [1, 1],
      box: { min: [0, 0], max: [1, 1] },
      solids: [],
      platforms: [[1, 0]],
      slopes,
    };
    const text = starter(language, "box", ["--one-way", "--slopes"]).replace(...READING_SHAPES[language]);
    const moves = answersOf(
      language,
      "shapes",
      text,
      [1, 2, -3, 4].map((x) => ({ ...shaped, to: [x, 0] })),
    );
    assert.deepEqual(
      moves.map(({ position }) => numbersOf(position)[1]),
      [9, 0, 9, 0],
    );

    const cases = [3, 4].map((z) => ({
      from: [0, 0, 7],
      to: [1, 2, z],
      tile_size: [1, 1, 1],
      box: { min: [0, 0, 0], max: [1, 1, 1] },
      solids: [
        [5, 5, 5],
        [1, 2, 3],
      ],
    }));
    const [boxes, rays] = ["box", "point"].map((query) =>
      answersOf(language, `${query}_3d`, starter(language, query, ["--3d"]), cases),
    );
    assert.deepEqual(
      boxes.map(({ position }) => numbersOf(position)),
      [
        [0, 0, 7],
        [1, 2, 4],
      ],
    );
    assert.deepEqual([numbersOf(rays[0].cell), rays[1].hit], [[1, 2, 3], false]);
  });
}

/** How each language without types starts a function's body, and writes true and false. */
const UNTYPED = {
  javascript: ["  return %;", "true", "false"],
  python: ["    return %", "True", "False"],
  gdscript: ["\treturn %", "true", "false"],
  lua: ["  do return % end", "true", "false"],
};

for (const [language, [statement, ...flags]] of Object.entries(UNTYPED)) {
  test(`the ${language} starter takes true for a hit and false for a miss`, { skip: skipWithout(language) }, () => {
    const given = {
      from: [0, 0],
      to: [1, 1],
      tile_size: [1, 1],
      a0: [0, 0],
      a1: [1, 1],
      b0: [0, 1],
      b1: [1, 0],
      solids: [],
    };
    for (const query of ["point", "segments"]) {
      const returning = (flag) => starter(language, query).replace(/^.*Replace this.*$/m, statement.replace("%", flag));
      const answers = flags.flatMap((flag) => answersOf(language, "flag", returning(flag), [given]));
      assert.deepEqual(
        answers.map(({ hit, point }) => [hit, point ?? null]),
        [
          [true, null],
          [false, null],
        ],
      );
    }
  });
}
