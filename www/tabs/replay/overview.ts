/** All of a long trail, as a dot for each frame. Plotting pixels is far quicker than drawing so many lines. */

import { placed, type Trail } from "../../../common/scene/trail.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { contextOf } from "../../stage/pen.js";

/** In CSS pixels. */
const DOT = 2;
const FAULT_SPACING = 12;
const MOST_FAULTS_DRAWN = 400;

/** The way from a trail's frames to pixels, without an array for each. Both stages' views are affine. */
export class Plotter {
  /** Frames are measured from the first, so that little is lost to rounding. */
  readonly near: Vec;
  readonly #origin: Vec;
  readonly #axes: Vec[];
  x = 0;
  y = 0;

  constructor(
    readonly trail: Trail,
    toScreen: (point: Vec) => Vec,
  ) {
    const near = (this.near = [...trail.ends.subarray(0, trail.dimension)]);
    const pixelAt = (logged: Vec): Vec => toScreen(placed(logged, trail.placing));
    this.#origin = pixelAt(near);
    this.#axes = near.map((x, axis) => pixelAt(near.with(axis, x + 1)).map((at, side) => at - this.#origin[side]));
  }

  /** Equal for plotters that give the same pixels. */
  get key(): string {
    return String([this.near, this.#origin, this.#axes]);
  }

  /** Sets `x` and `y` to the pixel of a frame's end. */
  place(index: number): void {
    const { ends, dimension } = this.trail;
    let x = this.#origin[0];
    let y = this.#origin[1];
    for (let axis = 0; axis < dimension; axis++) {
      const along = ends[index * dimension + axis] - this.near[axis];
      x += along * this.#axes[axis][0];
      y += along * this.#axes[axis][1];
    }
    this.x = x;
    this.y = y;
  }
}

/** A pixel of `ImageData` from `#rrggbb`. */
const pixelOf = (colour: string, alpha: number): number =>
  new Uint32Array(Uint8Array.of(...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), alpha).buffer)[0];

/** Keeps its picture for as long as the view stays, so that scrubbing costs nothing here. */
export class Overview {
  readonly #canvas = document.createElement("canvas");
  #image: ImageData | undefined;
  #plotted: { ends: Float64Array; key: string } | undefined;
  #spread: { faults: readonly number[]; key: string; pixels: Vec[] } | undefined;

  drawDots({ pen, view, theme }: Figure, plotter: Plotter): void {
    const [width, height] = view.size.map((pixels) => Math.ceil(pixels / DOT));
    const { ends, dimension } = plotter.trail;
    const key = [plotter.key, width, height, theme.muted].join();
    if (this.#plotted?.ends !== ends || this.#plotted.key !== key) {
      if (this.#image?.width !== width || this.#image.height !== height) {
        this.#image = new ImageData(width, height);
        Object.assign(this.#canvas, { width, height });
      }
      const [pixels, dot] = [new Uint32Array(this.#image.data.buffer).fill(0), pixelOf(theme.muted, 90)];
      for (let index = 0; index < ends.length / dimension; index++) {
        plotter.place(index);
        const column = Math.floor(plotter.x / DOT);
        const row = Math.floor(plotter.y / DOT);
        if (column >= 0 && column < width && row >= 0 && row < height) pixels[row * width + column] = dot;
      }
      contextOf(this.#canvas).putImageData(this.#image, 0, 0);
      this.#plotted = { ends, key };
    }
    pen.image(this.#canvas, [0, 0], [width * DOT, height * DOT]);
  }

  /** The pixels of the frames at fault that are in sight, less those that would lie on an earlier one. */
  faultPixels({ view }: Figure, plotter: Plotter, faults: readonly number[]): Vec[] {
    const key = [plotter.key, view.size].join();
    if (this.#spread?.faults === faults && this.#spread.key === key) return this.#spread.pixels;
    const [width, height] = view.size.map((pixels) => Math.ceil(pixels / FAULT_SPACING));
    const [taken, pixels] = [new Uint8Array(width * height), [] as Vec[]];
    for (let at = 0; at < faults.length && pixels.length < MOST_FAULTS_DRAWN; at++) {
      plotter.place(faults[at]);
      const column = Math.floor(plotter.x / FAULT_SPACING);
      const row = Math.floor(plotter.y / FAULT_SPACING);
      if (!(column >= 0 && column < width && row >= 0 && row < height) || taken[row * width + column]) continue;
      taken[row * width + column] = 1;
      pixels.push([plotter.x, plotter.y]);
    }
    this.#spread = { faults, key, pixels };
    return pixels;
  }
}
