/** What the user picks from a level file, and the first guess at it. */

import type { InspectedLayer } from "../../../js/levels.js";
import type { Vec } from "../../model/vec.js";

/** A layer without its cells, which stay in the worker. */
export type LayerInfo = Omit<InspectedLayer, "cells">;

export interface Summary {
  format: string;
  layers: LayerInfo[];
}

/** Stands for all the values of a layer that were too many to list. */
export const UNLISTED = -1;

export interface Choice {
  /** Indices into the file's layers, all of one level. */
  layers: readonly number[];
  /** By layer and then by code: where the user overrules the reader's guess. */
  solid: ReadonlyMap<number, ReadonlyMap<number, boolean>>;
  /** For formats that have none. */
  tile_size: Vec | null;
}

export interface LevelEntry {
  /** Empty where a file is one level. */
  name: string;
  layers: number[];
}

/** Names that a collision layer is likely to have, likeliest first. */
const LIKELY_NAMES = [/colli|solid|obstacle/i, /intgrid|wall|block|platform/i, /(?<!back|fore)ground|terrain|floor/i];

export function levelsOf({ layers }: Summary): LevelEntry[] {
  const levels = new Map<string, LevelEntry>();
  layers.forEach(({ world, level }, index) => {
    const name = [world, level].filter((part) => part !== null).join(" / ");
    if (!levels.has(name)) levels.set(name, { name, layers: [] });
    levels.get(name)?.layers.push(index);
  });
  return [...levels.values()];
}

export const layerName = ({ group, name }: LayerInfo): string =>
  (group ? `${group} / ` : "") + (name || "Unnamed layer");

/** A layer's values as they stand, those too many to list included. */
export function valuesOf(layer: LayerInfo, overruled?: ReadonlyMap<number, boolean>): LayerInfo["values"] {
  const others = { code: UNLISTED, label: "all others", count: layer.unlisted, solid: layer.unlisted_solid };
  return [...layer.values, ...(layer.unlisted > 0 ? [others] : [])].map((value) => ({
    ...value,
    solid: overruled?.get(value.code) ?? value.solid,
  }));
}

export const solidCount = (values: LayerInfo["values"]): number =>
  values.reduce((sum, { solid, count }) => sum + (solid ? count : 0), 0);

/** The layer that most likely holds a level's walls: by its name, and else by having some but not only solids. */
export function likeliestLayer({ layers }: Summary, level: LevelEntry): number {
  const scoreOf = (layer: LayerInfo): number => {
    const share = solidCount(valuesOf(layer)) / (layer.size[0] * layer.size[1]);
    if (share === 0) return -1;
    const named = LIKELY_NAMES.findIndex((pattern) => pattern.test(layer.name));
    return share === 1 ? 0 : (named < 0 ? 0 : LIKELY_NAMES.length - named) + share;
  };
  const scores = level.layers.map((index) => scoreOf(layers[index]));
  return level.layers[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}

export const lacksTileSize = ({ format }: Summary): boolean => !/^(Tiled|LDtk)/.test(format);

export function firstChoice(summary: Summary): Choice {
  const levels = levelsOf(summary);
  const hasSolids = (index: number): boolean => solidCount(valuesOf(summary.layers[index])) > 0;
  const level = levels.find(({ layers }) => layers.some(hasSolids)) ?? levels[0];
  return {
    layers: [likeliestLayer(summary, level)],
    solid: new Map(),
    tile_size: lacksTileSize(summary) ? [1, 1] : null,
  };
}
