/** The solid tiles. Rust paints them; this decides which part, and how finely. */

import { cached } from "../../common/cache.js";
import type { Grid } from "../../js/core.js";
import { paint_blocks, paint_cells } from "../../js/internals.js";
import { cellsKey } from "../../common/scene/cells.js";
import { hasTerrain } from "../../common/scene/tiles.js";
import { clamp, type Vec } from "../../common/scene/vec.js";
import type { World } from "../model/world.js";
import type { Figure } from "./figure.js";
import { contextOf } from "./pen.js";
import { drawShapes } from "./shape-layer.js";
import { drawOutline, edgesOfFullTiles } from "./wall-outline.js";

/** With more cells than this in sight, they are drawn as cached images, not as rectangles. */
const MOST_RECTANGLE_CELLS = 4000;
/** Below this many pixels, a shaped tile is drawn as a full one. */
const SMALLEST_SHAPED_TILE = 4;
/** The opacity of shapes that the picture's query does not see. */
const UNSEEN_SHAPES = 0.35;
const PATCH_SIDE = 128;
const MOST_PATCHES = 400;

/** Images of squares of the grid, least recently used first. */
class Patches {
  readonly #images = new Map<string, HTMLCanvasElement>();
  /** The keys of images that an edit has outdated. They are painted again, which is quicker than a new canvas. */
  readonly #stale = new Set<string>();
  #cells: object | undefined;
  #colour = "";

  /** Forgets what no longer shows `world` in `colour`. */
  update(world: World, colour: string): void {
    const [cells, { first_cell }] = [cellsKey(world.tiles), world.tiles];
    if (colour !== this.#colour || (cells !== this.#cells && world.edit?.since !== this.#cells)) this.#images.clear();
    for (const cell of cells !== this.#cells && this.#images.size > 0 ? (world.edit?.cells ?? []) : []) {
      const [x, y] = cell.map((k, axis) => Math.floor((k - first_cell[axis]) / PATCH_SIDE));
      for (let shift = 0; shift < 27; shift++) {
        const key = `${shift},${x >> shift},${y >> shift}`;
        if (this.#images.has(key)) this.#stale.add(key);
      }
    }
    [this.#cells, this.#colour] = [cells, colour];
  }

  image(grid: Grid, shift: number, x: number, y: number): HTMLCanvasElement {
    const key = `${shift},${x},${y}`;
    let image = this.#images.get(key);
    if (this.#stale.delete(key) || !image) {
      image ??= Object.assign(document.createElement("canvas"), { width: PATCH_SIDE, height: PATCH_SIDE });
      const rgba = Number.parseInt(this.#colour.slice(1).padEnd(8, "f"), 16);
      paint_blocks(contextOf(image), grid, [x * PATCH_SIDE, y * PATCH_SIDE], shift, rgba);
    }
    this.#images.delete(key);
    this.#images.set(key, image);
    if (this.#images.size > MOST_PATCHES) this.#images.delete(this.#images.keys().next().value ?? "");
    return image;
  }
}

const patchesOf = cached<Grid, Patches>(() => new Patches());

/** The grid's cells in sight, with one to spare: the lowest, and one past the highest. */
function cellsInSight({ view }: Figure, world: World): [Vec, Vec] {
  const { first_cell, size, tile_size } = world.tiles;
  const [low, high] = view.visibleIn(world);
  const within = (k: number, axis: number): number => clamp(k, first_cell[axis], first_cell[axis] + size[axis]);
  return [
    low.map((x, axis) => within(Math.floor(x / tile_size[axis]) - 1, axis)),
    high.map((x, axis) => within(Math.ceil(x / tile_size[axis]) + 1, axis)),
  ];
}

function drawBeyond(figure: Figure, world: World): void {
  const [first, last] = figure.view.visible();
  const [low, high] = world.bounds();
  const strips = [0, 1].flatMap((axis) => [
    [first, last.with(axis, low[axis])],
    [first.with(axis, high[axis]), last],
  ]);
  const inSight = strips.filter(([a, b]) => a[0] < b[0] && a[1] < b[1]);
  figure.boxes(inSight, { fill: "beyond" });
}

function drawFullTiles(figure: Figure, world: World): void {
  const { pen, view, theme } = figure;
  const [low, end] = cellsInSight(figure, world);
  const cellsShown = (end[0] - low[0]) * (end[1] - low[1]);
  const edge = (axis: number, line: number): number => figure.gridLine(world, axis, line);
  if (cellsShown === 0) return;

  if (cellsShown <= MOST_RECTANGLE_CELLS) {
    const [columns, rows] = [0, 1].map((axis) =>
      Float64Array.from({ length: end[axis] - low[axis] + 1 }, (_, index) =>
        clamp(edge(axis, low[axis] + index), -1, view.size[axis] + 1),
      ),
    );
    pen.rectangles(theme.solid, (context) => paint_cells(context, world.grid, low, columns, rows));
    return;
  }

  const patches = patchesOf(world.grid);
  patches.update(world, theme.solid);
  const { first_cell, tile_size } = world.tiles;
  const shift = Math.min(Math.max(0, Math.ceil(-Math.log2(Math.min(...tile_size) * view.camera.scale))), 26);
  const span = PATCH_SIDE * 2 ** shift;
  const patchOf = (cell: Vec, axis: number): number => (cell[axis] - first_cell[axis]) / span;
  const corner = (x: number, y: number): Vec => [edge(0, first_cell[0] + x * span), edge(1, first_cell[1] + y * span)];
  for (let y = Math.floor(patchOf(low, 1)); y < patchOf(end, 1); y++) {
    for (let x = Math.floor(patchOf(low, 0)); x < patchOf(end, 0); x++) {
      const [near, far] = [corner(x, y), corner(x + 1, y + 1)];
      pen.image(patches.image(world.grid, shift, x, y), near, [far[0] - near[0], far[1] - near[1]]);
    }
  }
}

/** `isOutlined` is for walls over art, which may have any tone. */
export function drawTiles(figure: Figure, world: World, isOutlined: boolean): void {
  const { tiles } = world;
  if (tiles.outside === "solid") drawBeyond(figure, world);
  const isFar = Math.min(...tiles.tile_size) * figure.view.camera.scale < SMALLEST_SHAPED_TILE;
  const cells = cellsInSight(figure, world);
  drawFullTiles(figure, isFar ? world.silhouette : world);
  if (isOutlined) {
    const edges = edgesOfFullTiles(world, cells).map((edge) => edge.map((end) => figure.view.toScreen(end)));
    drawOutline(figure, edges);
  }
  if (hasTerrain(tiles)) {
    drawShapes(figure, world, world.terrain ? 1 : UNSEEN_SHAPES, isOutlined, isFar ? undefined : cells);
  }
}
