/**
 * The fields of a scene file. A new one takes a line each in the schema, `sceneOf` and `fieldsOf`, and a line in
 * `migrate.ts` if older scenes need another value than its absence gives.
 *
 * One schema reads every version, so it may only grow: a new field is optional, and no released value is ever refused.
 */

import * as v from "valibot";
import { MOST_SEGMENTS, type Scene, SET_UP, type Voxels } from "../scene/scene.js";
import { withItems } from "../scene/tiles.js";
import { MOST_FRAMES } from "../scene/trail.js";
import { blocksSchema, readBlocks, writeBlocks } from "./blocks.js";
import { comparisonSchema, writeComparison } from "./comparison.js";
import { gridSchema, readGrid, writeGrid } from "./grid.js";
import type { Json } from "./json.js";
import { boolean, integer, list, number, object, oneOf, parse, point, refuse, text } from "./schema.js";
import { bodySchema, itemsSchema, readBody, readItem, writeBody, writeItem } from "./shapes.js";
import { NO_TERRAIN, readTerrain, terrainSchema, writeTerrain } from "./terrain.js";
import { readTrail, trailSchema, writeTrail } from "./trail.js";

export const LONGEST_CAPTION = 10_000;

// The choices are spelled out, because a stored name must not change with the page's.
export const sceneSchema = object({
  format: v.string(),
  version: v.number(),
  view: object({
    tab: oneOf(["sweep", "segments", "body", "3d", "compare"]),
    step: v.nullable(integer(SET_UP, 2 ** 31)),
    caption: text(LONGEST_CAPTION),
    snap: oneOf(["off", "corners", "halves"]),
    fan: boolean,
    grown: v.optional(boolean),
    replaying: v.optional(boolean),
    frame: v.optional(integer(0, MOST_FRAMES - 1)),
  }),
  world_2d: object({
    level: v.optional(text(LONGEST_CAPTION)),
    art: v.optional(text(64)),
    from: point(2),
    to: point(2),
    up: oneOf(["-y", "+y"]),
    offset: point(2),
    body: bodySchema(2),
    grid: gridSchema(2),
    terrain: v.optional(terrainSchema),
    items: v.optional(itemsSchema),
  }),
  segments: object({
    ends: list(list(point(2), 2), 2, MOST_SEGMENTS),
    letters: v.optional(text(MOST_SEGMENTS)),
    selected: list(v.unknown(), 2),
  }),
  compare: comparisonSchema,
  world_3d: v.nullable(
    object({
      from: point(3),
      to: point(3),
      body: v.nullable(bodySchema(3)),
      stowed_body: v.optional(bodySchema(3)),
      snap: v.optional(number(0)),
      grid: gridSchema(3),
      blocks: v.optional(blocksSchema),
    }),
  ),
  trail: v.optional(trailSchema),
});

export type SceneFile = v.InferOutput<typeof sceneSchema>;

function readSegments(stored: SceneFile["segments"]): Pick<Scene, "segments" | "letters" | "pair"> {
  const { ends, letters, selected } = stored;
  const count = ends.length;
  const [first, second] = parse(v.array(integer(0, count - 1)), selected, "segments.selected");
  if (first === second) refuse("segments.selected", "must name two different segments");
  if (letters !== undefined && (letters.length !== count || new Set(letters.match(/[A-Z]/g)).size !== count)) {
    refuse("segments.letters", `must be ${count} different letters from A to Z`);
  }
  return { segments: ends.map(([start, end]) => [start, end]), letters: letters ?? "", pair: [first, second] };
}

async function readVoxels(stored: NonNullable<SceneFile["world_3d"]>): Promise<Voxels> {
  const { from, to, body, stowed_body, snap, grid, blocks = [] } = stored;
  const tiles = readBlocks(blocks, await readGrid(grid, "world_3d.grid"));
  const optional = { ...(stowed_body && { stowed: readBody(stowed_body) }), ...(snap !== undefined && { snap }) };
  return { from, to, tiles, body: body && readBody(body), ...optional };
}

/** Unpacks the cells, and checks what depends on several fields. */
export async function sceneOf({ view, world_2d, segments, compare, world_3d, trail }: SceneFile): Promise<Scene> {
  const { level = "", art, from, to, up, offset, body, grid, terrain = NO_TERRAIN, items = [] } = world_2d;
  const tiles = withItems(await readGrid(grid, "world_2d.grid"), items.map(readItem));
  return {
    grown: false,
    replaying: false,
    frame: null,
    ...view,
    level,
    from,
    to,
    y_up: up === "+y",
    offset,
    body: readBody(body),
    ...readTerrain(terrain, art ? { ...tiles, art } : tiles),
    ...readSegments(segments),
    compared: compare,
    voxels: world_3d && (await readVoxels(world_3d)),
    trail: trail ? await readTrail(trail) : null,
  };
}

/** All of the file but its `format` and `version`. */
export function fieldsOf(scene: Scene): Record<string, Json | undefined> {
  const { tab, step, caption, snap, fan, offset, from, to, voxels } = scene;
  const optional = {
    grown: scene.grown || undefined,
    replaying: scene.replaying || undefined,
    frame: scene.frame ?? undefined,
  };
  return {
    view: { tab, step, caption: caption.slice(0, LONGEST_CAPTION), snap, fan, ...optional },
    world_2d: {
      level: scene.level.slice(0, LONGEST_CAPTION) || undefined,
      art: scene.tiles.art,
      from,
      to,
      up: scene.y_up ? "+y" : "-y",
      offset,
      body: writeBody(scene.body),
      grid: writeGrid(scene.tiles),
      terrain: writeTerrain(scene),
      items: scene.tiles.items?.map(writeItem),
    },
    segments: { ends: scene.segments, letters: scene.letters || undefined, selected: scene.pair },
    compare: writeComparison(scene.compared),
    world_3d: voxels && {
      from: voxels.from,
      to: voxels.to,
      body: voxels.body && writeBody(voxels.body),
      stowed_body: voxels.stowed && writeBody(voxels.stowed),
      snap: voxels.snap,
      grid: writeGrid(voxels.tiles),
      blocks: writeBlocks(voxels.tiles),
    },
    trail: scene.trail ? writeTrail(scene.trail) : undefined,
  };
}
