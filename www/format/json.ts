/** JSON that keeps every number's bits when written, and is checked field by field when read. */

import { messageOf } from "../model/errors.js";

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

/** A value in a document, with the name by which errors call it. */
export class Field {
  constructor(
    readonly value: unknown,
    readonly name = "",
  ) {}

  static parse(text: string): Field {
    try {
      return new Field(JSON.parse(text));
    } catch (cause) {
      throw new Error(`It is cut off or is not valid JSON (${messageOf(cause)}).`, { cause });
    }
  }

  refuse(problem: string): never {
    throw new Error(`${this.name ? `"${this.name}"` : "It"} ${problem}.`);
  }

  /** The field under `key`, whose value is `undefined` if there is none. */
  at(key: string): Field {
    const { value } = this;
    if (value === null || typeof value !== "object" || isList(value)) this.refuse("must be an object");
    const name = this.name ? `${this.name}.${key.slice(0, 40)}` : key.slice(0, 40);
    return new Field(Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined, name);
  }

  has(key: string): boolean {
    return this.at(key).value !== undefined;
  }

  /** An object with these keys and no others. */
  fields<Key extends string>(...keys: Key[]): Record<Key, Field> {
    for (const key of keys) if (!this.has(key)) this.at(key).refuse("is missing");
    const unknown = Object.keys(this.value as object).find((key) => !keys.includes(key as Key));
    if (unknown !== undefined) this.at(unknown).refuse("is not a known field");
    return Object.fromEntries(keys.map((key) => [key, this.at(key)])) as Record<Key, Field>;
  }

  /** The same object, less some keys that may be missing. Read those with `optional`. */
  without(...keys: string[]): Field {
    if (!keys.some((key) => this.has(key))) return this;
    const kept = Object.entries(this.value as object).filter(([key]) => !keys.includes(key));
    return new Field(Object.fromEntries(kept), this.name);
  }

  optional<Value>(key: string, read: (field: Field) => Value): Value | undefined {
    return this.has(key) ? read(this.at(key)) : undefined;
  }

  orNull<Value>(read: (field: Field) => Value): Value | null {
    return this.value === null ? null : read(this);
  }

  items(least: number, most = least): Field[] {
    const { value } = this;
    if (!isList(value) || value.length < least || value.length > most) {
      this.refuse(`must be a list of ${least === most ? least : `${least} to ${most}`} items`);
    }
    return value.map((item, index) => new Field(item, `${this.name}[${index}]`));
  }

  number(least = -1e100, most = 1e100): number {
    const { value } = this;
    if (typeof value === "number" && value >= least && value <= most) return value;
    this.refuse(`must be a number from ${least} to ${most}`);
  }

  whole(least: number, most: number): number {
    const { value } = this;
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
    this.refuse(`must be a whole number from ${least} to ${most}`);
  }

  text(longest: number): string {
    if (typeof this.value === "string" && this.value.length <= longest) return this.value;
    this.refuse(`must be text of at most ${longest} characters`);
  }

  oneOf<const Option>(options: readonly Option[]): Option {
    if (options.includes(this.value as Option)) return this.value as Option;
    this.refuse(`must be ${options.map((option) => JSON.stringify(option)).join(" or ")}`);
  }
}
