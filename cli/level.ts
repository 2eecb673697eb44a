/** `--level`: the walls of a level file, chosen as the page chooses them at first. */

import { readFile, stat } from "node:fs/promises";
import { init_levels, type LayerInfo, MAX_LEVEL_BYTES, OpenLevel, type Summary } from "../js/levels.js";
import { firstChoice, lacksTileSize, layerName, picksOf } from "../www/io/level/choice.js";
import { mergedOf } from "../www/io/level/merged.js";
import { silhouetteOf } from "../common/scene/cells.js";
import { messageOf } from "../common/errors.js";
import type { Tiles } from "../common/scene/tiles.js";

export interface LevelChoice {
  file: string;
  layers: string[];
  tileSize?: number;
}

const MOST_LISTED_LAYERS = 12;

/** With the name of its level too, in a project that has several. */
const fullName = (layer: LayerInfo): string => (layer.level ? `${layer.level} / ` : "") + layerName(layer);

const quoted = (layers: LayerInfo[]): string =>
  layers
    .slice(0, MOST_LISTED_LAYERS)
    .map((layer) => `"${fullName(layer)}"`)
    .join(", ") + (layers.length > MOST_LISTED_LAYERS ? " and more" : "");

function indexOfLayer({ layers }: Summary, name: string): number {
  const exact = layers.filter((layer) => fullName(layer) === name);
  const matches = exact.length > 0 ? exact : layers.filter((layer) => [layer.name, layerName(layer)].includes(name));
  if (matches.length === 1) return layers.indexOf(matches[0]);
  if (matches.length > 1) throw new Error(`Several layers are named "${name}". Choose from ${quoted(matches)}.`);
  throw new Error(`It has no layer "${name}". Its layers are ${quoted(layers)}.`);
}

async function read({ file, layers, tileSize }: LevelChoice): Promise<{ tiles: Tiles; notes: string[] }> {
  if ((await stat(file)).size > MAX_LEVEL_BYTES) throw new Error("It is larger than the limit of 64 MB.");
  await init_levels();
  const alone = { home: file, paths: [], load: () => new Uint8Array() };
  const opened = new OpenLevel(await readFile(file), alone, () => undefined);
  const level = opened.summary;
  if (level.layers.length === 0 && level.missing_levels.length > 0) {
    throw new Error(`It keeps its levels in separate files. Give one of those, such as ${level.missing_levels[0]}.`);
  }
  if (level.layers.every((layer) => layer.has_objects)) throw new Error("It has no layer of tiles.");
  if (tileSize && !lacksTileSize(level)) throw new Error("It has a tile size of its own, so leave out --tile-size.");
  const choice = firstChoice(level);
  if (layers.length > 0) choice.layers = layers.map((name) => indexOfLayer(level, name));
  if (tileSize) choice.tile_size = [tileSize, tileSize];
  const { tiles, solids, shaped, offset } = mergedOf(opened.merge(picksOf(level, choice)), level, choice);
  const chosen = choice.layers.map((index) => level.layers[index]);
  const others = level.layers.filter((layer) => !chosen.includes(layer) && !layer.has_objects);
  if (solids + shaped === 0) {
    const advice = others.length > 0 ? ` With --layer, choose from ${quoted(others)}.` : "";
    throw new Error(`There is no solid tile in ${quoted(chosen)}.${advice}`);
  }
  const notes = [
    layers.length === 0 &&
      others.length > 0 &&
      `Taking the walls from the layer ${quoted(chosen)}. With --layer, choose from ${quoted(others)}.`,
    ...chosen.map((layer) => layer.guess),
    shaped > 0 && "Tiles with a solid shape count as full.",
    tiles.walls && "Objects, and tiles off the grid, are left out.",
    !tileSize && lacksTileSize(level) && "The file has no tile size, so it is 1. --tile-size sets another.",
    offset.some(Boolean) && `The layer's offset, (${offset.join(", ")}), is taken off every coordinate.`,
  ];
  return { tiles: silhouetteOf(tiles), notes: notes.filter((note) => typeof note === "string") };
}

/** `notes` are the guesses that were made, in sentences. */
export function readLevel(choice: LevelChoice): ReturnType<typeof read> {
  return read(choice).catch((cause: unknown) => {
    const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    const reason = isMissing ? "There is no such file." : messageOf(cause);
    throw new Error(`Could not use the level ${choice.file}. ${reason}`, { cause });
  });
}
