/** The shapes that can be painted. Each is written here as it looks on a screen, with y down. */

import { lineWall, polygonWall, type Sensed, SENSED_LAYERS, type TileKind, type Wall } from "./terrain.js";
import { drawnTiles, type Tiles, withCells } from "./tiles.js";
import type { Vec } from "./vec.js";

const polygon = (name: string, ...corners: Vec[]): TileKind => ({ name, shapes: [polygonWall(...corners)] });

function mirrored({ shapes }: TileKind, axis: number, name: string): TileKind {
  const flip = (shape: Wall): Wall => ({
    ...shape,
    points: shape.points.map((point) => point.with(axis, 1 - point[axis])),
    ...(axis === 1 && shape.one_way === "-y" && { one_way: "+y" }),
  });
  return { name, shapes: shapes.map(flip) };
}

/** A slope that rises to the right, its mirror image, and both as ceilings. */
function everyWay(slope: TileKind): TileKind[] {
  const floors = [
    { ...slope, name: `${slope.name}, up to the right` },
    mirrored(slope, 0, `${slope.name}, up to the left`),
  ];
  const ceilings = floors.map((floor) =>
    mirrored(floor, 1, floor.name.replace("slope", "ceiling").replace(", up", ", down")),
  );
  return [...floors, ...ceilings];
}

const LOW_HALF = polygon("Bottom half", [0, 0.5], [1, 0.5], [1, 1], [0, 1]);
const LEFT_HALF = polygon("Left half", [0, 0], [0.5, 0], [0.5, 1], [0, 1]);

export const HALVES = [LOW_HALF, mirrored(LOW_HALF, 1, "Top half"), LEFT_HALF, mirrored(LEFT_HALF, 0, "Right half")];
export const SLOPES = everyWay(polygon("45° slope", [0, 1], [1, 0], [1, 1]));
export const LOW_SLOPES = everyWay(polygon("Thin half-rise slope", [0, 1], [1, 0.5], [1, 1]));
export const HIGH_SLOPES = everyWay(polygon("Thick half-rise slope", [0, 0.5], [1, 0], [1, 1], [0, 1]));
export const ONE_WAY: TileKind = { name: "One-way platform", shapes: [{ ...lineWall([0, 0], [1, 0]), one_way: "-y" }] };
const sensedTile = (name: string, sensed: Sensed): TileKind => ({
  name,
  shapes: [{ ...polygonWall([0, 0], [1, 0], [1, 1], [0, 1]), layers: SENSED_LAYERS[sensed] }],
});
export const WATER = sensedTile("Water", "water");
/** The full tiles that a level may have besides its walls. */
export const SENSED: Record<Sensed, TileKind> = {
  water: WATER,
  ladder: sensedTile("Ladder", "ladder"),
  hazard: sensedTile("Hazard", "hazard"),
  sensor: sensedTile("Sensor", "sensor"),
};

/** A full tile is no kind, and so is not among them. */
export const PALETTE: readonly TileKind[] = [ONE_WAY, WATER, ...HALVES, ...SLOPES, ...LOW_SLOPES, ...HIGH_SLOPES];

/** The kind that looks as `kind` does on a screen, in a world whose y may point up. */
export const upright = (kind: TileKind, yUp: boolean): TileKind => (yUp ? mirrored(kind, 1, kind.name) : kind);

const MARKS: Record<string, TileKind> = {
  "-": ONE_WAY,
  "~": WATER,
  _: HALVES[0],
  "/": SLOPES[0],
  "`": SLOPES[1],
  a: LOW_SLOPES[0],
  b: HIGH_SLOPES[0],
  c: HIGH_SLOPES[1],
  d: LOW_SLOPES[1],
};

/**
 * From rows that are apart by spaces. `#` is full, `_` a half, `-` one-way and `~` water. `/` and a backtick
 * are 45° slopes. `ab` rises by one tile over two, and `cd` falls.
 */
export function drawnTerrain(picture: string, walls?: readonly Wall[]): Tiles {
  const rows = picture.split(" ");
  const cellsOf = (mark: string): Vec[] =>
    rows.flatMap((row, y) => [...row].flatMap((held, x) => (held === mark ? [[x, y]] : [])));
  const used = Object.entries(MARKS).filter(([mark]) => picture.includes(mark));
  const tiles = used.reduce((painted, [mark, kind]) => withCells(painted, cellsOf(mark), kind), drawnTiles(rows));
  return { ...tiles, ...(walls && { walls }) };
}
