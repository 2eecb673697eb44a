/** The level reader as the page and the command use it: fetched as a file, and open to questions. */

import * as wasm from "../wasm/levels/pkg/levels.js";
import { fileAt } from "./load.js";
import {
  checkedFile,
  type Layer,
  type LayerReading,
  type LevelObject,
  type LevelShape,
  type LevelTerrain,
  loadLevels,
  type Role,
} from "./read-level.js";
import type { Shape } from "./terrain-types.js";

export {
  type LayerReading,
  type LevelObject,
  type LevelShape,
  MAX_LEVEL_BYTES,
  type Role,
  ROLES,
} from "./read-level.js";
export { Archive } from "../wasm/levels/pkg/levels.js";

type Pair = [number, number];

/** Among the missing files, it stands for the project of a separate LDtk level, which does not name it. */
export const ANY_PROJECT = "*.ldtk";

export const isWall = (role: string): boolean => !["empty", "water", "ladder", "hazard", "sensor"].includes(role);

/** A rectangle of an image. A size of zero stands for all of it. */
export interface Cutout {
  /** The image's path, counted from the level. */
  image: string;
  corner: Pair;
  size: Pair;
}

/** One of the things that a layer holds. */
export interface LayerValue {
  /** How the file or its editor calls it. */
  label: string;
  count: number;
  /** What it goes by in other maps, whether or not its tileset is given. */
  keys: string[];
  /** The shapes that the file gives a tile, in tile units. */
  shapes: LevelShape[];
  picture: Cutout | null;
  /** A CSS colour that stands in for its picture. What is only background has none. */
  colour: string | null;
}

export interface LayerInfo extends Pick<Layer, "tile_size" | "offset"> {
  /** With the Tiled groups around it, such as "World / Walls". No other layer of its level has it. */
  name: string;
  hidden: boolean;
  /** Whether it holds objects and no cells. */
  has_objects: boolean;
  values: LayerValue[];
}

/** All that a file holds, before anything is chosen. */
export interface Summary {
  /** The format's name, for people. */
  format: string;
  /** False for CSV and text art, which have no layers either. */
  has_tile_size: boolean;
  /** A file that is not LDtk's has one, named "". */
  levels: { name: string; layers: LayerInfo[] }[];
  /** The paths of the tilesets, templates and projects that were not given. */
  missing: string[];
  /** The paths of LDtk's separate levels that were not given. */
  missing_levels: string[];
  /** The path of each image in use, and its index among the files if it was given. */
  images: [string, number | null][];
}

/** As the options of `read_terrain`. A role may also go by a value's key, and be shapes in tile units. */
export interface Choice {
  level?: string;
  layers?: readonly string[];
  roles: Record<string, Role | { shapes: readonly Shape[] }>;
}

/** The reader's verdict on a level. Where it has a question, the rest is the likeliest answer. */
export interface Reading {
  level: string;
  /** In the order of the level's layers, and of their values. */
  reasons: LayerReading[];
  /** About the values of `layer`, or without one about which layers collide. */
  question: { text: string; candidates: string[]; layer: string | null } | null;
  spawn: LevelObject | null;
}

export type Walls = Omit<LevelTerrain, "level" | "layers" | "reasons" | "masks" | "objects">;

/** A colour that fills a cell, or a picture with the canvas transform from its pixels to those around its place. */
export type Stamp = { colour: string } | { picture: Cutout; map: [number, number, number, number, number, number] };

/** One layer's art. Stamps are numbered from 1. */
export interface Coat extends Omit<Layer, "cells"> {
  opacity: number;
  /** The number of each cell's stamp, or 0. It is empty for a layer that has only sprites. */
  cells: Uint16Array;
  /** In threes: the number of a stamp, and its x and y in the layer's pixels. */
  sprites: number[];
}

export interface Scenery {
  stamps: Stamp[];
  /** From the bottom to the top. */
  coats: Coat[];
}

/** The files beside a level. `load` is only called for those that the level names. */
export interface Companions {
  /** The level's own path. */
  home: string;
  paths: string[];
  load: (index: number) => Uint8Array;
}

export const init_levels = (): Promise<void> =>
  loadLevels(fileAt(new URL("../wasm/levels/pkg/levels_bg.wasm", import.meta.url)));

/** A level that stays open while the user chooses from it. It blocks, so use it in a worker. */
export class OpenLevel {
  readonly #level: wasm.OpenLevel;
  readonly summary: Summary;

  /** Large files call `on_progress` now and then with the share of the cells that is decoded. */
  constructor(bytes: Uint8Array, { home, paths, load }: Companions, on_progress = (share: number): unknown => share) {
    this.#level = new wasm.OpenLevel(checkedFile(bytes), home, paths, load, on_progress);
    this.summary = this.#level.summary() as Summary;
  }

  weigh(choice: Choice): Reading {
    return this.#level.weigh(JSON.stringify(choice)) as Reading;
  }

  /** Throws if a role goes by a name that the file does not have. */
  checkRoles(choice: Choice): void {
    this.#level.check_roles(JSON.stringify(choice));
  }

  merge(choice: Choice): Walls {
    return this.#level.merge(JSON.stringify(choice)) as Walls;
  }

  /** A level's art from the `images` at hand. Without any, the layers that are taken get a colour for each value. */
  scenery(choice: Choice, images: readonly string[]): Scenery {
    return this.#level.scenery(JSON.stringify(choice), [...images]) as Scenery;
  }

  free(): void {
    this.#level.free();
  }
}

/** A MagicaVoxel scene with y up. `cells` has 1 for each solid voxel: x fastest, then y, then z. */
export const read_voxels = (bytes: Uint8Array): { size: number[]; cells: Uint8Array } =>
  wasm.read_voxels(checkedFile(bytes)) as { size: number[]; cells: Uint8Array };

/** A file's text, in any encoding that a level may have, and without a Markdown fence around it. */
export const read_text = (bytes: Uint8Array): string => wasm.read_text(checkedFile(bytes));

/** Throws for the text of another tool's scene or model, with the name of its format. */
export async function refuseForeign(text: string): Promise<void> {
  await init_levels();
  wasm.refuse_foreign(text.slice(0, 2 ** 16));
}
