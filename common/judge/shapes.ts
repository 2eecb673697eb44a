/** Platforms and slopes as a case lists them, and as a scene holds them. */

import { ONE_WAY, PALETTE } from "../scene/palette.js";
import { forEachShaped, ShapedCellsBuilder } from "../scene/shaped.js";
import { isOnSolidLayer, type TileKind, type Wall } from "../scene/terrain.js";
import { type Tiles, withShaped } from "../scene/tiles.js";
import type { Vec } from "../scene/vec.js";
import type { Feature, Heights, Shapes, Slope } from "./questions.js";

const hasCorner = ({ points }: Wall, x: number, y: number): boolean => points.some(([a, b]) => a === x && b === y);

const isPlatform = (shape: Wall): boolean =>
  shape.one_way === "-y" &&
  hasCorner(shape, 0, 0) &&
  hasCorner(shape, 1, 0) &&
  shape.points.flat().every((x) => x >= 0 && x <= 1);

function heightsOf(shape: Wall): Heights | undefined {
  const isFloor = shape.kind === "polygon" && !shape.one_way && hasCorner(shape, 0, 1) && hasCorner(shape, 1, 1);
  if (!isFloor || !shape.points.every(([x, y]) => (x === 0 || x === 1) && y >= 0 && y <= 1)) return undefined;
  const [left, right] = [0, 1].map((side) => 1 - Math.min(...shape.points.map(([x, y]) => (x === side ? y : 1))));
  return { left, right };
}

/** What a kind of tile is to a routine with these features, if that is a platform or a slope. */
export function shapeOf({ shapes }: TileKind, features: readonly Feature[]): "platform" | Heights | undefined {
  const [shape, ...others] = shapes.filter(isOnSolidLayer);
  if (!shape || others.length > 0) return undefined;
  if (isPlatform(shape)) return features.includes("one-way") ? "platform" : undefined;
  return features.includes("slopes") ? heightsOf(shape) : undefined;
}

/** The lists that such a routine is given. With bounds, only of the cells from `low` up to before `end`. */
export function shapesIn({ shaped }: Tiles, features: readonly Feature[], low?: Vec, end?: Vec): Shapes {
  const [platforms, slopes] = [[] as Vec[], [] as Slope[]];
  const shapes = shaped?.kinds.map((kind) => shapeOf(kind, features)) ?? [];
  function list(x: number, y: number, kind: number): void {
    const shape = shapes[kind];
    if (shape === "platform") platforms.push([x, y]);
    else if (shape) slopes.push({ cell: [x, y], ...shape });
  }
  if (shapes.some(Boolean)) forEachShaped(shaped, list, low, end);
  return { ...(features.includes("one-way") && { platforms }), ...(features.includes("slopes") && { slopes }) };
}

const PAINTED = new Map(PALETTE.map((kind) => [JSON.stringify(shapeOf(kind, ["slopes"])), kind]));

function slopeKind({ left, right }: Heights): TileKind {
  const tops = [right > 0 && [1, 1 - right], left > 0 && [0, 1 - left]].filter((corner) => corner !== false);
  const shapes = [{ kind: "polygon", points: [[0, 1], [1, 1], ...tops] } as const];
  return PAINTED.get(JSON.stringify({ left, right })) ?? { name: "Slope", shapes };
}

/** The tiles with these shapes in place of their own. The cells must lie within them. */
export function withShapes(tiles: Tiles, { platforms = [], slopes = [] }: Shapes): Tiles {
  const shaped = new ShapedCellsBuilder();
  for (const [x, y] of platforms) shaped.set(x, y, shaped.indexOf(ONE_WAY));
  for (const slope of slopes) shaped.set(slope.cell[0], slope.cell[1], shaped.indexOf(slopeKind(slope)));
  return withShaped(tiles, shaped.build());
}
