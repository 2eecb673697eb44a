/** JSON that keeps every number's bits when written. */

import { messageOf } from "../errors.js";

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** Indented, with each point on one line and no key whose value is `undefined`. `JSON.stringify` would write -0 as 0. */
export function writeJson(value: Json, indent = ""): string {
  if (Object.is(value, -0)) return "-0.0";
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = (items: string[]): string => `\n${inner}${items.join(`,\n${inner}`)}\n${indent}`;
  if (!isList(value)) {
    const entries = Object.entries(value).flatMap(([key, item]) =>
      item === undefined ? [] : `${JSON.stringify(key)}: ${writeJson(item, inner)}`,
    );
    return `{${lines(entries)}}`;
  }
  const items = value.map((item) => writeJson(item, inner));
  return `[${value.every((item) => typeof item === "number") ? items.join(", ") : lines(items)}]`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is cut off or is not valid JSON (${messageOf(cause)}).`, { cause });
  }
}
