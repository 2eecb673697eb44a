/** Version 2 of the scene file, which the page writes. Each field that version 1 lacks may be left out. */

import { type BodySetup, type Scene, SET_UP, type Voxels } from "../model/scene.js";
import { untagged } from "../model/shape.js";
import { USUAL_RULES } from "../model/terrain.js";
import { readComparison, writeComparison } from "./comparison.js";
import { MOST_FRAMES } from "../model/trail.js";
import { writeGrid } from "./grid.js";
import type { Field, Json } from "./json.js";
import { LONGEST_CAPTION, readBody, readSegments, readView, readWorld2d, readWorld3d } from "./parts.js";
import { readTerrain, writeTerrain } from "./terrain.js";
import { readTrail, writeTrail } from "./trail.js";

const writeBody = ({ shape, skin, step_height }: BodySetup): Json => ({ ...untagged(shape), skin, step_height });

/** All of the file but its `format` and `version`. */
export function writeVersion2(scene: Scene): Record<string, Json | undefined> {
  const { tab, step, caption, snap, fan, offset, from, to, voxels } = scene;
  const replay = { replaying: scene.replaying || undefined, frame: scene.frame ?? undefined };
  return {
    view: { tab, step, caption: caption.slice(0, LONGEST_CAPTION), snap, fan, ...replay },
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
    },
    segments: { ends: scene.segments, letters: scene.letters || undefined, selected: scene.pair },
    compare: writeComparison(scene.compared),
    world_3d: voxels && {
      from: voxels.from,
      to: voxels.to,
      body: voxels.body && writeBody(voxels.body),
      stowed_body: voxels.stowed && writeBody(voxels.stowed),
      grid: writeGrid(voxels.tiles),
    },
    trail: scene.trail ? writeTrail(scene.trail) : undefined,
  };
}

function readLetteredSegments(field: Field): Pick<Scene, "segments" | "letters" | "pair"> {
  const { ends, selected } = field.without("letters").fields("ends", "selected");
  const read = readSegments(ends, selected);
  const count = read.segments.length;
  const letters = field.optional("letters", (given) => {
    const text = given.text(26);
    const isSound = /^[A-Z]*$/.test(text) && text.length === count && new Set(text).size === count;
    return isSound ? text : given.refuse(`must be ${count} different letters from A to Z`);
  });
  return { ...read, letters: letters ?? "" };
}

async function readVoxels(field: Field): Promise<Voxels> {
  const stowed = field.optional("stowed_body", (body) => readBody(body, 3));
  return { ...(await readWorld3d(field, "stowed_body")), ...(stowed && { stowed }) };
}

export async function readVersion2(root: Field): Promise<Scene> {
  const fields = root
    .without("trail")
    .fields("format", "version", "view", "world_2d", "segments", "compare", "world_3d");
  const plain = await readWorld2d(fields.world_2d, "level", "art", "terrain");
  const art = fields.world_2d.optional("art", (key) => key.text(64));
  const world = art ? { ...plain, tiles: { ...plain.tiles, art } } : plain;
  return {
    ...readView(fields.view.without("replaying", "frame"), SET_UP),
    replaying: fields.view.optional("replaying", (given) => given.oneOf([true, false])) ?? false,
    frame: fields.view.optional("frame", (index) => index.whole(0, MOST_FRAMES - 1)) ?? null,
    trail: (await root.optional("trail", readTrail)) ?? null,
    ...readLetteredSegments(fields.segments),
    compared: readComparison(fields.compare),
    level: fields.world_2d.optional("level", (name) => name.text(LONGEST_CAPTION)) ?? "",
    ...world,
    rules: USUAL_RULES,
    ...fields.world_2d.optional("terrain", (terrain) => readTerrain(terrain, world.tiles)),
    voxels: await fields.world_3d.orNull(readVoxels),
  };
}
