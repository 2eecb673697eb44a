/** What the user picks from a level file. The reader settles all that is not picked. */

import { PALETTE } from "../../../common/scene/palette.js";
import { plainWall } from "../../../common/scene/terrain.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Choice as ReaderChoice, LayerInfo, LayerValue, Reading, Role, Summary } from "../../../js/levels.js";

export const ROLES: Record<Role, string> = {
  solid: "Solid",
  empty: "Empty",
  one_way: "One-way",
  water: "Water",
  ladder: "Ladder",
  hazard: "Hazard",
  sensor: "Sensor",
  drawn: "Its own shape",
};

/** By a value's keys: what the user has made it, as a `Role` or the name of a shape of the palette. */
export type Roles = ReadonlyMap<string, string>;

/** It goes by names, so that it still holds when files are added or saved again. */
export interface Choice {
  level?: string;
  layers?: readonly string[];
  roles: Roles;
  /** For formats that have none. */
  tile_size: Vec | null;
}

export const layerName = (name: string): string => name || "Unnamed layer";

export const chosenRole = ({ keys }: LayerValue, roles: Roles): string | undefined =>
  keys.map((key) => roles.get(key)).find(Boolean);

/** Without a role, the values go back to what the file says. */
export function withRole(roles: Roles, values: readonly LayerValue[], role?: string): Roles {
  const next = new Map(roles);
  for (const key of values.flatMap(({ keys }) => keys)) {
    if (role) next.set(key, role);
    else next.delete(key);
  }
  return next;
}

export function forReader({ level, layers, roles }: Choice): ReaderChoice {
  const shapes = new Map(PALETTE.map(({ name, shapes }) => [name, { shapes: shapes.map(plainWall) }]));
  const known = [...roles].flatMap(([key, name]) => {
    const role = Object.hasOwn(ROLES, name) ? (name as Role) : shapes.get(name);
    return role ? [[key, role] as const] : [];
  });
  return { level, layers, roles: Object.fromEntries(known) };
}

/** The layers of the level that was read, in the order of the reading's `reasons`. */
export const layersOf = ({ levels }: Summary, { level }: Pick<Reading, "level">): LayerInfo[] =>
  levels.find(({ name }) => name === level)?.layers ?? [];

export const takenIn = ({ reasons }: Reading): string[] => reasons.filter(({ taken }) => taken).map(({ name }) => name);

/** The choice for this file, which may be a newer save. Names that it no longer has are left to the reader. */
export function fitted(choice: Choice, summary: Summary): Choice {
  const level = summary.levels.find(({ name }) => name === choice.level);
  const hasLayers = choice.layers?.every((name) => level?.layers.some((layer) => layer.name === name));
  const tile_size = summary.has_tile_size ? null : (choice.tile_size ?? [1, 1]);
  return { level: level?.name, layers: hasLayers ? choice.layers : undefined, roles: choice.roles, tile_size };
}

/** The values that the reading's question is about, each with the role that it is shown with. */
export function valuesInDoubt(summary: Summary, reading: Reading): [LayerValue, string][] {
  const { question, reasons } = reading;
  const at = reasons.findIndex(({ name }) => name === question?.layer);
  if (!question || at < 0) return [];
  const candidates = new Set(question.candidates);
  return layersOf(summary, reading)[at].values.flatMap((value, index) =>
    candidates.has(value.label) ? [[value, reasons[at].values[index].role]] : [],
  );
}

/** Opening a level answers its question with what the preview shows. */
export function confirmed(choice: Choice, summary: Summary, reading: Reading): Choice {
  const shown = valuesInDoubt(summary, reading).flatMap(([{ keys }, role]) => keys.map((key) => [key, role] as const));
  const layers = reading.question?.layer === null ? takenIn(reading) : choice.layers;
  return { ...choice, level: reading.level, layers, roles: new Map([...shown, ...choice.roles]) };
}
