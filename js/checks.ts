/** Reads arguments and checks their shapes. Their values are checked in Rust. */

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A private copy of a point. In 2D, `z` is 0. */
export type Coordinates = [x: number, y: number, z: number];

/** Copies a point in any of its forms, and reads each coordinate only once. */
export function pointOf(name: string, point: unknown, dimension: number): Coordinates {
  let x, y, z;
  if (isList(point)) {
    if (point.length !== dimension) throw notAPoint(name, dimension);
    x = point[0];
    y = point[1];
    z = dimension === 3 ? point[2] : 0;
  } else {
    ({ x, y, z } = (point ?? {}) as Record<string, unknown>);
    // A 3D vector on a 2D grid could mean x and y, or x and z.
    if (dimension === 2) z = z === undefined ? 0 : null;
  }
  if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number") throw notAPoint(name, dimension);
  return [x, y, z];
}

/** A point that can be indexed: the caller's own array, or else a copy. Its coordinates are not yet checked. */
export function listOf(name: string, point: unknown, dimension: number): ArrayLike<unknown> {
  return isList(point) && point.length === dimension ? point : pointOf(name, point, dimension);
}

/** The number of coordinates of a point that sets the dimension for the others. */
export function dimensionOf(name: string, point: unknown): number {
  if (isList(point)) {
    if (point.length === 2 || point.length === 3) return point.length;
  } else if (typeof point === "object" && point !== null && "x" in point) {
    return (point as { z?: unknown }).z === undefined ? 2 : 3;
  }
  throw new TypeError(`\`${name}\` must be an array of 2 or 3 numbers, or { x, y } or { x, y, z }`);
}

// Errors are built apart, which keeps the checks small enough for the engine to inline.
export const notAPoint = (name: string, dimension: number): TypeError =>
  new TypeError(
    `\`${name}\` must be an array of ${dimension} numbers, or { x, y${dimension === 2 ? " } without z" : ", z }"}`,
  );
const notAnObject = (name: string): TypeError => new TypeError(`\`${name}\` must be an object`);

export function integersOf(name: string, point: unknown, dimension: number): Coordinates {
  const coordinates = pointOf(name, point, dimension);
  for (const k of coordinates) {
    if (!Number.isInteger(k)) throw new RangeError(`\`${name}\` must hold whole numbers, not ${k}`);
  }
  return coordinates;
}

export function numberOf(name: string, value: unknown): number {
  if (typeof value !== "number") throw new TypeError(`\`${name}\` must be a number`);
  return value;
}

/** A `tile_size` option: one number, one for each axis, or none. */
export function tileSizeOf(value: unknown = 1, dimension: number): Coordinates {
  return typeof value === "number" ? [value, value, value] : pointOf("tile_size", value, dimension);
}

export function checkObject(name: string, value: unknown): asserts value is object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw notAnObject(name);
}

/** Refuses a key that is neither `known` nor `also`, so that a later version can give it a meaning. */
export function checkKeys(name: string, value: unknown, known: readonly string[], also?: string): void {
  checkObject(name, value);
  for (const key in value) {
    if (!known.includes(key) && key !== also) throw unknownKey(name, key);
  }
}

function unknownKey(name: string, key: string): TypeError {
  return new TypeError(`\`${name}\` has an unknown key, \`${key}\``);
}

/** A 32-bit mask. JavaScript's `~` and `<<` give negative numbers, so those count too. */
export function maskOf(name: string, mask: unknown): number {
  if (typeof mask === "number" && (mask === (mask | 0) || mask === mask >>> 0)) return mask >>> 0;
  throw new (typeof mask === "number" ? RangeError : TypeError)(`\`${name}\` must be a whole number of 32 bits`);
}

/** Whether two words differ by one letter that is added, left out or changed, or by two that are swapped. */
function differByATypo(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  const isSwap = restA.length > 1 && restA[1] + restA[0] + restA.slice(2) === restB;
  return isSwap || restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1);
}

/** A constructor ignores unknown keys, so `tileSize` for `tile_size` would give wrong answers in silence. */
export function refuseMisspellings(name: string, options: object, known: readonly string[]): void {
  const letters = (key: string) => key.toLowerCase().replace(/[^a-z]/g, "");
  const values = options as Record<string, unknown>;
  for (const key in options) {
    if (known.includes(key)) continue;
    // Beside the option itself, a key that is merely like it is the caller's own.
    const meant = known.find((option) =>
      letters(option) === letters(key)
        ? values[option] !== values[key]
        : !(option in options) && option.length > 4 && differByATypo(letters(option), letters(key)),
    );
    if (meant) throw new TypeError(`\`${name}\` has the key \`${key}\`. Did you mean \`${meant}\`?`);
  }
}

export function valueOf(name: string, value: unknown): number {
  if (typeof value === "boolean" || (typeof value === "number" && value === value >>> 0)) return Number(value);
  throw new (typeof value === "number" ? RangeError : TypeError)(
    `\`${name}\` must be a whole number from 0 to 2^32 - 1`,
  );
}
