/** A test case as a module for `node --test`. */

import { untagged } from "../../../common/scene/shape.js";
import { plainWall } from "../../../common/scene/terrain.js";
import { hasTerrain } from "../../../common/scene/tiles.js";
import { type GridCase, indented, kindsOf, numeral, type SegmentCase } from "./test-case.js";

function literal(value: unknown): string {
  if (typeof value === "number") return numeral(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${key}: ${literal(item)}`);
  return `{ ${entries.join(", ")} }`;
}

/** An assertion for each field: within the tolerance for what is rounded, and exact for the rest. */
function assertions(name: string, answer: object, tolerance: number): string[] {
  return Object.entries(answer).map(([key, value]) => {
    const actual = `${name}.${key}`;
    if (key === "t" || key === "s") return `assertNear([${actual}], [${literal(value)}], 2e-12);`;
    const rounded = ["position", "point", "from", "to"].includes(key);
    if (rounded) return `assertNear(${actual}, ${literal(value)}, ${tolerance});`;
    return `assert.${typeof value === "object" ? "deepEqual" : "equal"}(${actual}, ${literal(value)});`;
  });
}

function layoutOf({ tiles: { size, first_cell, tile_size, outside }, offset }: GridCase): string {
  return literal({ size, first_cell, tile_size, ...(offset.some(Boolean) && { offset }), outside });
}

function terrainLines(test: GridCase): string[] {
  const [kinds, { walls = [] }] = [kindsOf(test.tiles), test.tiles];
  return [
    "const grid = new Terrain({",
    `  ${layoutOf(test).slice(2, -2)},`,
    "  tiles: {",
    ...kinds.map(({ kind, value }) => `    ${value}: ${literal(kind.shapes.map(plainWall))},`),
    "  },",
    "  shapes: [",
    ...walls.map((wall) => `    ${literal(plainWall(wall))},`),
    "  ],",
    "});",
    ...kinds.map(({ value, runs }) => `fill(grid, ${value}, ${literal(runs)});`),
  ];
}

function gridLines(test: GridCase): string[] {
  const { tiles, drawings, body, from, to, options } = test;
  const rest = [from, to, ...(Object.keys(options).length > 0 ? [options] : [])].map(literal).join(", ");
  return [
    ...(hasTerrain(tiles) ? terrainLines(test) : [`const grid = new Grid(${layoutOf(test)});`]),
    ...drawings.flatMap(({ corner, rows }) => [
      `draw(grid, ${literal(corner)}, [`,
      ...rows.map((row) => `  "${row}",`),
      "]);",
    ]),
    "",
    ...(body
      ? [`const body = ${literal(untagged(body.shape))};`, `const result = move_body(grid, body, ${rest});`]
      : [`const result = sweep_point(grid, ${rest});`]),
    ...assertions("result", test.answer, test.tolerance),
  ];
}

function segmentLines({ segments, meetings, tolerance }: SegmentCase): string[] {
  return [
    ...segments.map(({ name, ends }) => `const ${name} = ${literal(ends)};`),
    ...meetings.flatMap(({ names: [first, second], result }) => [
      "",
      `const ${first}_${second} = intersect_segments(...${first}, ...${second});`,
      ...assertions(`${first}_${second}`, result, tolerance),
    ]),
  ];
}

const DRAW = `
function draw(grid, [left, top, ...z], rows) {
  rows.forEach((row, y) => {
    [...row].forEach((mark, x) => mark === "#" && grid.set_solid([left + x, top + y, ...z], true));
  });
}`;

const FILL = `
function fill(grid, value, runs) {
  for (const [x, y, count] of runs) for (let along = 0; along < count; along++) grid.set_value([x + along, y], value);
}`;

const ASSERT_NEAR = `
function assertNear(actual, expected, tolerance) {
  const near = expected.every((x, axis) => Math.abs(actual[axis] - x) <= tolerance);
  assert.ok(near, \`expected \${expected}, got \${actual}\`);
}`;

export function javascriptTest(test: GridCase | SegmentCase): string {
  const query = "segments" in test ? "intersect_segments" : test.body ? "move_body" : "sweep_point";
  const lines = "segments" in test ? segmentLines(test) : gridLines(test);
  const onTerrain = !("segments" in test) && hasTerrain(test.tiles);
  const calls = (name: string): boolean => lines.some((line) => line.startsWith(name));
  return [
    "// Save as scene.test.mjs in a project that has the gridsweep package, and run: node --test",
    ...test.comments.map((comment) => `// ${comment}`),
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    `import init, { ${"segments" in test ? "" : onTerrain ? "Terrain, " : "Grid, "}${query} } from "gridsweep";`,
    "",
    `test("${query} in this scene", async () => {`,
    ...indented(["await init();", ...lines], "  "),
    "});",
    ...(calls("draw") ? [onTerrain ? DRAW.replace("set_solid", "set_value").replace("true", "1") : DRAW] : []),
    ...(calls("fill") ? [FILL] : []),
    ...(calls("assertNear") ? [ASSERT_NEAR] : []),
    "",
  ].join("\n");
}
