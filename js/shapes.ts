/** Reads shapes and packs them as `wasm/core/src/terrain.rs` expects. Their geometry is checked in Rust. */

import { checkObject, maskOf, pointOf, refuseMisspellings } from "./checks.js";
import { FACES } from "./exchange.js";
import type { Face } from "./types.js";

/** Rust has the same limits. Checking them here too spares a copy that would only be refused. */
const MOST_SHAPES = 2 ** 20;
const MOST_VERTICES = 2 ** 23;

/** In the order of their numbers in the packed form. */
const KINDS = ["line", "polygon", "box"] as const;

function cornersOf(name: string, box: unknown, dimension: number): number[][] {
  checkObject(name, box);
  const { min, max } = box as Record<string, unknown>;
  return [pointOf(`${name}.min`, min, dimension), pointOf(`${name}.max`, max, dimension)].map((corner) =>
    corner.slice(0, dimension),
  );
}

export class ShapePacker {
  #shapes = 0;
  #vertices = 0;

  constructor(readonly dimension = 2) {}

  /** About how much memory the core needs for the shapes so far, in bytes. */
  get bytes(): number {
    return 150 * this.#shapes + 40 * this.#vertices;
  }

  tiles(tiles: unknown = {}): Float64Array {
    if (typeof tiles !== "object" || tiles === null || tiles instanceof Map) {
      throw new TypeError("`tiles` must be an object whose keys are cell values");
    }
    const numbers: number[] = [];
    for (const [key, shapes] of Object.entries(tiles)) {
      if (String(Number(key) >>> 0) !== key) {
        throw new RangeError(`\`tiles\` has the key \`${key}\`, which is no whole number from 0 to 2^32 - 1`);
      }
      numbers.push(Number(key));
      this.#addList(numbers, `tiles[${key}]`, shapes);
    }
    return new Float64Array(numbers);
  }

  shapes(shapes: unknown = []): Float64Array {
    const numbers: number[] = [];
    this.#addList(numbers, "shapes", shapes);
    return new Float64Array(numbers);
  }

  #addList(numbers: number[], name: string, shapes: unknown): void {
    if (!Array.isArray(shapes)) throw new TypeError(`\`${name}\` must be an array of shapes`);
    const { length } = shapes;
    this.#count(length, 0);
    numbers.push(length);
    for (let index = 0; index < length; index++) this.#addShape(numbers, `${name}[${index}]`, shapes[index]);
  }

  #addShape(numbers: number[], name: string, shape: unknown): void {
    checkObject(name, shape);
    refuseMisspellings(name, shape, [...KINDS, "one_way", "layers"]);
    const { line, polygon, box, one_way, layers = 1 } = shape as Record<string, unknown>;
    const [{ dimension }, given] = [this, [line, polygon, box]];
    const kind = given.findIndex((outline) => outline !== undefined);
    if (dimension === 3 && kind !== 2) throw new TypeError(`\`${name}\` must be a \`box\`, because the terrain is 3D`);
    if (kind < 0 || given.some((outline, other) => other > kind && outline !== undefined)) {
      throw new TypeError(`\`${name}\` must have either \`polygon\` or \`line\` or \`box\`, and only one`);
    }
    const [key, vertices] = [
      `${name}.${KINDS[kind]}`,
      kind === 2 ? cornersOf(`${name}.box`, box, dimension) : given[kind],
    ];
    if (!Array.isArray(vertices)) throw new TypeError(`\`${key}\` must be an array of points`);
    const faces = FACES.slice(0, 2 * dimension);
    const face = faces.indexOf(one_way as Face);
    if (one_way !== undefined && face < 0)
      throw new RangeError(`\`${name}.one_way\` must be one of ${faces.join(" ")}`);
    const { length } = vertices;
    this.#count(0, length);
    numbers.push(kind, face, maskOf(`${name}.layers`, layers), length);
    const vertexName = `${key}[i]`;
    for (let index = 0; index < length; index++) {
      const [x, y, z] = pointOf(vertexName, vertices[index], dimension);
      numbers.push(x, y);
      if (dimension === 3) numbers.push(z);
    }
  }

  #count(shapes: number, vertices: number): void {
    this.#shapes += shapes;
    this.#vertices += vertices;
    if (this.#shapes > MOST_SHAPES || this.#vertices > MOST_VERTICES) {
      throw new RangeError("`tiles` and `shapes` may have at most 2^20 shapes and 2^23 vertices in all");
    }
  }
}
