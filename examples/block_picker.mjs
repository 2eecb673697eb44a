// Picks, digs and places blocks in an endless voxel world that is made chunk by chunk.
// Slabs, stairs and fences are walked on and picked by their true shape.
// Run it with `node examples/block_picker.mjs`.

import init, { cast_ray, move_body, overlaps, Terrain } from "gridsweep/core";

await init();

const [AIR, STONE, GRASS, WATER, SLAB, STAIRS, FENCE] = [0, 1, 2, 3, 4, 5, 6];
const NAMES = ["air", "stone", "grass", "water", "a slab", "stairs", "a fence"];
const CHUNK = 16;
const SEA_LEVEL = 1;

// The collision layers. A query sees only the first, unless its mask says otherwise.
const [SOLIDS, LIQUIDS] = [1, 2];

/** In blocks from the cell's corner. Any other block but air is a full cube. */
const box = (min, max) => ({ box: { min, max } });
const tiles = {
  [WATER]: [{ ...box([0, 0, 0], [1, 1, 1]), layers: LIQUIDS }],
  [SLAB]: [box([0, 0, 0], [1, 0.5, 1])],
  [STAIRS]: [box([0, 0, 0], [1, 0.5, 1]), box([0.5, 0.5, 0], [1, 1, 1])],
  [FENCE]: [box([0.375, 0, 0], [0.625, 1.5, 1])],
};

/** What stands on the ground, by the distance from the shore. */
const BUILT = { 7: STAIRS, 10: SLAB, 12: FENCE };

/** Terraces that rise along x from a shore at every 32nd block. */
function naturalBlock(x, y) {
  const ground = (x & 31) >> 3;
  if (y === ground + 1 && BUILT[x & 31]) return BUILT[x & 31];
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

const world = new Terrain({ dimension: 3, value_at: blockAt, tiles });

// The position is the middle of the player's feet. It is stored as f32, as in many engines.
const player = { box: { min: [-0.3, 0, -0.3], max: [0.3, 1.8, 0.3] } };
const position = Float32Array.of(-1019.5, 9, 16);

function walk([x, z], frames) {
  for (let frame = 0; frame < frames; frame++) {
    const target = [position[0] + x, position[1] - 0.5, position[2] + z];
    position.set(move_body(world, player, position, target, { step_height: 0.6 }).position);
  }
}

function pick(direction, mask = SOLIDS) {
  const eye = [position[0], position[1] + 1.5, position[2]];
  const ray = cast_ray(world, eye, direction, 6, { mask });
  if (ray.kind !== "hit") return void console.log("sees nothing in reach");
  const { value, cell, face, distance } = ray;
  console.log(`sees ${NAMES[value]} at ${cell.join(", ")}, face ${face}, ${distance.toFixed(2)} away`);
  return ray;
}

function dig(direction) {
  const hit = pick(direction);
  if (hit) setBlock(hit.cell, AIR);
}

function place(direction) {
  const hit = pick(direction);
  if (!hit) return;
  const cell = hit.cell.map((k, axis) => k + hit.normal[axis]);
  const replaced = blockAt(...cell);
  setBlock(cell, STONE);
  const inTheWay = overlaps(world, player, position).some((overlap) => String(overlap.cell) === String(cell));
  if (inTheWay) setBlock(cell, replaced);
  console.log(inTheWay ? "stands in the way" : `places stone at ${cell.join(", ")}`);
}

// The player stands on the border between two chunks, z = 16, and the floor has no gap there.
walk([0, 0], 20);
// Hands and feet pass through water, and a bucket does not.
pick([0, -1, 0], SOLIDS | LIQUIDS);
place([0, -1, 0]);
pick([0, 1, 0]);
pick([2, -0.5, 0.25]);
// Up the stairs, over the slab and against the fence, which reaches into the cell above its own.
walk([0.1, 0], 100);
pick([1, -0.25, 0.5]);
// The first ray passes through the empty half of the slab's cell.
pick([-1, -0.4, 0.25]);
dig([-1, -0.6, 0.25]);
place([-1, -0.6, 0.25]);
walk([-0.1, 0.1], 20);
console.log(`ends at ${Array.from(position, (x) => x.toFixed(2)).join(", ")}`);
