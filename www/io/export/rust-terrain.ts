/** The parts of an exported Rust test that differ on terrain. */

import type { TerrainContact, TerrainMove, TerrainPart, TerrainSweep } from "../../../js/core.js";
import { bodyOptions } from "../../../common/scene/scene.js";
import type { Wall } from "../../../common/scene/terrain.js";
import { bodyLine, face, floats, framingLines, list, matching, near, optionCalls } from "./rust-syntax.js";
import { type GridCase, kindsOf } from "./test-case.js";

function shapeOf({ kind, points, one_way, layers }: Wall): string {
  const more = (one_way ? `.one_way(${face(one_way)})` : "") + (layers === undefined ? "" : `.layers(${layers})`);
  return `Shape::${kind}(${list(points.map(floats))})${more}`;
}

const sourceOf = ({ cell, value, shape }: TerrainPart): string =>
  cell ? `Source::Tile { cell: ${list(cell)}, value: ${value} }` : `Source::Shape(${shape})`;

const surfaceOf = (contact: TerrainContact): string => `(${sourceOf(contact)}, ${list(contact.edge.map(floats))})`;

/** Builds `grid`, all but its full tiles. */
export function terrainLines({ tiles, drawings }: GridCase): string[] {
  const kinds = kindsOf(tiles);
  return [
    `let ${drawings.length + kinds.length > 0 ? "mut " : ""}grid = Terrain::builder(${list(tiles.size)})`,
    ...framingLines(tiles),
    ...kinds.map(({ kind, value }) => `    .tile(${value}, ${list(kind.shapes.map(shapeOf))})`),
    ...(tiles.walls?.length
      ? ["    .shapes([", ...tiles.walls.map((wall) => `        ${shapeOf(wall)},`), "    ])"]
      : []),
    "    .build()?;",
    ...kinds.flatMap(({ value, runs }) => [
      `for [x, y, count] in ${list(runs.map(list))} {`,
      `    (x..x + count).try_for_each(|x| grid.set_value([x, y], ${value}))?;`,
      "}",
    ]),
  ];
}

function sweepAssertions(answer: TerrainSweep): string[] {
  switch (answer.kind) {
    case "clear":
      return matching("Sweep::Clear { position, .. }");
    case "inside":
      return [...matching("Sweep::Inside { position, source, .. }"), `assert_eq!(source, ${sourceOf(answer)});`];
    case "hit":
      return [
        ...matching("Sweep::Hit { position, t, contact, .. }"),
        `assert_eq!((contact.source, contact.edge), ${surfaceOf(answer)});`,
        near("contact.normal", answer.normal, 2e-12),
        near("[t]", [answer.t], 2e-12),
      ];
  }
}

export function terrainQueryLines(
  { body, up, rules, answer }: GridCase,
  path: string,
  position: (actual: string) => string,
): string[] {
  const filter = `let filter = Filter::default().mask(${rules.mask}).drop(${rules.drop});`;
  if (!body)
    return [
      filter,
      `let result = grid.sweep_point(${path}, filter)?;`,
      ...sweepAssertions(answer as TerrainSweep),
      position("position"),
    ];
  const { contacts, blocked, grounded, inside } = answer as TerrainMove;
  return [
    filter,
    bodyLine(body.shape),
    `let options = MoveOptions::default().${rules.top_down ? "top_down()" : `up(${face(up)})`}.filter(filter)`,
    `    ${optionCalls({ ...bodyOptions(body), max_slope: rules.max_slope, snap: rules.snap })};`,
    `let result = grid.move_body(body, ${path}, options)?;`,
    "let contacts: Vec<_> = result.contacts.iter().map(|c| (c.source, c.edge)).collect();",
    `assert_eq!(contacts, ${list(contacts.map(surfaceOf))});`,
    `assert_eq!((result.blocked, result.grounded, result.inside), (${list(blocked)}, ${grounded}, ${inside}));`,
    position("result.position"),
  ];
}
