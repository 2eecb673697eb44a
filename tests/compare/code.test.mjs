// The user's code is taken as they have it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { builtIn, own, page, trial } from "./support.mjs";

const WALL = { from: [0.5, 0.5], to: [3.5, 0.5], tile_size: [1, 1], solids: [[2, 0]] };
const TEMPLATE = builtIn("amanatides-woo").source;
const [PARAMETERS, BODY] = ["(from, to, tile, isSolid)", "{ return isSolid(2, 0) && !isSolid(0, 2); }"];

test("a routine runs however it is declared, exported or typed", () => {
  for (const code of [
    `export function sweep${PARAMETERS} ${BODY}`,
    `export const cast = ${PARAMETERS} => ${BODY};`,
    `export default function ${PARAMETERS} ${BODY}`,
    `export default ${PARAMETERS} => ${BODY};`,
    `function cast${PARAMETERS} ${BODY}\nexport { cast as raycast };`,
    `module.exports = function ${PARAMETERS} ${BODY};`,
    `module.exports = { sweep${PARAMETERS} { return this.look(isSolid); }, look(isSolid) ${BODY} };`,
    `exports.cast = ${PARAMETERS} => ${BODY};`,
    `function cast${PARAMETERS} ${BODY}\nmodule.exports = { cast };`,
    `function sweep${PARAMETERS} { undeclared = 1; ${BODY} }`,
    `import type { Vec } from "./vec";\ninterface Hit { x: number }\nenum Axis { X, Y }\n` +
      `export function sweep(from: Vec, to: Vec, tile: Vec, isSolid: (x: number, y: number) => boolean): boolean ${BODY}`,
    "function sweep(from, to, tile, map) { return map[0][2] === 1 && map[2][0] === 0 && 2 < map[0].length; }",
    "function sweep(from, to) { return 0 < map.length && map[0][2] > 0; }",
    "const map = [[0, 0, 0]];\nconst WAYS = [[0, 2]];\nfunction sweep() { return map[WAYS[0][0]][WAYS[0][1]] === 1; }",
    `function walk(x0, y0, x1, y1, isSolid) ${BODY}\nconst sweep = (a, b) => walk(a.x, a.y, b.x, b.y, isSolid);`,
  ]) {
    const { kind, words } = trial(own(code), WALL);
    assert.equal(kind, "agrees", `${code}\n${words}`);
  }
});

test("the user's function runs and not the template, wherever it is and whatever it is called", () => {
  for (const name of ["sweep", "raycast"]) {
    const faulty = `function ${name}${PARAMETERS} { return null; }\n`;
    for (const code of [faulty + TEMPLATE, TEMPLATE + faulty]) {
      assert.equal(trial(own(code), WALL).kind, "tunnels");
      const { functions, chosen } = page.readCode(own(code));
      assert.equal(code.split("\n")[chosen.line - 1], faulty.trim());
      const other = functions.find((found) => found !== chosen);
      assert.equal(trial(own(code, { runs: other.key }), WALL).kind, "agrees");
    }
  }
  assert.equal(trial(own(`${TEMPLATE}function double(x) { return 2 * x; }`), WALL).kind, "agrees");
});

test("an error keeps its line in typed code, and an import says that it cannot be loaded", () => {
  const typed = "interface Vec {\n  x: number;\n}\nexport function sweep(from: Vec) {\n  return missing;\n}";
  assert.equal(trial(own(typed), WALL).words, "Throws at line 5: ReferenceError: missing is not defined.");
  assert.throws(() => trial(own('import { a } from "b";\nfunction sweep() { a(); }'), WALL), /imports "b"/);
  assert.throws(() => page.prepare(own("function sweep() {\n  a = ];\n}")), { line: 2, message: /^SyntaxError/ });
  assert.throws(() => page.prepare(own("const a = 1;")), /must define a function, such as sweep\(from, to/);
});

test("another language is recognised, and JavaScript never is", () => {
  const starters = { py: "python", cs: "csharp", lua: "lua", gd: "gdscript", hpp: "cpp", rs: "rust", js: undefined };
  for (const [extension, starter] of Object.entries(starters)) {
    const source = readFileSync(new URL(`../../www/learn/routines/sweep.${extension}`, import.meta.url), "utf8");
    assert.equal(page.readCode(own(source)).language?.starter, starter);
    if (starter) assert.throws(() => page.prepare(own(source)), /^Error: This looks like/);
  }
  for (const routine of page.ROUTINES) assert.equal(page.readCode(routine).language, undefined);
});

test("the verdict says which parts of an answer it rests on", () => {
  const parts = (result) => page.describeParts(trial(own(`function sweep() { return ${result}; }`), WALL));
  assert.equal(parts("true"), "Judged on whether it hits.");
  assert.equal(
    parts("{ hit: true, x: 2, y: 0.5, side: 0, distance: 1.5 }"),
    "Judged on whether it hits and its point. Not judged: distance and side.",
  );
});

test("a routine that divides by the tile size is told that it is no number", () => {
  const routine = own("function sweep(from, to, tile, isSolid) { return to.x / tile > 2; }");
  assert.match(JSON.stringify(trial(routine, WALL)), /the tile size is \{ x, y \}, not a number/);
});
