// The queries of `tests/core/pinned.rs`, whose native results must have the same hash.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Grid, intersect_segments, move_body, sweep_body, sweep_point, Terrain, trace_point } from "gridsweep";
import { dice } from "./dice.mjs";

await init();

const random = dice(1);
const oneIn = (count) => Math.floor(random() * count) === 0;
let hash = 2_166_136_261;

/** 32-bit FNV-1a over the bytes of the fields that are present. */
function add(...fields) {
  const numbers = Float64Array.from(fields.flat().filter((field) => field !== undefined));
  for (const byte of new Uint8Array(numbers.buffer)) hash = Math.imul(hash ^ byte, 16_777_619) >>> 0;
}

const addSweep = ({ position, cell, t, normal }) => add(position, cell, t, normal);

function addMove({ position, blocked, grounded, inside, contacts }) {
  add(position, blocked, grounded, inside);
  for (const { cell, normal } of contacts) add(cell, normal);
}

function point(dimension, tiles) {
  const snap = oneIn(2) ? Math.floor : Number;
  return Array.from({ length: dimension }, () => snap(random() * 2 * tiles - 10) * 0.05);
}

function addQueries(dimension, side, rarity) {
  const all = (value) => Array(dimension).fill(value);
  const cells = Array.from({ length: side ** dimension }, () => oneIn(rarity));
  const grid = new Grid({ size: all(side), tile_size: 0.1, first_cell: all(-4), cells });
  const [min, max] = [all(-0.03), all(0.05)];
  for (let count = 0; count < 500; count++) {
    const [from, to] = [point(dimension, side + 2), point(dimension, side + 2)];
    addSweep(sweep_point(grid, from, to));
    for (const { cell, t, axis, t_max } of trace_point(grid, from, to).steps) add(cell, t, axis ?? -1, t_max);
    for (const body of [{ points: [min, max] }, { box: { min, max } }]) {
      addSweep(sweep_body(grid, body, from, to));
      const near = from.map((x, axis) => x + (to[axis] - x) / (2 * side));
      for (const skin of [0.001, 0]) {
        for (const end of [to, near]) addMove(move_body(grid, body, from, end, { skin, step_height: 0.1 }));
      }
    }
  }
}

function addTerrainQueries() {
  const value = (_, index) => (Math.floor(index / 12) % 3 === 2 ? 1 : Math.max(Math.floor(random() * 9) - 5, 0));
  // prettier-ignore
  const tiles = { 2: [{ polygon: [[0, 1], [1, 0.3], [1, 1]] }], 3: [{ line: [[0, 0], [1, 0.7]], one_way: "-y" }] };
  const cells = Array.from({ length: 144 }, value);
  const terrain = new Terrain({ size: [12, 12], tile_size: 0.1, first_cell: [-4, -4], cells, tiles });
  const body = { box: { min: [-0.01, -0.01], max: [0.02, 0.02] } };
  for (let count = 0; count < 500; count++) {
    let from = point(2, 14);
    const to = point(2, 14);
    add(sweep_point(terrain, from, to).position);
    for (const skin of [0, 0, 0, 0, 0.001]) {
      const moved = move_body(terrain, body, from, [from[0] + to[0] / 20, from[1] + 0.07], { skin });
      from = moved.position;
      add(from, ...moved.contacts.map(({ normal }) => normal));
    }
  }
}

test("WebAssembly's results are the native ones, bit for bit", () => {
  for (let count = 0; count < 5000; count++) {
    const meeting = intersect_segments(...Array.from({ length: 4 }, () => point(2, 2)));
    add(meeting.parallel, meeting.point, meeting.t, meeting.s, meeting.proper, meeting.from, meeting.to);
  }
  addQueries(2, 12, 6);
  addQueries(2, 200, 500);
  addQueries(3, 10, 12);
  addTerrainQueries();
  const pinned = readFileSync(new URL("../fixtures/results.hash", import.meta.url), "utf8");
  assert.equal(hash.toString(16).padStart(8, "0"), pinned.trim());
});
