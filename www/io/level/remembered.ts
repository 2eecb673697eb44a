/** The roles that the user has given tiles. Many games keep them only in code, so they are kept for the next map. */

import { storedJson, storeJson } from "../../ui/web-storage.js";
import type { Roles } from "./choice.js";

const KEY = "gridsweep.tile-roles";
const MOST_KEPT = 10_000;

export function rememberedRoles(): Roles {
  const stored = storedJson("localStorage", KEY);
  const isPair = (entry: unknown): entry is [string, string] =>
    Array.isArray(entry) && entry.length === 2 && entry.every((part) => typeof part === "string");
  return new Map(Array.isArray(stored) ? stored.filter(isPair) : []);
}

/** Stores only what changed from `before`, since another browser tab may have stored its own meanwhile. */
export function rememberRoles(before: Roles, after: Roles): void {
  const roles = new Map(rememberedRoles());
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const role = after.get(key);
    if (role === before.get(key)) continue;
    roles.delete(key);
    if (role) roles.set(key, role);
  }
  storeJson("localStorage", KEY, [...roles].slice(-MOST_KEPT));
}
