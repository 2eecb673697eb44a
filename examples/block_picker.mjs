// Picks, digs and places blocks in an endless voxel world that is made chunk by chunk.
// Run it with `node examples/block_picker.mjs`.

import init, { cast_ray, GridView, move_body, overlaps } from "gridsweep/core";

await init();

const [AIR, STONE, GRASS, WATER] = [0, 1, 2, 3];
const NAMES = ["air", "stone", "grass", "water"];
const CHUNK = 16;
const SEA_LEVEL = 1;

/** Terraces that rise along x from a shore at every 32nd block. */
function naturalBlock(x, y) {
  const ground = (x & 31) >> 3;
  if (y > ground) return y <= SEA_LEVEL ? WATER : AIR;
  return y === ground ? GRASS : STONE;
}

const chunks = new Map();

/** The chunk that holds a block, made on first use, and the block's index in it. */
function locate(x, y, z) {
  const [corner, [i, j, k]] = [[x, y, z].map((n) => n & -CHUNK), [x, y, z].map((n) => n & (CHUNK - 1))];
  const key = corner.join();
  if (!chunks.has(key)) {
    const natural = (_, at) => naturalBlock(corner[0] + (at % CHUNK), corner[1] + (Math.floor(at / CHUNK) % CHUNK));
    chunks.set(key, Uint8Array.from({ length: CHUNK ** 3 }, natural));
  }
  return [chunks.get(key), (k * CHUNK + j) * CHUNK + i];
}

function blockAt(x, y, z) {
  const [chunk, index] = locate(x, y, z);
  return chunk[index];
}

function setBlock(cell, block) {
  const [chunk, index] = locate(...cell);
  chunk[index] = block;
}

// Two views of the same blocks: hands and feet pass through water, and a bucket does not.
const ground = new GridView({ dimension: 3, is_solid: (x, y, z) => ![AIR, WATER].includes(blockAt(x, y, z)) });
const anything = new GridView({ dimension: 3, is_solid: blockAt });

// The position is the middle of the player's feet. It is stored as f32, as in many engines.
const player = { box: { min: [-0.3, 0, -0.3], max: [0.3, 1.8, 0.3] } };
const position = Float32Array.of(-1019.5, 9, 16);

function walk([x, z], frames) {
  for (let frame = 0; frame < frames; frame++) {
    const target = [position[0] + x, position[1] - 0.5, position[2] + z];
    position.set(move_body(ground, player, position, target).position);
  }
}

function pick(view, direction) {
  const eye = [position[0], position[1] + 1.5, position[2]];
  const ray = cast_ray(view, eye, direction, 6);
  if (ray.kind !== "hit") return void console.log("sees nothing in reach");
  const { cell, face, distance } = ray;
  console.log(`sees ${NAMES[blockAt(...cell)]} at ${cell.join(", ")}, face ${face}, ${distance.toFixed(2)} away`);
  return ray;
}

function dig(direction) {
  const hit = pick(ground, direction);
  if (hit) setBlock(hit.cell, AIR);
}

function place(direction) {
  const hit = pick(ground, direction);
  if (!hit) return;
  const cell = hit.cell.map((k, axis) => k + hit.normal[axis]);
  const replaced = blockAt(...cell);
  setBlock(cell, STONE);
  const inTheWay = overlaps(ground, player, position).some((overlap) => String(overlap.cell) === String(cell));
  if (inTheWay) setBlock(cell, replaced);
  console.log(inTheWay ? "stands in the way" : `places stone at ${cell.join(", ")}`);
}

// The player stands on the border between two chunks, z = 16, and the floor has no gap there.
walk([0, 0], 20);
pick(anything, [0, -1, 0]);
place([0, -1, 0]);
pick(ground, [0, 1, 0]);
walk([0.1, 0], 60);
dig([1, -2, 0.5]);
place([-2, -1, -1]);
walk([-0.1, 0.1], 10);
console.log(`ends at ${Array.from(position, (x) => x.toFixed(2)).join(", ")}`);
