/** The `terrain` of a scene file: the shaped tiles, the free walls, and the rules for moving among them. */

import { fillRun, packedBytes, tilesFromBytes } from "../model/cells.js";
import type { Scene } from "../model/scene.js";
import { type Run, runsOf, type ShapedCells, ShapedCellsBuilder } from "../model/shaped.js";
import {
  MOST_KINDS,
  MOST_WALLS,
  plainWall,
  SOLID_LAYER,
  type TerrainRules,
  type TileKind,
  USUAL_RULES,
  type Wall,
} from "../model/terrain.js";
import { hasTerrain, type Tiles, withShaped } from "../model/tiles.js";
import type { Field, Json } from "./json.js";
import { readPoint } from "./parts.js";

const MOST_VERTICES = 65_536;
const MOST_SHAPES_IN_A_TILE = 1024;
const LONGEST_NAME = 200;
const MOST_RUNS = 2 ** 24;
const ALL_LAYERS = 2 ** 32 - 1;

/** Finding the runs of a large level takes a while, and most edits leave them as they are. */
const writtenKinds = new WeakMap<ShapedCells, Json[]>();

function writeKinds(shaped: ShapedCells): Json[] {
  const write = ({ kind, runs }: { kind: TileKind; runs: Run[] }): Json => ({
    name: kind.name.slice(0, LONGEST_NAME),
    shapes: kind.shapes.map(plainWall),
    runs: runs.flat(),
  });
  const written = writtenKinds.get(shaped) ?? runsOf(shaped).map(write);
  writtenKinds.set(shaped, written);
  return written;
}

/** `undefined` for a scene that has none of it. */
export function writeTerrain({ tiles, rules }: Scene): Json | undefined {
  const isUsual = Object.entries(USUAL_RULES).every(([key, value]) =>
    Object.is(rules[key as keyof TerrainRules], value),
  );
  if (isUsual && !hasTerrain(tiles)) return undefined;
  return { ...rules, kinds: tiles.shaped ? writeKinds(tiles.shaped) : [], walls: tiles.walls?.map(plainWall) ?? [] };
}

function readWall(field: Field): Wall {
  const kind = field.has("line") ? "line" : "polygon";
  const outline = field.without("one_way", "layers").fields(kind)[kind];
  const one_way = field.optional("one_way", (face) => face.oneOf(["-x", "+x", "-y", "+y"]));
  const layers = field.optional("layers", (mask) => mask.whole(0, ALL_LAYERS));
  const points = outline.items(kind === "line" ? 2 : 3, MOST_VERTICES).map((point) => readPoint(point, 2));
  return { kind, points, ...(one_way && { one_way }), ...(layers !== undefined && { layers }) };
}

function readKinds(field: Field, tiles: Tiles): ShapedCells | undefined {
  const { first_cell, size } = tiles;
  const entries = field.items(0, MOST_KINDS).map((entry) => entry.fields("name", "shapes", "runs"));
  const kinds = entries.map(({ name, shapes }) => ({
    name: name.text(LONGEST_NAME),
    shapes: shapes.items(0, MOST_SHAPES_IN_A_TILE).map(readWall),
  }));
  const builder = new ShapedCellsBuilder(undefined, kinds);
  // Each cell may be named once, which also bounds the work.
  const taken = tilesFromBytes(size, packedBytes(tiles));
  entries.forEach(({ runs }, kind) => {
    const numbers = runs.items(0, 3 * MOST_RUNS);
    if (numbers.length % 3 !== 0) runs.refuse("must hold x, y and a count for each run");
    for (let at = 0; at < numbers.length; at += 3) {
      const [x, y] = [0, 1].map((axis) =>
        numbers[at + axis].whole(first_cell[axis], first_cell[axis] + size[axis] - 1),
      );
      const count = numbers[at + 2].whole(1, first_cell[0] + size[0] - x);
      const added = fillRun(taken, (y - first_cell[1]) * size[0] + x - first_cell[0], count);
      if (added < count) numbers[at].refuse("starts a run over tiles that are already full or shaped");
      for (let along = 0; along < count; along++) builder.set(x + along, y, kind);
    }
  });
  return builder.build();
}

/** The scene's tiles with their shapes and walls, and its rules. */
export function readTerrain(field: Field, tiles: Tiles): Pick<Scene, "tiles" | "rules"> {
  const fields = field.fields("mask", "drop", "max_slope", "snap", "top_down", "kinds", "walls");
  const walls = fields.walls.items(0, MOST_WALLS).map(readWall);
  return {
    tiles: { ...withShaped(tiles, readKinds(fields.kinds, tiles)), ...(walls.length > 0 && { walls }) },
    rules: {
      mask:
        fields.mask.whole(0, ALL_LAYERS) & SOLID_LAYER
          ? Number(fields.mask.value)
          : fields.mask.refuse("must be odd, so that full tiles are seen"),
      drop: fields.drop.oneOf([true, false]),
      max_slope: fields.max_slope.number(0, 90),
      snap: fields.snap.number(0),
      top_down: fields.top_down.oneOf([true, false]),
    },
  };
}
