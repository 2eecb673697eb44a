// The seeded terrains. y points down.

import { random } from "./workloads.mjs";

const ROWS = 8;
const RAYS = 20_000;
export const WALKER = { box: { min: [-0.3, -1.5], max: [0.3, 0] } };
/** A capsule of the same size. */
export const PILL = { capsule: { a: [0, -1.2], b: [0, -0.3], radius: 0.3 } };
/** A walker's motion in one frame: sideways, and down. */
export const [STRIDE, FALL] = [0.12, 0.01];

/** Each of `count` paths has four numbers. Returns them also as the two arrays that `sweep_points` takes. */
function withRays(count, makeRay) {
  const rays = Float64Array.from(Array.from({ length: count }, makeRay).flat());
  return { rays, from: rays.filter((_, at) => at % 4 < 2), to: rays.filter((_, at) => at % 4 >= 2) };
}

/** Ground that rises or sinks by up to a tile in each column, in steps of half a tile. */
export function hills(columns = 512) {
  const [next, depths, cells, tiles] = [random(7), new Float64Array(columns + 1), new Uint8Array(columns * ROWS), {}];
  depths[0] = 4;
  for (let x = 0; x < columns; x++) {
    const left = depths[x];
    const row = left > 1 && Number.isInteger(left) && (left === 7 || next() < 0.5) ? left - 1 : Math.floor(left);
    const [a, b] = [left - row, Math.floor(next() * (left - row === 1 ? 2 : 3)) / 2];
    const value = 2 + 6 * a + 2 * b;
    tiles[value] ??= [{ polygon: [[0, a], [1, b], ...(b < 1 ? [[1, 1]] : []), ...(a < 1 ? [[0, 1]] : [])] }];
    for (let y = row; y < ROWS; y++) cells[y * columns + x] = y === row ? value : 1;
    depths[x + 1] = row + b;
  }
  const groundAt = (x) => depths[Math.floor(x)] + (depths[Math.floor(x) + 1] - depths[Math.floor(x)]) * (x % 1);
  const rays = withRays(RAYS, () => {
    const x = 17 + next() * (columns - 34);
    return [x, groundAt(x) - 0.1 - 2 * next(), x + 32 * next() - 16, next() * ROWS];
  });
  // Each frame is a position on the ground and a sideways motion: to the far end, and back.
  const frames = [];
  for (const stride of [STRIDE, -STRIDE]) {
    for (let x = stride > 0 ? 2.01 : 509.99; x > 2 && x < 510; x += stride) {
      const [left, right] = [x + WALKER.box.min[0], x + WALKER.box.max[0]];
      const top = Math.min(groundAt(left), groundAt(right), groundAt(Math.max(Math.floor(right), left)));
      frames.push(x, top - 1e-13, stride);
    }
  }
  return { size: [columns, ROWS], cells, tiles, depths, frames: Float64Array.from(frames), ...rays };
}

/** Triangles strewn over a square, one to every 16 square units, and paths of up to 16 units on each axis. */
export function scattered(count) {
  const [next, side] = [random(8), 4 * Math.sqrt(count)];
  const triangle = () => {
    const [x, y] = [next() * side, next() * side];
    return {
      polygon: [
        [x, y],
        [x + 1, y + next()],
        [x - next(), y + 1],
      ],
    };
  };
  const ray = () => {
    const [x, y] = [next() * side, next() * side];
    return [x, y, x + 32 * next() - 16, y + 32 * next() - 16];
  };
  return { shapes: Array.from({ length: count }, triangle), ...withRays(RAYS, ray) };
}

/** The same, with an ellipse of 16 vertices in the place of each triangle. */
export function roundShapes(count) {
  const { shapes, ...paths } = scattered(count);
  const angles = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);
  const around = ([x, y]) => angles.map((angle) => [x + 0.8 * Math.cos(angle), y + 0.5 * Math.sin(angle)]);
  return { shapes: shapes.map(({ polygon }) => ({ polygon: around(polygon[0]) })), ...paths };
}
