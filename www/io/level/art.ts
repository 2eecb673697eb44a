/** A level's art, painted into patches that are kept while they are in sight. */

import type { Coat, Cutout, Scenery, Stamp } from "../../../js/levels.js";
import { minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import type { Backdrop } from "../../stage/art.js";
import type { Figure } from "../../stage/figure.js";
import { contextOf } from "../../stage/pen.js";
import type { Bitmaps } from "./images.js";

const PATCH_SIDE = 256;
const FEWEST_KEPT_PATCHES = 96;
/** Plain colours are louder than pictures, and would drown the shapes. */
const [PICTURE_OPACITY, COLOUR_OPACITY] = [0.45, 0.35];
/** A plain colour covers only this share of its tile's side, so that it is not taken for a wall or for water. */
const SWATCH = 0.25;
/** On a large layer, a tile of fewer pixels than this is painted in its average colour. */
const SMALLEST_PICTURE = 8;
const MOST_CELLS_OF_SMALL_LAYER = 20_000;
/** In tiles: how far beyond its cell a picture is still drawn. */
const FARTHEST_REACH = 16;

export interface Art extends Scenery {
  /** The grid's tile size and offset in the level's pixels, by which the art follows it when they are changed. */
  tile_size: Vec;
  offset: Vec;
}

type Context = CanvasRenderingContext2D;

const newCanvas = (width: number, height = width): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width, height });

/** Draws a part of an image at zero, a pixel to a unit, or stretched to `room`. */
export function drawCutout(context: Context, { image, corner, size }: Cutout, bitmaps: Bitmaps, room?: Vec): void {
  const bitmap = bitmaps.get(image);
  if (!bitmap) return;
  const [width, height] = [size[0] || bitmap.width, size[1] || bitmap.height];
  context.drawImage(bitmap, ...corner, width, height, 0, 0, room?.[0] ?? width, room?.[1] ?? height);
}

export class ArtBackdrop implements Backdrop {
  /** Least recently used first. */
  readonly #patches = new Map<string, HTMLCanvasElement>();
  /** How far each stamp reaches from its place, in the level's pixels. */
  readonly #reaches: number[];
  readonly #farthest: number;
  #averages: Uint32Array | undefined;

  constructor(
    readonly art: Art,
    readonly bitmaps: Bitmaps,
  ) {
    this.#reaches = art.stamps.map((stamp) => {
      if ("colour" in stamp) return 0;
      const [[a, b, c, d, e, f], { image, size }] = [stamp.map.map(Math.abs), stamp.picture];
      const [width, height] = [
        size[0] || (bitmaps.get(image)?.width ?? 0),
        size[1] || (bitmaps.get(image)?.height ?? 0),
      ];
      return Math.max(a * width + c * height + e, b * width + d * height + f);
    });
    this.#farthest = this.#reaches.reduce((a, b) => Math.max(a, b), 0);
  }

  draw({ pen, view }: Figure, world: World): void {
    const stretch = world.tiles.tile_size.map((size, axis) => size / this.art.tile_size[axis]);
    const zoom = view.camera.scale * pen.ratio * Math.min(...stretch);
    // The patches have a power of two of pixels for one of the level's, and never more than one.
    const power = Math.min(0, Math.round(Math.log2(zoom)));
    const span = PATCH_SIDE / 2 ** power;
    // So close up, one pixel of the art would fill the screen.
    if (zoom > 4096) return;
    const [low, high] = view.visible().map((corner) => world.toGrid(corner).map((x, axis) => x / stretch[axis] / span));
    // Edges fall on whole device pixels, so that neighbours meet without a seam.
    const corner = (patch: Vec): Vec =>
      view
        .toScreen(world.toScene(patch.map((k, axis) => k * span * stretch[axis])))
        .map((pixel) => Math.round(pixel * pen.ratio) / pen.ratio);
    let shown = 0;
    for (let y = Math.floor(low[1]); y < high[1]; y++) {
      for (let x = Math.floor(low[0]); x < high[0]; x++, shown++) {
        const key = `${power},${x},${y}`;
        const patch = this.#patches.get(key) ?? this.#paint([x * span, y * span], span);
        this.#patches.delete(key);
        this.#patches.set(key, patch);
        const near = corner([x, y]);
        pen.image(patch, near, minus(corner([x + 1, y + 1]), near));
      }
    }
    for (const key of this.#patches.keys()) {
      if (this.#patches.size <= Math.max(FEWEST_KEPT_PATCHES, 2 * shown)) break;
      this.#patches.delete(key);
    }
  }

  /** The square of side `span` whose top left is at `corner`, in the level's pixels from the grid's zero. */
  #paint(corner: Vec, span: number): HTMLCanvasElement {
    const canvas = newCanvas(PATCH_SIDE);
    const context = contextOf(canvas);
    for (const coat of this.art.coats) {
      const low = minus(plus(corner, this.art.offset), coat.offset);
      context.globalAlpha = coat.opacity;
      if (coat.cells.length > 0) this.#paintCells(context, coat, low, span);
      for (let at = 0; at < coat.sprites.length; at += 3) {
        const [number, x, y] = [coat.sprites[at], coat.sprites[at + 1] - low[0], coat.sprites[at + 2] - low[1]];
        const reach = this.#reaches[number - 1];
        if (Math.min(x, y) > -reach && Math.max(x, y) < span + reach) this.#stamp(context, number, [x, y], span, coat);
      }
    }
    context.resetTransform();
    const globalAlpha = "colour" in this.art.stamps[0] ? COLOUR_OPACITY : PICTURE_OPACITY;
    Object.assign(context, { globalCompositeOperation: "destination-in", globalAlpha, fillStyle: "#000" });
    context.fillRect(0, 0, PATCH_SIDE, PATCH_SIDE);
    return canvas;
  }

  #stamp(context: Context, number: number, [x, y]: Vec, span: number, { tile_size }: Coat): void {
    const [stamp, scale] = [this.art.stamps[number - 1], PATCH_SIDE / span];
    // From one whole pixel to another, or the paper would show between tiles.
    const [left, top] = [Math.round(x * scale), Math.round(y * scale)];
    const across = Math.max(1, Math.round((x + tile_size[0]) * scale) - left) / tile_size[0];
    const down = Math.max(1, Math.round((y + tile_size[1]) * scale) - top) / tile_size[1];
    if (this.#reaches[number - 1] > 3 * tile_size[0]) context.setTransform(scale, 0, 0, scale, left, top);
    else context.setTransform(across, 0, 0, down, left, top);
    context.imageSmoothingEnabled = false;
    if ("picture" in stamp) context.transform(...stamp.map);
    else context.transform(SWATCH, 0, 0, SWATCH, (tile_size[0] * (1 - SWATCH)) / 2, (tile_size[1] * (1 - SWATCH)) / 2);
    this.#fill(context, stamp, "picture" in stamp ? undefined : tile_size);
  }

  #fill(context: Context, stamp: Stamp, room?: Vec): void {
    if ("picture" in stamp) return drawCutout(context, stamp.picture, this.bitmaps, room);
    context.fillStyle = stamp.colour;
    context.fillRect(0, 0, room?.[0] ?? 1, room?.[1] ?? 1);
  }

  #paintCells(context: Context, coat: Coat, low: Vec, span: number): void {
    const { cells, size, first_cell, tile_size } = coat;
    const isDetailed =
      (Math.min(...tile_size) * PATCH_SIDE) / span >= SMALLEST_PICTURE || cells.length <= MOST_CELLS_OF_SMALL_LAYER;
    const spare = isDetailed ? Math.min(Math.ceil(this.#farthest / Math.min(...tile_size)), FARTHEST_REACH) : 0;
    const line = (pixel: number, axis: number): number => pixel / tile_size[axis] - first_cell[axis];
    const first = low.map((x, axis) => Math.max(0, Math.floor(line(x, axis)) - spare));
    const end = low.map((x, axis) => Math.min(size[axis], Math.ceil(line(x + span, axis)) + spare));
    const placeOf = (cell: Vec): Vec => cell.map((k, axis) => (k + first_cell[axis]) * tile_size[axis] - low[axis]);
    if (first[0] >= end[0] || first[1] >= end[1]) return;
    if (isDetailed) {
      for (let y = first[1]; y < end[1]; y++) {
        for (let x = first[0]; x < end[0]; x++) {
          if (cells[y * size[0] + x]) this.#stamp(context, cells[y * size[0] + x], placeOf([x, y]), span, coat);
        }
      }
      return;
    }
    const [across, down] = minus(end, first);
    const image = new ImageData(Math.min(across, PATCH_SIDE), Math.min(down, PATCH_SIDE));
    const [pixels, averages, { width, height }] = [new Uint32Array(image.data.buffer), this.#averageColours(), image];
    for (let y = 0; y < height; y++) {
      const row = (first[1] + Math.floor((y * down) / height)) * size[0] + first[0];
      for (let x = 0; x < width; x++) pixels[y * width + x] = averages[cells[row + Math.floor((x * across) / width)]];
    }
    const sample = newCanvas(width, height);
    contextOf(sample).putImageData(image, 0, 0);
    const [near, far] = [first, end].map((cell) => placeOf(cell).map((x) => Math.round((x * PATCH_SIDE) / span)));
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    if ("colour" in this.art.stamps[0]) context.globalAlpha *= SWATCH;
    context.drawImage(sample, near[0], near[1], far[0] - near[0], far[1] - near[1]);
  }

  /** By a stamp's number: its picture shrunk to one pixel. */
  #averageColours(): Uint32Array {
    if (this.#averages) return this.#averages;
    const rows = Math.ceil((this.art.stamps.length + 1) / PATCH_SIDE);
    const context = contextOf(newCanvas(PATCH_SIDE, rows));
    // eslint-disable-next-line gridsweep/browser-support -- a browser without it only averages more roughly
    context.imageSmoothingQuality = "high";
    this.art.stamps.forEach((stamp, index) => {
      context.setTransform(1, 0, 0, 1, (index + 1) % PATCH_SIDE, Math.floor((index + 1) / PATCH_SIDE));
      this.#fill(context, stamp, [1, 1]);
    });
    return (this.#averages = new Uint32Array(context.getImageData(0, 0, PATCH_SIDE, rows).data.buffer));
  }
}
