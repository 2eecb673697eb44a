// The scenes within the limits that are the most work, through the calls that the page makes for them.

import { Grid, init_core, sweep_points } from "../dist/js/core.js";
import { PackedCells, trace_move, trace_sweep } from "../dist/js/internals.js";
import { figure, median, printTable } from "./report.mjs";

/** `fill` writes the cells' bits, 32 to a word. */
function gridOf(size, fill = () => {}, outside = "empty") {
  const count = size.reduce((a, b) => a * b);
  const bits = new Uint32Array(Math.ceil(count / 32));
  fill(bits);
  return new Grid({ size, outside, cells: new PackedCells(bits, count) });
}

const box = (...max) => ({ box: { min: max.map(() => 0), max } });
/** 4,096 points in a square of half a tile, or in a cube. */
const cloud = (dimension) => {
  const side = Math.round(4096 ** (1 / dimension));
  const point = (index) =>
    Array.from({ length: dimension }, (_, axis) => (Math.floor(index / side ** axis) % side) / side / 2);
  return { points: Array.from({ length: 4096 }, (_, index) => point(index)) };
};

const point = (from, to) => (grid) => trace_sweep(grid, from, to).result;
const move =
  (body, from, to, options = {}) =>
  (grid) =>
    trace_move(grid, body, from, to, options);

function fan(centre, reach) {
  const from = Float64Array.from({ length: 2 * 4096 }, (_, index) => centre[index % 2]);
  const to = from.map((x, index) => x + reach * (index % 2 ? Math.sin : Math.cos)(((index >> 1) * Math.PI) / 2048));
  return (grid) => sweep_points(grid, from, to);
}

const [SIDE, LONG] = [2 ** 14, 2 ** 27];
const firstHalf = (word) => (bits) => bits.fill(word, 0, bits.length / 2);
/** One solid cell in each block of 8 × 8, so that no block can be skipped. */
const dots = (bits) => {
  for (let row = 0; row < SIDE; row += 8) bits.fill(0x01010101, (row * SIDE) / 32, ((row + 1) * SIDE) / 32);
};
const zigzag = (bits) => bits.fill(0x11111111, 0, bits.length / 2).fill(0x44444444, bits.length / 2);

const SCENES = [
  [
    "4,096 points step up a wall of 20,000",
    () => gridOf([2, 20_000], undefined, "solid"),
    move(cloud(2), [1.25, 19_999.25], [5, 20_001], { step_height: 20_000 }),
  ],
  [
    "A box steps up a wall of 2²⁷",
    () => gridOf([2, LONG], (bits) => bits.fill(0xaaaaaaaa), "solid"),
    move(box(0.5, 0.5), [0.25, LONG - 1], [5, LONG + 1], { step_height: LONG }),
  ],
  [
    "A box steps up a wall of 2²⁷ with slits",
    () => gridOf([2, LONG], (bits) => bits.fill(0x88888888), "solid"),
    move(box(0.5, 1.5), [0.25, LONG - 2], [5, LONG + 1], { step_height: LONG }),
  ],
  ["A point crosses an empty 2²⁸ × 1", () => gridOf([2 * LONG, 1]), point([0.5, 0.5], [2 * LONG, 0.5])],
  ["A box crosses an empty 2²⁸ × 1", () => gridOf([2 * LONG, 1]), move(box(0.5, 0.5), [0.25, 0.25], [2 * LONG, 0.25])],
  ["4,096 points cross an empty 2²⁸ × 1", () => gridOf([2 * LONG, 1]), move(cloud(2), [0.25, 0.25], [2 * LONG, 0.25])],
  ["A point follows an edge in an empty 2²⁶ × 2 × 2", () => gridOf([LONG / 2, 2, 2]), point([0.5, 1, 1], [LONG, 1, 1])],
  ["4,096 points cross an empty 640³", () => gridOf([640, 640, 640]), move(cloud(3), [1, 1, 1], [700, 700, 700])],
  [
    "A box of 8,000² crosses an empty 16,384²",
    () => gridOf([SIDE, SIDE]),
    move(box(8000, 8000), [-9000, -9000], [SIDE, SIDE]),
  ],
  [
    "4,096 points slide along a floor of 2²⁷",
    () => gridOf([LONG, 2], firstHalf(-1)),
    move(cloud(2), [0.25, 1], [LONG, 0], { up: "+y" }),
  ],
  ["A point runs beside a floor of 2²⁷", () => gridOf([LONG, 2], firstHalf(-1)), point([0.5, 1.5], [LONG, 1.5])],
  [
    "A box falls beside a wall of 2²⁷",
    () => gridOf([2, LONG], (bits) => bits.fill(0xaaaaaaaa)),
    move(box(0.5, 0.5), [0.25, 0.25], [0.25, LONG]),
  ],
  ["A point changes sides 2²⁶ times along a line", () => gridOf([LONG, 2], zigzag), point([1.5, 1], [LONG, 1])],
  [
    "4,096 points go diagonally between dots on 16,384²",
    () => gridOf([SIDE, SIDE], dots),
    move(cloud(2), [1.25, 2.25], [SIDE, SIDE + 1]),
  ],
  ["Fan, in an empty 16,384²", () => gridOf([SIDE, SIDE]), fan([0.5, SIDE / 2 + 0.25], 2 * SIDE)],
  [
    "Fan, in the open quarter of a dotted 16,384²",
    () => gridOf([SIDE, SIDE], (bits) => (dots(bits), bits.fill(0, 0, bits.length * 0.24))),
    fan([SIDE / 2, SIDE / 8], 2 * SIDE),
  ],
];

await init_core();
const rows = SCENES.map(([name, makeGrid, query]) => {
  const grid = makeGrid();
  let answer;
  const times = Array.from({ length: 3 }, () => {
    // CPU time, which a busy machine disturbs less than it does the clock.
    const before = process.cpuUsage();
    answer = query(grid);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  grid.free();
  return [name, answer ? "answers" : "gives up", figure(times[0]), figure(median(times))];
});
printTable("The worst scenes", ["Scene", "The page", "First call, ms", "Median, ms"], rows);
