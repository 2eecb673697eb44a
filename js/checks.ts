/** Checks of arguments' shapes. Their values are checked in Rust. */

import type { Point } from "./types.js";

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function checkPoint(name: string, point: unknown, dimension: number): asserts point is Point {
  const valid =
    isList(point) &&
    point.length === dimension &&
    typeof point[0] === "number" &&
    typeof point[1] === "number" &&
    (dimension === 2 || typeof point[2] === "number");
  if (!valid) throw notAPoint(name, dimension);
}

// Errors are built apart, which keeps the checks small enough for the engine to inline.
const notAPoint = (name: string, dimension: number): TypeError =>
  new TypeError(`\`${name}\` must be an array of ${dimension} numbers`);
const notAnObject = (name: string): TypeError => new TypeError(`\`${name}\` must be an object`);

export function checkIntegers(name: string, point: unknown, dimension: number): asserts point is Point {
  checkPoint(name, point, dimension);
  for (let axis = 0; axis < dimension; axis++) {
    if (!Number.isInteger(point[axis])) {
      throw new RangeError(`\`${name}\` must hold whole numbers, not ${point[axis]}`);
    }
  }
}

export function checkObject(name: string, value: unknown): asserts value is object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw notAnObject(name);
}

/** Refuses a key that is not `known`, so that a later version can give it a meaning. */
export function checkKeys(name: string, value: unknown, known: readonly string[]): void {
  checkObject(name, value);
  for (const key in value) {
    if (!known.includes(key)) throw unknownKey(name, key);
  }
}

/** For a query that has no options yet. Anything but an object is let be, as from `Array.map`. */
export function checkNoOptions(options: unknown): void {
  if (typeof options === "object" && options !== null) {
    for (const key in options) throw unknownKey("options", key);
  }
}

function unknownKey(name: string, key: string): TypeError {
  return new TypeError(`\`${name}\` has an unknown key, \`${key}\``);
}

/** The third coordinate, for a call that takes three in either dimension. */
export function zOf(point: Point): number {
  return point.length === 3 ? point[2] : 0;
}
