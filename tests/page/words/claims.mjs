// Reading sentences as claims. A claim is a pattern, and a check of what it captures.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

// The table of steps asks, as it loads, whether there is a finger.
globalThis.matchMedia = () => ({ matches: false });
export const www = (await runnerImport(fileURLToPath(new URL("modules.mjs", import.meta.url)))).module;

export const plain = (text) => text.replaceAll("\u00a0", " ").replaceAll("−", "-");

const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?(?:e[-+]?\d+)?|∞)`;
const PARTS = {
  number: `(${NUMBER})`,
  point: String.raw`\((${NUMBER}(?:, ${NUMBER})+)\)`,
  axis: "([xyz])",
  face: "(left|right|top|bottom|front|back)",
  noun: "(?:tile|voxel|slab|stairs|fence)",
  item: String.raw`((?:[Pp]latform|[Cc]rate|[Cc]oin) \d+|[Tt]he body)`,
};

/** `source` is a regular expression, in which `{number}`, `{point}`, `{axis}`, `{face}` and `{item}` each capture one. */
export function claim(source, check) {
  return {
    pattern: new RegExp(
      source.replace(/\{(\w+)\}/g, (_, part) => PARTS[part]),
      "g",
    ),
    source,
    check,
    uses: 0,
  };
}

/** Checks each claim that the text makes, in order. A number or a face that no claim accounts for is a failure. */
export function holdTo(text, claims, facts) {
  let rest = plain(text);
  for (const [whole, noun, cell] of rest.matchAll(/(slab|stairs|fence|(?<=of )voxel) \(([^)]*)\)/g)) {
    const held = www.blockAt(facts.world.tiles.blocks, numbersIn(cell)) ?? "voxel";
    assert.ok(held.startsWith(noun), `“${whole}” holds a ${held}, in: ${text}`);
  }
  for (const each of claims) {
    rest = rest.replace(each.pattern, (whole, ...captured) => {
      each.uses++;
      assert.ok(each.check(facts, ...captured.slice(0, -2)), `“${whole}” is untrue, in: ${text}`);
      return "…";
    });
  }
  assert.doesNotMatch(
    rest,
    /\d|∞|null|undefined|NaN|(left|right|top|bottom|front|back) face/,
    `unchecked, in: ${text}`,
  );
}

export const unused = (claims) => claims.filter(({ uses }) => uses === 0).map(({ source }) => source);

export const axisOf = (name) => "xyz".indexOf(name);
export const numbersIn = (text) => text.split(", ").map(Number);
export const isCell = (text, cell) => !!cell && text === cell.join(", ");

/** Whether `text` is `value`, rounded to the digits that it has and to at least three decimals. */
export function shows(text, value) {
  const shown = Number(text.replace("∞", "Infinity"));
  const decimals = Math.max(/\.(\d+)$/.exec(text)?.[1].length ?? 0, 3);
  return shown === value || Math.abs(shown - value) <= 0.5 * 10 ** -decimals + 1e-12 * Math.max(Math.abs(value), 1);
}

export const showsPoint = (text, point) => text.split(", ").every((x, axis) => shows(x, point[axis]));

/** The normal of the face with this name. */
export function normalOf(name, { yUp, dimension }) {
  const up = yUp ? 1 : -1;
  const normals = { left: [-1, 0, 0], right: [1, 0, 0], top: [0, up, 0], bottom: [0, -up, 0] };
  return { ...normals, front: [0, 0, 1], back: [0, 0, -1] }[name].slice(0, dimension);
}

export const isSame = (a, b) => a.every((x, axis) => x === b[axis]);

/** Whether a point is in the box of a cell or on its boundary, as nearly as the scene's own rounding allows. */
export function touches(world, cell, point) {
  const [low, high] = world.corners(cell);
  return point.every((x, axis) => x >= low[axis] - 1e-9 && x <= high[axis] + 1e-9);
}

/** The boxes of a cell's block, or else the whole cell. */
export function boxesIn(world, cell) {
  const boxes = www.BLOCK_BOXES[www.blockAt(world.tiles.blocks, cell)];
  const place = (corner) => corner.map((u, axis) => world.line(axis, cell[axis] + u));
  return boxes?.map((box) => box.map(place)) ?? [world.corners(cell)];
}

/** What only rounding gives, in a scene whose numbers have a few decimals each. */
export const noiseIn = (text) => /[\d.]+e-[1-9]\d+|\d+\.\d{11,}/.exec(plain(text))?.[0];
