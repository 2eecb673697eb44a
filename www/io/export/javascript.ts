/** A test case as a module for `node --test`. */

import { shapesOfBlock } from "../../../common/scene/blocks.js";
import { untagged } from "../../../common/scene/shape.js";
import { itemOptions } from "../../../common/scene/space.js";
import { plainWall } from "../../../common/scene/terrain.js";
import { hasTerrain } from "../../../common/scene/tiles.js";
import type { ItemMove } from "../../model/frame.js";
import {
  blocksOf,
  effectsOf,
  type GridCase,
  hasPlayer,
  indented,
  kindsOf,
  numeral,
  type SegmentCase,
  variableOf,
} from "./test-case.js";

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
  const [kinds, blocks, { walls = [] }] = [kindsOf(test.tiles), blocksOf(test.tiles), test.tiles];
  return [
    "const grid = new Terrain({",
    `  ${layoutOf(test).slice(2, -2)},`,
    "  tiles: {",
    ...kinds.map(({ kind, value }) => `    ${value}: ${literal(kind.shapes.map(plainWall))},`),
    ...blocks.map(({ name, value }) => `    ${value}: ${literal(shapesOfBlock(name))}, // ${name}`),
    "  },",
    ...(walls.length > 0 ? ["  shapes: [", ...walls.map((wall) => `    ${literal(plainWall(wall))},`), "  ],"] : []),
    "});",
    ...kinds.map(({ value, runs }) => `fill(grid, ${value}, ${literal(runs)});`),
    ...blocks.map(({ value, cells }) => `for (const cell of ${literal(cells)}) grid.set_value(cell, ${value});`),
  ];
}

/** What a move does to the others, and what it crosses. */
function effectAssertions(test: GridCase, name: string, move: ItemMove): string[] {
  const names = (indices: readonly number[]): string => `[${indices.map((who) => variableOf(test, who)).join(", ")}]`;

  return [
    ...effectsOf(test, move).map((list) => `assert.deepEqual(${name}.${list}, ${names(move[list])});`),
    `assert.deepEqual(${name}.crossed.map(({ item }) => item), ${names(move.crossed.map(({ item }) => item))});`,
  ];
}

/** The space, the moves of its items, and the call whose result is `result`. */
function spaceLines(test: GridCase): string[] {
  const { tiles, body, from, to, options, frame, answer, tolerance } = test;
  const [items, moves] = [tiles.items ?? [], frame?.moves ?? []];
  const own = moves.at(-1);
  const add = (index: number, ...inputs: unknown[]): string =>
    `const ${variableOf(test, index)} = space.add(${inputs.map(literal).join(", ")});`;
  const path = [from, own?.to ?? to, options].map(literal).join(", ");
  const query = body ? `move_body(space, ${literal(untagged(body.shape))}, ${path})` : `sweep_point(space, ${path})`;
  return [
    "const space = new Space(grid);",
    ...items.map((item, index) => add(index, untagged(item.shape), item.from, itemOptions(item, options))),
    ...(body && hasPlayer(test) ? [add(items.length, untagged(body.shape), from, options)] : []),
    ...moves.slice(0, -1).flatMap((move) => {
      const name = variableOf(test, move.who);
      return [
        "",
        `const ${name}_move = space.move(${name}, ${literal(move.to)});`,
        ...effectAssertions(test, `${name}_move`, move),
      ];
    }),
    "",
    `const result = ${hasPlayer(test) ? `space.move(player, ${literal(own?.to)})` : query};`,
    ...assertions("result", answer, tolerance).map((line) =>
      line.replace(/(item[:,] )(\d+)/g, (_, key: string, index: string) => key + variableOf(test, Number(index))),
    ),
    ...(own ? effectAssertions(test, "result", own) : []),
    ...items.flatMap(({ kind }, index) =>
      frame && kind !== "coin"
        ? `assertNear(space.position_of(${variableOf(test, index)}), ${literal(frame.ends[index])}, ${tolerance});`
        : [],
    ),
  ];
}

function callLines({ body, from, to, options, answer, tolerance }: GridCase): string[] {
  const rest = [from, to, ...(Object.keys(options).length > 0 ? [options] : [])].map(literal).join(", ");
  return [
    ...(body
      ? [`const body = ${literal(untagged(body.shape))};`, `const result = move_body(grid, body, ${rest});`]
      : [`const result = sweep_point(grid, ${rest});`]),
    ...assertions("result", answer, tolerance),
  ];
}

function gridLines(test: GridCase): string[] {
  const { tiles, drawings } = test;
  return [
    ...(hasTerrain(tiles) ? terrainLines(test) : [`const grid = new Grid(${layoutOf(test)});`]),
    ...drawings.flatMap(({ corner, rows }) => [
      `draw(grid, ${literal(corner)}, [`,
      ...rows.map((row) => `  "${row}",`),
      "]);",
    ]),
    "",
    ...(tiles.items ? spaceLines(test) : callLines(test)),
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

function queryName(test: GridCase | SegmentCase): string {
  if ("segments" in test) return "intersect_segments";
  return hasPlayer(test) ? "space.move" : test.body ? "move_body" : "sweep_point";
}

export function javascriptTest(test: GridCase | SegmentCase): string {
  const query = queryName(test);
  const lines = "segments" in test ? segmentLines(test) : gridLines(test);
  const onTerrain = !("segments" in test) && hasTerrain(test.tiles);
  const classes = ["Grid", "Space", "Terrain"].filter((name) => lines.some((line) => line.includes(`new ${name}(`)));
  const imports = query === "space.move" ? classes : [...classes, query];
  const calls = (name: string): boolean => lines.some((line) => line.startsWith(name));
  return [
    "// Save as scene.test.mjs in a project that has the gridsweep package, and run: node --test",
    ...test.comments.map((comment) => `// ${comment}`),
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    `import init, { ${imports.join(", ")} } from "gridsweep";`,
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
