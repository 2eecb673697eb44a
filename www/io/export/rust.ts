/** A test case as an integration test for `cargo test`. */

import type { Face, Intersection, Move, Sweep } from "../../../js/core.js";
import type { BodySetup } from "../../model/scene.js";
import type { Vec } from "../../model/vec.js";
import { type GridCase, indented, numeral, type SegmentCase } from "./test-case.js";

const float = (x: number): string => numeral(x).replace(/^-?\d+$/, "$&.0");
const floats = (point: Vec): string => `[${point.map(float).join(", ")}]`;
const list = (items: readonly unknown[]): string => `[${items.join(", ")}]`;
const face = ([sign, axis]: Face): string => `Face::${sign === "-" ? "Neg" : "Pos"}${axis.toUpperCase()}`;
const near = (actual: string, expected: Vec, tolerance: number): string =>
  `assert_near(${actual}, ${floats(expected)}, ${float(tolerance)});`;
const matching = (pattern: string): string[] => [
  `let ${pattern} = result else {`,
  '    panic!("unexpected {result:?}");',
  "};",
];

function sweepAssertions(answer: Sweep, position: (actual: string) => string): string[] {
  if (answer.kind === "clear") return [...matching("Sweep::Clear { position, .. }"), position("position")];
  if (answer.kind === "inside") {
    return [
      ...matching("Sweep::Inside { position, cell, .. }"),
      `assert_eq!(cell, ${list(answer.cell)});`,
      position("position"),
    ];
  }
  return [
    ...matching("Sweep::Hit { position, t, cell, face, .. }"),
    `assert_eq!((cell, face), (${list(answer.cell)}, ${face(answer.face)}));`,
    near("[t]", [answer.t], 2e-12),
    position("position"),
  ];
}

function moveAssertions({ contacts, blocked, grounded, inside }: Move): string[] {
  return [
    "let contacts: Vec<_> = result.contacts.iter().map(|c| (c.cell, c.face)).collect();",
    `assert_eq!(contacts, ${list(contacts.map((contact) => `(${list(contact.cell)}, ${face(contact.face)})`))});`,
    `assert_eq!(result.blocked, ${list(blocked)});`,
    `assert!(${grounded ? "" : "!"}result.grounded);`,
    `assert!(${inside ? "" : "!"}result.inside);`,
  ];
}

function bodyLines({ shape, skin, step_height }: BodySetup, up: Face): string[] {
  const form =
    shape.kind === "box"
      ? `Box { min: ${floats(shape.box.min)}, max: ${floats(shape.box.max)} }`
      : `Points(&${list(shape.points.map(floats))})`;
  return [
    `let body = Body::${form};`,
    `let options = MoveOptions::default().up(${face(up)}).skin(${float(skin)}).step_height(${float(step_height)});`,
  ];
}

function gridLines(test: GridCase): string[] {
  const { tiles, drawings, shifted, body, answer } = test;
  const end = (point: Vec): string => (shifted ? `to_grid(${floats(point)})` : floats(point));
  const path = `${end(test.from)}, ${end(test.to)}`;
  const position = (actual: string): string =>
    near(shifted ? `to_level(${actual})` : actual, answer.position, test.tolerance);
  return [
    `let ${drawings.length > 0 ? "mut " : ""}grid = Grid::builder(${list(tiles.size)})`,
    `    .first_cell(${list(tiles.first_cell)})`,
    `    .tile_size(${floats(tiles.tile_size)})`,
    `    .outside(Outside::${tiles.outside === "solid" ? "Solid" : "Empty"})`,
    "    .build()?;",
    ...drawings.flatMap(({ corner, rows }) => [
      `draw(&mut grid, ${list(corner)}, &[`,
      ...rows.map((row) => `    "${row}",`),
      "])?;",
    ]),
    ...(shifted
      ? [
          "// The layer is shifted within the level, and these coordinates are the level's.",
          `let offset = ${floats(test.offset)};`,
          "let to_grid = |[x, y]: [f64; 2]| [x - offset[0], y - offset[1]];",
          "let to_level = |[x, y]: [f64; 2]| [x + offset[0], y + offset[1]];",
        ]
      : []),
    "",
    ...(body ? bodyLines(body, test.up) : []),
    ...("kind" in answer
      ? [`let result = sweep_point(&grid, ${path})?;`, ...sweepAssertions(answer, position)]
      : [
          `let result = move_body(&grid, body, ${path}, options)?;`,
          ...moveAssertions(answer),
          position("result.position"),
        ]),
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

const ASSERT_NEAR = `
#[track_caller]
fn assert_near<const N: usize>(actual: [f64; N], expected: [f64; N], tolerance: f64) {
    let near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(near, "expected {expected:?}, got {actual:?}");
}`;

const ITEMS = "Body Error Face Grid Intersection MoveOptions Outside Sweep intersect_segments move_body sweep_point";

export function rustTest(test: GridCase | SegmentCase): string {
  const lines = "segments" in test ? segmentLines(test) : gridLines(test);
  const code = lines.join("\n");
  return [
    "// Save as tests/scene.rs in a crate that depends on gridsweep, and run: cargo test",
    ...test.comments.map((comment) => `// ${comment}`),
    `use gridsweep::{${ITEMS.split(" ")
      .filter((item) => item === "Error" || code.includes(item))
      .join(", ")}};`,
    "",
    "#[test]",
    "#[rustfmt::skip]",
    "fn this_scene() -> Result<(), Error> {",
    ...indented([...lines, "Ok(())"], "    "),
    "}",
    ...(code.includes("draw(") ? [DRAW] : []),
    ...(code.includes("assert_near(") ? [ASSERT_NEAR] : []),
    "",
  ].join("\n");
}
