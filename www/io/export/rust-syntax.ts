/** Pieces of Rust that the exported tests share. */

import type { Face } from "../../../js/core.js";
import type { Shape } from "../../../common/scene/shape.js";
import type { Tiles } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";
import { numeral } from "./test-case.js";

export const float = (x: number): string => numeral(x).replace(/^-?\d+$/, "$&.0");
export const floats = (point: Vec): string => `[${point.map(float).join(", ")}]`;
export const list = (items: readonly unknown[]): string => `[${items.join(", ")}]`;
export const face = ([sign, axis]: Face): string => `Face::${sign === "-" ? "Neg" : "Pos"}${axis.toUpperCase()}`;
export const near = (actual: string, expected: Vec, tolerance: number): string =>
  `assert_near(${actual}, ${floats(expected)}, ${float(tolerance)});`;
export const matching = (pattern: string): string[] => [
  `let ${pattern} = result else {`,
  '    panic!("unexpected {result:?}");',
  "};",
];

/** A builder's call for each option that is set. */
export const optionCalls = (options: Record<string, number | null>): string =>
  Object.entries(options)
    .map(([name, value]) => (value === null ? "" : `.${name}(${float(value)})`))
    .join("");

export const bodyLine = (shape: Shape): string =>
  shape.kind === "box"
    ? `let body = Body::Box { min: ${floats(shape.box.min)}, max: ${floats(shape.box.max)} };`
    : `let body = Body::Points(&${list(shape.points.map(floats))});`;

/** The calls of a builder that place the tiles. */
export const framingLines = ({ first_cell, tile_size, outside }: Tiles): string[] => [
  `    .first_cell(${list(first_cell)})`,
  `    .tile_size(${floats(tile_size)})`,
  `    .outside(Outside::${outside === "solid" ? "Solid" : "Empty"})`,
];
