/** A test case as an integration test for `cargo test`. */

import { capitalised } from "../../../common/numerals.js";
import type { Face, Intersection, MoveOptions } from "../../../js/core.js";
import { BLOCK_BOXES, type Box } from "../../../common/scene/blocks.js";
import type { Item } from "../../../common/scene/items.js";
import type { Shape } from "../../../common/scene/shape.js";
import { itemOptions } from "../../../common/scene/space.js";
import type { Wall } from "../../../common/scene/terrain.js";
import { hasTerrain } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { ItemMove } from "../../model/frame.js";
import type { MoveRun } from "../../model/move-run.js";
import type { SweepRun } from "../../model/sweep-run.js";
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

const float = (x: number): string => numeral(x).replace(/^-?\d+$/, "$&.0");
const list = (items: readonly unknown[]): string => `[${items.join(", ")}]`;
const floats = (point: Vec): string => list(point.map(float));
const face = ([sign, axis]: Face): string => `Face::${sign === "-" ? "Neg" : "Pos"}${axis.toUpperCase()}`;
const near = (actual: string, expected: Vec, tolerance: number): string =>
  `assert_near(${actual}, ${floats(expected)}, ${float(tolerance)});`;
const matching = (pattern: string): string[] => [
  `let ${pattern} = result else {`,
  '    panic!("unexpected {result:?}");',
  "};",
];

function shapeOf({ kind, points, one_way, layers }: Wall): string {
  const more = (one_way ? `.one_way(${face(one_way)})` : "") + (layers === undefined ? "" : `.layers(${layers})`);
  return `Shape::${kind}(${list(points.map(floats))})${more}`;
}

const boxOf = (corners: Box): string => `Shape::boxed(${corners.map(floats).join(", ")})`;

function worldLines({ tiles, offset, drawings }: GridCase): string[] {
  const [kinds, { size, first_cell, tile_size, outside, walls = [] }] = [kindsOf(tiles), tiles];
  const [type, blocks] = [hasTerrain(tiles) ? "Terrain" : "Grid", blocksOf(tiles)];
  return [
    `let ${drawings.length + kinds.length + blocks.length > 0 ? "mut " : ""}grid = ${type}::builder(${list(size)})`,
    `    .first_cell(${list(first_cell)})`,
    `    .tile_size(${floats(tile_size)})`,
    ...(offset.some(Boolean) ? [`    .offset(${floats(offset)})`] : []),
    `    .outside(Outside::${outside === "solid" ? "Solid" : "Empty"})`,
    ...kinds.map(({ kind, value }) => `    .tile(${value}, ${list(kind.shapes.map(shapeOf))})`),
    ...blocks.map(({ name, value }) => `    .tile(${value}, ${list(BLOCK_BOXES[name].map(boxOf))}) // ${name}`),
    ...(walls.length > 0 ? ["    .shapes([", ...walls.map((wall) => `        ${shapeOf(wall)},`), "    ])"] : []),
    "    .build()?;",
    ...kinds.flatMap(({ value, runs }) => [
      `for [x, y, count] in ${list(runs.map(list))} {`,
      `    (x..x + count).try_for_each(|x| grid.set_value([x, y], ${value}))?;`,
      "}",
    ]),
    ...blocks.flatMap(({ value, cells }) => [
      `for cell in ${list(cells.map(list))} {`,
      `    grid.set_value(cell, ${value})?;`,
      "}",
    ]),
    ...drawings.flatMap(({ corner, rows }) => [
      `draw(&mut grid, ${list(corner)}, &[`,
      ...rows.map((row) => `    "${row}",`),
      "])?;",
    ]),
  ];
}

/** A solid, or a surface of one, as any world's results name it. */
interface Named {
  cell: Vec | null;
  shape?: number | null;
  item?: number | null;
  face?: Face | null;
  edge?: Vec[] | null;
}

/** The fields of a Rust result that tell what was met, with their values. */
function fieldsOf(test: GridCase, { cell, shape, item, face: side, edge }: Named): [string, string][] {
  const part: [string, string] = cell ? ["cell", list(cell)] : ["shape", `Some(${shape})`];
  const solid: [string, string] = typeof item === "number" ? ["item", `Some(${variableOf(test, item)})`] : part;
  if (edge) return [solid, ["edge", `Some(${list(edge.map(floats))})`]];
  return side ? [solid, ["face", face(side)]] : [solid];
}

function sweepAssertions(test: GridCase, answer: SweepRun["result"]): string[] {
  if (answer.kind === "clear") return matching("Sweep::Clear { position, .. }");
  const fields = fieldsOf(test, answer);
  const names = fields.map(([name]) => name).join(", ");
  const exact = fields.map(([name, value]) => `assert_eq!(${name}, ${value});`);
  if (answer.kind === "inside") return [...matching(`Sweep::Inside { position, ${names}, .. }`), ...exact];
  return [
    ...matching(`Sweep::Hit { position, t, normal, ${names}, .. }`),
    ...exact,
    near("normal", answer.normal, 2e-12),
    near("[t]", [answer.t], 2e-12),
  ];
}

function moveAssertions(test: GridCase, { contacts, blocked, grounded, inside }: MoveRun["result"]): string[] {
  return [
    `assert_eq!(result.contacts.len(), ${contacts.length});`,
    ...contacts.flatMap((contact, index) =>
      [...fieldsOf(test, contact), ["surface", `Surface::${capitalised(contact.surface)}`]].map(
        ([name, value]) => `assert_eq!(result.contacts[${index}].${name}, ${value});`,
      ),
    ),
    `assert_eq!(result.blocked, ${list(blocked)});`,
    `assert!(${grounded ? "" : "!"}result.grounded);`,
    `assert!(${inside ? "" : "!"}result.inside);`,
  ];
}

function bodyOf(shape: Shape): string {
  if (shape.kind === "points") return `Body::Points(&${list(shape.points.map(floats))})`;
  // The fields have the same names in Rust.
  const fields = shape.kind === "box" ? shape.box : shape.kind === "ball" ? shape.ball : shape.capsule;
  const field = ([name, value]: [string, Vec | number]): string =>
    `${name}: ${typeof value === "number" ? float(value) : floats(value)}`;
  return `Body::${capitalised(shape.kind)} { ${Object.entries(fields).map(field).join(", ")} }`;
}

function optionsOf(options: MoveOptions): string {
  const { up = "none" } = options;
  const calls = (["skin", "step_height", "snap", "recover", "max_slope", "bounce", "nudge"] as const).map((name) =>
    options[name] === undefined ? "" : `.${name}(${float(options[name])})`,
  );
  return `MoveOptions::default().${up === "none" ? "top_down()" : `up(${face(up)})`}${calls.join("")}`;
}

function itemOf(item: Item, { body, options }: GridCase): string {
  if (item.kind === "coin") return "Item::trigger()";
  if (item.kind === "platform") return `Item::solid()${item.one_way ? `.one_way(${face(item.one_way)})` : ""}`;
  return `Item::actor().pushable()${body ? `.options(${optionsOf(itemOptions(item, options))})` : ""}`;
}

/** What the move in `result` does to the others, and what it crosses. */
function effectAssertions(test: GridCase, move: ItemMove): string[] {
  const equal = (actual: string, indices: readonly number[]): string =>
    `assert_eq!(${actual}, ${list(indices.map((who) => variableOf(test, who)))});`;
  const crossed = move.crossed.map(({ item }) => item);
  return [
    ...effectsOf(test, move).map((name) => equal(`result.${name}`, move[name])),
    equal("result.crossed.iter().filter_map(|each| each.what.item).collect::<Vec<_>>()", crossed),
  ];
}

/** The call whose result is `result`, and all that is asserted of it. */
function callLines(test: GridCase, filter: string): string[] {
  const { tiles, body, from, options, answer, frame, tolerance } = test;
  const own = frame?.moves.at(-1);
  const [to, name] = [floats(own?.to ?? test.to), tiles.items ? "space" : "grid"];
  const world = options.mask === undefined ? name : `${name}.filtered(${filter})`;
  const query = body ? `move_body(body, ${floats(from)}, ${to}, options)` : `sweep_point(${floats(from)}, ${to})`;
  return [
    `let result = ${hasPlayer(test) ? `space.move_item(player, ${to})` : `${world}.${query}`}?;`,
    ...("kind" in answer ? sweepAssertions(test, answer) : moveAssertions(test, answer)),
    near(body ? "result.position" : "position", answer.position, tolerance),
    ...(own ? effectAssertions(test, own) : []),
  ];
}

/** The space and the moves of its items, and then the lines of the `call`. */
function spaceLines(test: GridCase, filter: string, call: readonly string[]): string[] {
  const { tiles, from, frame, tolerance } = test;
  const items = tiles.items ?? [];
  const uses = [
    ...(frame?.moves.slice(0, -1) ?? []).flatMap((move) => [
      "",
      `let result = space.move_item(${variableOf(test, move.who)}, ${floats(move.to)})?;`,
      ...effectAssertions(test, move),
    ]),
    "",
    ...call,
    ...items.flatMap(({ kind }, index) =>
      frame && kind !== "coin"
        ? near(`space.position_of(${variableOf(test, index)})?`, frame.ends[index], tolerance)
        : [],
    ),
  ];
  const used = new Set(uses.join().match(/\w+/g));
  const binding = (name: string): string => (used.has(name) ? `let ${name} = ` : "");
  const player = `let player = space.add(body, ${floats(from)}, Item::actor().options(options).filter(${filter}))?;`;
  return [
    "let mut space = Space::new(grid);",
    ...items.map(
      (item, index) =>
        `${binding(variableOf(test, index))}space.add(${bodyOf(item.shape)}, ${floats(item.from)}, ${itemOf(item, test)})?;`,
    ),
    ...(hasPlayer(test) ? [player] : []),
    ...uses,
  ];
}

function gridLines(test: GridCase): string[] {
  const { tiles, body, options } = test;
  const filter = `Filter::default().mask(${options.mask}).drop(${options.drop})`;
  const call = callLines(test, filter);
  return [
    ...worldLines(test),
    "",
    ...(body ? [`let body = ${bodyOf(body.shape)};`, `let options = ${optionsOf(options)};`] : []),
    ...(tiles.items ? spaceLines(test, filter, call) : call),
  ];
}

function meetingAssertions(result: Intersection, tolerance: number): string[] {
  if (result.kind === "none") return matching(`Intersection::None { parallel: ${result.parallel}, .. }`);
  if (result.kind === "overlap") {
    return [
      ...matching("Intersection::Overlap { from, to, .. }"),
      near("from", result.from, 0),
      near("to", result.to, 0),
    ];
  }
  return [
    ...matching(`Intersection::Point { point, t, s, proper: ${result.proper}, .. }`),
    near("point", result.point, tolerance),
    near("[t, s]", [result.t, result.s], 2e-12),
  ];
}

function segmentLines({ segments, meetings, tolerance }: SegmentCase): string[] {
  return [
    ...segments.map(({ name, ends }) => `let (${name}0, ${name}1) = (${ends.map(floats).join(", ")});`),
    ...meetings.flatMap(({ names: [first, second], result }) => [
      "",
      `let result = intersect_segments(${first}0, ${first}1, ${second}0, ${second}1)?;`,
      ...meetingAssertions(result, tolerance),
    ]),
  ];
}

const DRAW = `
fn draw<const D: usize>(grid: &mut Grid<D>, corner: [i32; D], rows: &[&str]) -> Result<(), Error> {
    for (y, row) in rows.iter().enumerate() {
        for (x, _) in row.match_indices('#') {
            let mut cell = corner;
            cell[0] += x as i32;
            cell[1] += y as i32;
            grid.set_solid(cell, true)?;
        }
    }
    Ok(())
}`;

const DRAW_ON_TERRAIN = DRAW.replace("Grid<D>", "Terrain<D>").replace("set_solid(cell, true)", "set_value(cell, 1)");

const ASSERT_NEAR = `
#[track_caller]
fn assert_near<const N: usize>(actual: [f64; N], expected: [f64; N], tolerance: f64) {
    let near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(near, "expected {expected:?}, got {actual:?}");
}`;

/** What a test may have to import. */
const ITEMS =
  "Body Error Face Filter Grid Intersection Item MoveOptions Outside Space Surface Sweep Terrain intersect_segments";

export function rustTest(test: GridCase | SegmentCase): string {
  const lines = "segments" in test ? segmentLines(test) : gridLines(test);
  const code = lines.join("\n");
  const onTerrain = !("segments" in test) && hasTerrain(test.tiles);
  const needsError = !onTerrain || code.includes("draw(");
  const items = ITEMS.split(" ").filter((item) => (item === "Error" ? needsError : code.includes(item)));
  if (!("segments" in test || hasPlayer(test))) items.push("Queries");
  if (code.includes("Shape::")) items.push("terrain::Shape");
  return [
    "// Save as tests/scene.rs in a crate that depends on gridsweep, and run: cargo test",
    ...test.comments.map((comment) => `// ${comment}`),
    `use gridsweep::{${items.toSorted().join(", ")}};`,
    "",
    "#[test]",
    "#[rustfmt::skip]",
    `fn this_scene() -> Result<(), ${onTerrain ? "Box<dyn std::error::Error>" : "Error"}> {`,
    ...indented([...lines, "Ok(())"], "    "),
    "}",
    ...(code.includes("draw(") ? [onTerrain ? DRAW_ON_TERRAIN : DRAW] : []),
    ...(code.includes("assert_near(") ? [ASSERT_NEAR] : []),
    "",
  ].join("\n");
}
