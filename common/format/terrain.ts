/** The `terrain` of a scene file: the shaped tiles, the free walls, and the rules for moving among them. */

import * as v from "valibot";
import { cached } from "../cache.js";
import { fillRun, packedBytes, tilesFromBytes } from "../scene/cells.js";
import type { Scene } from "../scene/scene.js";
import { runsOf, type ShapedCells, ShapedCellsBuilder } from "../scene/shaped.js";
import { MOST_KINDS, MOST_WALLS, plainWall, SOLID_LAYER, taggedWall, type TerrainRules } from "../scene/terrain.js";
import { hasTerrain, type Tiles, withShaped } from "../scene/tiles.js";
import type { Json } from "./json.js";
import { boolean, hasKey, integer, list, number, object, oneOf, point, refuse, text } from "./schema.js";

const MOST_VERTICES = 65_536;
const MOST_SHAPES_IN_A_TILE = 1024;
const LONGEST_NAME = 200;
const MOST_RUNS = 2 ** 24;
const ALL_LAYERS = 2 ** 32 - 1;

const wallOptions = {
  one_way: v.optional(oneOf(["-x", "+x", "-y", "+y"])),
  layers: v.optional(integer(0, ALL_LAYERS)),
};
const lineSchema = object({ line: list(point(2), 2, MOST_VERTICES), ...wallOptions });
const polygonSchema = object({ polygon: list(point(2), 3, MOST_VERTICES), ...wallOptions });
const wallSchema = v.lazy((wall) => (hasKey(wall, "line") ? lineSchema : polygonSchema));

const kindSchema = object({
  name: text(LONGEST_NAME),
  shapes: list(wallSchema, 0, MOST_SHAPES_IN_A_TILE),
  runs: v.pipe(
    list(number(), 0, 3 * MOST_RUNS),
    v.check((runs) => runs.length % 3 === 0, "must hold x, y and a count for each run"),
  ),
});

export const terrainSchema = object({
  mask: v.pipe(
    integer(0, ALL_LAYERS),
    v.check((mask) => (mask & SOLID_LAYER) !== 0, "must be odd, so that full tiles are seen"),
  ),
  drop: boolean,
  max_slope: number(0, 90),
  snap: v.nullable(number(0)),
  top_down: boolean,
  kinds: list(kindSchema, 0, MOST_KINDS),
  walls: list(wallSchema, 0, MOST_WALLS),
});

type StoredTerrain = v.InferOutput<typeof terrainSchema>;

/** What a file without `terrain` means. Unlike the rules of a new scene, this must never change. */
const UNSTATED_RULES: TerrainRules = { mask: SOLID_LAYER, drop: false, max_slope: 50, snap: null, top_down: false };
export const NO_TERRAIN: StoredTerrain = { ...UNSTATED_RULES, kinds: [], walls: [] };

/** Finding the runs of a large level takes a while, and most edits leave them as they are. */
const writeKinds = cached((shaped: ShapedCells): Json[] =>
  runsOf(shaped).map(({ kind, runs }) => ({
    name: kind.name.slice(0, LONGEST_NAME),
    shapes: kind.shapes.map(plainWall),
    runs: runs.flat(),
  })),
);

/** `undefined` for a scene that has none of it. */
export function writeTerrain({ tiles, rules }: Scene): Json | undefined {
  const isUnstated = Object.entries(UNSTATED_RULES).every(([key, value]) =>
    Object.is(rules[key as keyof TerrainRules], value),
  );
  if (isUnstated && !hasTerrain(tiles)) return undefined;
  return { ...rules, kinds: tiles.shaped ? writeKinds(tiles.shaped) : [], walls: tiles.walls?.map(plainWall) ?? [] };
}

function readKinds(stored: StoredTerrain["kinds"], tiles: Tiles): ShapedCells | undefined {
  if (stored.length === 0) return undefined;
  const [left, top] = tiles.first_cell;
  const [width, height] = tiles.size;
  const kinds = stored.map(({ name, shapes }) => ({ name, shapes: shapes.map(taggedWall) }));
  const builder = new ShapedCellsBuilder(undefined, kinds);
  // Each cell may be named once, which also bounds the work.
  const taken = tilesFromBytes(tiles.size, packedBytes(tiles));
  for (const [kind, { runs }] of stored.entries()) {
    const pathOf = (at: number): string => `world_2d.terrain.kinds[${kind}].runs[${at}]`;
    const integerAt = (at: number, min: number, max: number): number => {
      if (Number.isInteger(runs[at]) && runs[at] >= min && runs[at] <= max) return runs[at];
      refuse(pathOf(at), `must be a whole number from ${min} to ${max}`);
    };
    for (let at = 0; at < runs.length; at += 3) {
      const x = integerAt(at, left, left + width - 1);
      const y = integerAt(at + 1, top, top + height - 1);
      const count = integerAt(at + 2, 1, left + width - x);
      const added = fillRun(taken, (y - top) * width + x - left, count);
      if (added < count) refuse(pathOf(at), "starts a run over tiles that are already full or shaped");
      for (let along = 0; along < count; along++) builder.set(x + along, y, kind);
    }
  }
  return builder.build();
}

/** The scene's tiles with their shapes and walls, and its rules. */
export function readTerrain({ kinds, walls, ...rules }: StoredTerrain, tiles: Tiles): Pick<Scene, "tiles" | "rules"> {
  const shaped = withShaped(tiles, readKinds(kinds, tiles));
  return { tiles: walls.length > 0 ? { ...shaped, walls: walls.map(taggedWall) } : shaped, rules };
}
