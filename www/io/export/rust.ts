/** A test case as an integration test for `cargo test`. */

import type { Face, Intersection, Move, Sweep } from "../../../js/core.js";
import type { BodySetup } from "../../../common/scene/scene.js";
import { hasTerrain } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";
import { bodyLine, face, floats, framingLines, list, matching, near, optionCalls } from "./rust-syntax.js";
import { terrainLines, terrainQueryLines } from "./rust-terrain.js";
import { type GridCase, indented, type SegmentCase } from "./test-case.js";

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

function bodyLines({ shape, skin, step_height, recover }: BodySetup, up: Face): string[] {
  return [
    bodyLine(shape),
    `let options = MoveOptions::default().up(${face(up)})${optionCalls({ skin, step_height, recover })};`,
  ];
}

function queryLines({ body, up, answer }: GridCase, path: string, position: (actual: string) => string): string[] {
  // On a grid, the answer has a cell and a face for each contact.
  if (!body) return [`let result = sweep_point(&grid, ${path})?;`, ...sweepAssertions(answer as Sweep, position)];
  return [
    ...bodyLines(body, up),
    `let result = move_body(&grid, body, ${path}, options)?;`,
    ...moveAssertions(answer as Move),
    position("result.position"),
  ];
}

function gridLines(test: GridCase): string[] {
  const { tiles, drawings, shifted, answer } = test;
  const onTerrain = hasTerrain(tiles);
  const end = (point: Vec): string => (shifted ? `to_grid(${floats(point)})` : floats(point));
  const path = `${end(test.from)}, ${end(test.to)}`;
  const position = (actual: string): string =>
    near(shifted ? `to_level(${actual})` : actual, answer.position, test.tolerance);
  return [
    ...(onTerrain
      ? terrainLines(test)
      : [
          `let ${drawings.length > 0 ? "mut " : ""}grid = Grid::builder(${list(tiles.size)})`,
          ...framingLines(tiles),
          "    .build()?;",
        ]),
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
    ...(onTerrain ? terrainQueryLines(test, path, position) : queryLines(test, path, position)),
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

const DRAW_ON_TERRAIN = DRAW.replace("<const D: usize>", "")
  .replace("Grid<D>", "Terrain")
  .replace("; D]", "; 2]")
  .replace("set_solid(cell, true)", "set_value(cell, 1)");

const ASSERT_NEAR = `
#[track_caller]
fn assert_near<const N: usize>(actual: [f64; N], expected: [f64; N], tolerance: f64) {
    let near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(near, "expected {expected:?}, got {actual:?}");
}`;

const TERRAIN_ITEMS = "Filter MoveOptions Shape Source Sweep";
const ITEMS = "Body Error Face Grid Intersection MoveOptions Outside Sweep intersect_segments move_body sweep_point";

export function rustTest(test: GridCase | SegmentCase): string {
  const lines = "segments" in test ? segmentLines(test) : gridLines(test);
  const code = lines.join("\n");
  const onTerrain = !("segments" in test) && hasTerrain(test.tiles);
  const isUsed = (item: string): boolean =>
    item === "Error" ? !onTerrain || code.includes("draw(") : code.includes(item);
  const uses = (module: string, items: string): string =>
    `use ${module}::{${items.split(" ").filter(isUsed).join(", ")}};`;
  return [
    "// Save as tests/scene.rs in a crate that depends on gridsweep, and run: cargo test",
    ...test.comments.map((comment) => `// ${comment}`),
    ...(onTerrain
      ? [uses("gridsweep", "Body Error Face Outside Terrain"), uses("gridsweep::terrain", TERRAIN_ITEMS)]
      : [uses("gridsweep", ITEMS)]),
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
