/** The level reader as the page uses it: fetched as a file, and with its guesses laid open. */

import * as wasm from "../wasm/levels/pkg/levels.js";
import { fileAt } from "./load.js";
import { checkedFile, type Layer, type LevelShape, type LevelTerrain, loadLevels } from "./read-level.js";
import type { Shape } from "./terrain/types.js";

export { type Layer, type Level, type LevelTerrain, MAX_LEVEL_BYTES, read_level, read_terrain } from "./read-level.js";

type Pair = [number, number];

/** What a value is made into. "drawn" is the shapes that the file gives it. */
export type Role = "empty" | "solid" | "drawn" | "one_way" | "water";

/** A rectangle of an image. A size of zero stands for all of it. */
export interface Cutout {
  /** The image's path, counted from the level. */
  image: string;
  corner: Pair;
  size: Pair;
}

/** One of the things that a layer holds. */
export interface LayerValue {
  code: number;
  /** How the file or its editor calls it. */
  label: string;
  count: number;
  /** The reader's guess. */
  role: Role;
  /** The tileset or layer that defines it, and its name there. Other maps have the same. */
  key: [string, string];
  /** The shapes that the file gives a tile, in tile units. */
  shapes: LevelShape[];
  picture: Cutout | null;
  /** A CSS colour that stands in for its picture. What is only background has none. */
  colour: string | null;
}

export interface LayerInfo extends Omit<Layer, "cells"> {
  /** With the Tiled groups around it, such as "World / Walls". */
  full_name: string;
  hidden: boolean;
  /** Whether it holds objects and no cells. */
  has_objects: boolean;
  /** By ascending code. */
  values: LayerValue[];
  /** How many cells hold values that were too many to list. */
  unlisted: number;
  /** What was guessed, in sentences, where the file is ambiguous. */
  guess: string | null;
  /** The tilesets and templates that it needs and that were not given. */
  missing: string[];
}

export interface Summary {
  /** The format's name, for people. */
  format: string;
  layers: LayerInfo[];
  /** Each with the indices of its layers, and of those that most likely hold its walls. */
  levels: { name: string; layers: number[]; offer: number[] }[];
  first_level: number;
  /** The paths of LDtk's separate levels that were not given. */
  missing_levels: string[];
  /** The path of each image in use, and its index among the files if it was given. */
  images: [string, number | null][];
}

/** A layer to make walls of, with the roles that overrule the guess, by code. */
export interface LayerPick {
  layer: number;
  roles: Record<number, Role | { shapes: readonly Shape[] }>;
  unlisted?: Role | { shapes: readonly Shape[] };
}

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
  constructor(bytes: Uint8Array, { home, paths, load }: Companions, on_progress: (share: number) => void) {
    this.#level = new wasm.OpenLevel(checkedFile(bytes), home, paths, load, on_progress);
    this.summary = this.#level.summary() as Summary;
  }

  merge(picks: readonly LayerPick[]): LevelTerrain {
    return this.#level.merge(JSON.stringify(picks)) as LevelTerrain;
  }

  /** A level's art from the `images` at hand. Without any, the `picked` layers get a colour for each value. */
  scenery(level: number, picked: readonly number[], images: readonly string[]): Scenery {
    return this.#level.scenery(level, Uint32Array.from(picked), [...images]) as Scenery;
  }
}

/** A MagicaVoxel scene with y up. `cells` has 1 for each solid voxel: x fastest, then y, then z. */
export const read_voxels = (bytes: Uint8Array): { size: number[]; cells: Uint8Array } =>
  wasm.read_voxels(checkedFile(bytes)) as { size: number[]; cells: Uint8Array };

/** A file's text, in any encoding that a level may have, and without a Markdown fence around it. */
export const read_text = (bytes: Uint8Array): string => wasm.read_text(checkedFile(bytes));
