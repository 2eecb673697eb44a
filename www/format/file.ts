/**
 * The scene file, which links and the browser's storage hold too. `docs/sharing.md` describes it.
 * Version 1 must open forever, so its names and limits are spelled out here and not taken from the scene's.
 */

import { checkScene } from "../model/check.js";
import type { BodySetup, Comparison, Scene, Segment, Shape, Vec, Voxels } from "../model/scene.js";
import type { Tiles } from "../model/tiles.js";
import { isWritable, makeWritable, readGrid, writeGrid } from "./grid.js";
import { Field, type Json, writeJson } from "./json.js";

const FORMAT = "gridsweep-scene";
const VERSION = 1;
const LONGEST_CAPTION = 10_000;
export const MOST_SCENE_BYTES = 32 * 2 ** 20;

/** How everything that this version writes begins. */
export const FILE_START = `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n`;

export const newerVersion = (version: number): Error =>
  new Error(`It comes from a newer gridsweep (format version ${version}). Reload or update this page.`);

const gridsOf = ({ tiles, voxels }: Scene): Tiles[] => (voxels ? [tiles, voxels.tiles] : [tiles]);

function writeBody({ shape, skin, step_height }: BodySetup): Json {
  const form: Json = "box" in shape ? { box: { min: shape.box.min, max: shape.box.max } } : { points: shape.points };
  return { ...form, skin, step_height };
}

export const canWriteNow = (scene: Scene): boolean => gridsOf(scene).every(isWritable);

/** Throws unless `canWriteNow`. */
export function writeSceneNow(scene: Scene): string {
  const { tab, step, caption, snap, fan, offset, from, to, voxels } = scene;
  const document = writeJson({
    format: FORMAT,
    version: VERSION,
    view: { tab, step, caption: caption.slice(0, LONGEST_CAPTION), snap, fan },
    world_2d: {
      from,
      to,
      up: scene.y_up ? "+y" : "-y",
      offset,
      body: writeBody(scene.body),
      grid: writeGrid(scene.tiles),
    },
    segments: { ends: scene.segments, selected: scene.pair },
    compare: { subject: scene.compared.subject, routines: scene.compared.routines },
    world_3d: voxels && {
      from: voxels.from,
      to: voxels.to,
      body: voxels.body && writeBody(voxels.body),
      grid: writeGrid(voxels.tiles),
    },
  });
  return `${document}\n`;
}

export async function writeScene(scene: Scene): Promise<string> {
  await Promise.all(gridsOf(scene).map(makeWritable));
  return writeSceneNow(scene);
}

const readPoint = (field: Field, dimension: number): Vec => field.items(dimension).map((x) => x.number());

function readBox(field: Field, dimension: number): Shape {
  const { min, max } = field.fields("min", "max");
  const box = { min: readPoint(min, dimension), max: readPoint(max, dimension) };
  if (box.min.some((x, axis) => x >= box.max[axis])) max.refuse('must be above "min" on each axis');
  return { box };
}

function readBody(field: Field, dimension: number): BodySetup {
  const form = field.has("points") ? "points" : "box";
  const fields = field.fields(form, "skin", "step_height");
  return {
    shape:
      form === "box"
        ? readBox(fields.box, dimension)
        : { points: fields.points.items(1, 4096).map((point) => readPoint(point, dimension)) },
    skin: fields.skin.number(0),
    step_height: fields.step_height.number(0),
  };
}

function readSegments(field: Field): Pick<Scene, "segments" | "pair"> {
  const { ends, selected } = field.fields("ends", "selected");
  const segments = ends.items(2, 26).map((segment): Segment => {
    const [start, end] = segment.items(2);
    return [readPoint(start, 2), readPoint(end, 2)];
  });
  const [first, second] = selected.items(2).map((index) => index.whole(0, segments.length - 1));
  if (first === second) selected.refuse("must name two different segments");
  return { segments, pair: [first, second] };
}

function readComparison(field: Field): Comparison {
  const { subject, routines } = field.fields("subject", "routines");
  return { subject: subject.oneOf(["grid", "segments"]), routines: routines.items(0, 64).map((id) => id.text(64)) };
}

async function readVoxels(field: Field): Promise<Voxels | null> {
  if (field.value === null) return null;
  const { from, to, body, grid } = field.fields("from", "to", "body", "grid");
  return {
    from: readPoint(from, 3),
    to: readPoint(to, 3),
    body: body.value === null ? null : readBody(body, 3),
    tiles: await readGrid(grid, 3),
  };
}

/** Throws an error that names the field at fault. The core accepts the scene that it returns. */
export async function readScene(text: string): Promise<Scene> {
  const root = Field.parse(text);
  root.at("format").oneOf([FORMAT]);
  const version = root.at("version").whole(1, 2 ** 31);
  if (version > VERSION) throw newerVersion(version);

  const fields = root.fields("format", "version", "view", "world_2d", "segments", "compare", "world_3d");
  const view = fields.view.fields("tab", "step", "caption", "snap", "fan");
  const world = fields.world_2d.fields("from", "to", "up", "offset", "body", "grid");
  const scene: Scene = {
    tab: view.tab.oneOf(["sweep", "segments", "body", "3d", "compare"]),
    step: view.step.value === null ? null : view.step.whole(0, 2 ** 31),
    caption: view.caption.text(LONGEST_CAPTION),
    snap: view.snap.oneOf(["off", "corners", "halves"]),
    fan: view.fan.oneOf([true, false]),
    y_up: world.up.oneOf(["-y", "+y"]) === "+y",
    offset: readPoint(world.offset, 2),
    from: readPoint(world.from, 2),
    to: readPoint(world.to, 2),
    body: readBody(world.body, 2),
    ...readSegments(fields.segments),
    compared: readComparison(fields.compare),
    tiles: await readGrid(world.grid, 2),
    voxels: await readVoxels(fields.world_3d),
  };
  checkScene(scene);
  return scene;
}
