/** What the user picks from a level file, and the first guess at it. */

import type { LayerInfo, LayerPick, LayerValue, Role, Summary } from "../../../js/levels.js";
import { PALETTE } from "../../../common/scene/palette.js";
import { plainWall } from "../../../common/scene/terrain.js";
import type { Vec } from "../../../common/scene/vec.js";

/** Stands for all the values of a layer that were too many to list. */
export const UNLISTED = -1;
export const ROLES: Record<Role, string> = {
  solid: "Solid",
  empty: "Empty",
  one_way: "One-way",
  water: "Water",
  drawn: "Its own shape",
};

/** By `keyOf` a value: where the user overrules the guess, with a `Role` or the name of a shape of the palette. */
export type Roles = ReadonlyMap<string, string>;

export interface Choice {
  /** An index into the file's levels. */
  level: number;
  /** Indices into the file's layers, all of that level. */
  layers: readonly number[];
  roles: Roles;
  /** For formats that have none. */
  tile_size: Vec | null;
}

export const layerName = ({ full_name, name }: LayerInfo): string => full_name + (name ? "" : "Unnamed layer");

/** The same for a tile in every layer, level and map that uses its tileset. */
export const keyOf = ({ key }: LayerValue): string => JSON.stringify(key);

export const roleOf = (value: LayerValue, roles: Roles): string => roles.get(keyOf(value)) ?? value.role;

/** A layer's values, those too many to list included. An editor's empty cell comes last. */
export function valuesOf({ values, unlisted, name }: LayerInfo): LayerValue[] {
  const sorted = values.toSorted((a, b) => Number(a.label === "empty") - Number(b.label === "empty"));
  if (unlisted === 0) return sorted;
  const [label, { role }] = ["all others", values[values.length - 1]];
  const plain = { shapes: [], picture: null, colour: null };
  return [...sorted, { code: UNLISTED, label, count: unlisted, role, key: [name, label], ...plain }];
}

export function picksOf({ layers }: Summary, choice: Choice): LayerPick[] {
  return choice.layers.map((layer) => {
    const pick: LayerPick = { layer, roles: {} };
    for (const value of valuesOf(layers[layer])) {
      const name = choice.roles.get(keyOf(value)) ?? "";
      const shapes = PALETTE.find((kind) => kind.name === name)?.shapes.map(plainWall);
      const role = shapes ? { shapes } : Object.hasOwn(ROLES, name) ? (name as Role) : undefined;
      if (role && value.code === UNLISTED) pick.unlisted = role;
      else if (role) pick.roles[value.code] = role;
    }
    return pick;
  });
}

export const lacksTileSize = ({ format }: Summary): boolean => !/^(Tiled|LDtk)/.test(format);

export function firstChoice(summary: Summary, roles: Roles = new Map()): Choice {
  const level = summary.first_level;
  const layers = summary.levels.at(level)?.offer ?? [];
  return { level, layers, roles, tile_size: lacksTileSize(summary) ? [1, 1] : null };
}

/** Another level, with the layers of the same names if it has them. */
export function withLevel({ levels, layers: all }: Summary, choice: Choice, level: number): Choice {
  const names = choice.layers.map((index) => all[index].full_name);
  const layers = levels[level].layers.filter((index) => names.includes(all[index].full_name));
  return { ...choice, level, layers: layers.length > 0 ? layers : levels[level].offer };
}
