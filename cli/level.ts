/** `--level`: the walls of a level file, as the page and the package read them. */

import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { messageOf } from "../common/errors.js";
import { ALL_FEATURES, type Feature } from "../common/judge/questions.js";
import { shapeOf } from "../common/judge/shapes.js";
import { ShapedCellsBuilder } from "../common/scene/shaped.js";
import { isOnSolidLayer, taggedWall, type TileKind } from "../common/scene/terrain.js";
import { cellOf, type Tiles, tilesWhere, withShaped } from "../common/scene/tiles.js";
import {
  ANY_PROJECT,
  type Choice,
  init_levels,
  isWall,
  type LevelShape,
  MAX_LEVEL_BYTES,
  OpenLevel,
  type Reading,
  type Role,
  type Summary,
} from "../js/levels.js";

export interface LevelChoice {
  file: string;
  layers: string[];
  roles: Record<string, Role>;
  tileSize?: number;
}

const MOST_LISTED = 12;

const quoted = (names: readonly string[]): string =>
  names
    .slice(0, MOST_LISTED)
    .map((name) => `"${name}"`)
    .join(", ") + (names.length > MOST_LISTED ? " and more" : "");

async function bytesOf(path: string): Promise<Uint8Array> {
  if ((await stat(path)).size > MAX_LEVEL_BYTES)
    throw new Error(`${basename(path)} is larger than the limit of 64 MB.`);
  return readFile(path);
}

/** The files on disk that may be what `file` calls `path`. LDtk keeps a project just above its separate levels. */
async function pathsOnDisk(file: string, path: string): Promise<string[]> {
  const folder = resolve(dirname(file), path === ANY_PROJECT ? ".." : dirname(path));
  const isMeant = (name: string): boolean =>
    path === ANY_PROJECT ? name.endsWith(".ldtk") : name.toLowerCase() === basename(path).toLowerCase();
  const names = await readdir(folder).catch(() => []);
  return names.filter(isMeant).map((name) => resolve(folder, name));
}

/** Opens it again for as long as it names new files, since a template may name a tileset in turn. */
async function openWithItsFiles(file: string): Promise<OpenLevel> {
  const [bytes, files] = [await bytesOf(file), new Map<string, Uint8Array>()];
  for (;;) {
    const [paths, contents] = [[...files.keys()], [...files.values()]];
    const level = new OpenLevel(bytes, { home: resolve(file), paths, load: (index) => contents[index] });
    for (const lacked of [...level.summary.missing_levels, ...level.summary.missing]) {
      for (const path of await pathsOnDisk(file, lacked)) if (!files.has(path)) files.set(path, await bytesOf(path));
    }
    if (files.size === paths.length) return level;
    level.free();
  }
}

/** A layer's name may start with that of its level, as in "Cellar / Walls". */
function choiceOf({ levels }: Summary, { layers, roles }: LevelChoice): Choice {
  if (layers.length === 0) return { roles };
  for (const level of levels.flatMap(({ name }) => [name, name.split(" / ").at(-1)])) {
    const prefix = `${level} / `;
    if (!layers.some((name) => name.startsWith(prefix))) continue;
    return { level, layers: layers.map((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : name)), roles };
  }
  return { layers, roles };
}

function checkSettled({ question }: Reading): void {
  if (!question) return;
  const advice =
    question.layer === null
      ? "Name those that collide with --layer."
      : `Say so with --role "${question.layer}=solid" or "${question.layer}=empty", or with a --role for each.`;
  throw new Error(`${question.text} ${advice}`);
}

/** What a routine is given for a kind of shaped tile, and what the report must then say. */
function roleOf(kind: TileKind, features: readonly Feature[]): { role: "shape" | "full" | "empty"; omission?: string } {
  const [walls, shape] = [kind.shapes.filter(isOnSolidLayer), shapeOf(kind, ALL_FEATURES)];
  if (walls.length === 0) return { role: "empty" };
  if (typeof shape === "object" && shape.left === 1 && shape.right === 1) return { role: "full" };
  if (shapeOf(kind, features)) return { role: "shape" };
  if (shape === "platform")
    return { role: "empty", omission: "Its one-way platforms are left out (--one-way, for a box)." };
  if (shape) return { role: "full", omission: "Its slopes count as full tiles (--slopes, for a box)." };
  return walls.every(({ one_way }) => one_way)
    ? { role: "empty", omission: "One-way shapes other than a tile's top edge are left out." }
    : { role: "full", omission: "Tiles with other shapes than a straight floor count as full." };
}

interface Read {
  tiles: Tiles;
  /** What was taken and assumed, in sentences. */
  notes: string[];
  /** What of the level the cases lack. */
  omissions: string[];
}

const sentences = (all: unknown[]): string[] =>
  [...new Set(all)].filter((text): text is string => typeof text === "string" && text !== "");

async function read(given: LevelChoice, features: readonly Feature[]): Promise<Read> {
  await init_levels();
  const level = await openWithItsFiles(given.file);
  const { has_tile_size } = level.summary;
  const choice = choiceOf(level.summary, given);
  level.checkRoles(choice);
  const reading = level.weigh(choice);
  checkSettled(reading);

  const { size, first_cell, cells, tile_size, offset, missing, skipped, ...terrain } = level.merge(choice);
  const hasWall = (shapes: LevelShape[]): boolean => shapes.map(taggedWall).some(isOnSolidLayer);
  if (has_tile_size && tile_size.some((side) => side !== (given.tileSize ?? side))) {
    throw new Error(`Its tiles are ${tile_size.join(" × ")}, so leave out --tile-size.`);
  }
  const kinds = new Map(
    Object.entries(terrain.tiles).map(([value, shapes]) => {
      const kind = { name: value, shapes: shapes.map(taggedWall) };
      return [Number(value), { kind, ...roleOf(kind, features) }];
    }),
  );
  const roleAt = (value: number): string => kinds.get(value)?.role ?? (value === 0 ? "empty" : "full");
  const walled = reading.reasons.filter(({ values }) => values.some(({ role }) => isWall(role)));
  const [names, others] = [walled, reading.reasons.filter((layer) => !walled.includes(layer))].map((layers) =>
    quoted(layers.map(({ name }) => (reading.level ? `${reading.level} / ${name}` : name))),
  );
  const advice = others && ` With --layer, choose from ${others}.`;
  if (!size || !cells?.some((value) => roleAt(value) !== "empty"))
    throw new Error(`There is no solid tile${names && ` in ${names}`}.${advice}`);

  const notes = [
    given.layers.length === 0 && others && `Taking the walls from the layer ${names}.${advice}`,
    missing.length > 0 && `Could not find ${quoted(missing)}, so those tiles count as full.`,
    ...walled.map(({ assumed }) => assumed),
    ...skipped,
    !given.tileSize && !has_tile_size && "The file has no tile size, so it is 1. --tile-size sets another.",
    offset.some(Boolean) && `The layer's offset, (${offset.join(", ")}), is taken off every coordinate.`,
  ];
  const full = tilesWhere(size, (index) => roleAt(cells[index]) === "full", first_cell);
  const [shaped, omissions] = [new ShapedCellsBuilder(), new Set<string | undefined>()];
  cells.forEach((value, index) => {
    const held = kinds.get(value);
    omissions.add(held?.omission);
    if (held?.role !== "shape") return;
    const [x, y] = cellOf(full, index);
    shaped.set(x, y, shaped.indexOf(held.kind));
  });
  return {
    tiles: {
      ...withShaped(full, shaped.build()),
      tile_size: given.tileSize ? [given.tileSize, given.tileSize] : tile_size,
    },
    notes: sentences(notes),
    omissions: sentences([...omissions, hasWall(terrain.shapes) && "Objects, and tiles off the grid, are left out."]),
  };
}

export function readLevel(choice: LevelChoice, features: readonly Feature[]): Promise<Read> {
  return read(choice, features).catch((cause: unknown) => {
    const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    const reason = isMissing ? "There is no such file." : messageOf(cause);
    throw new Error(`Could not use the level ${choice.file}. ${reason}`, { cause });
  });
}
