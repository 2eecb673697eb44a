/** The drawing kit of the 2D tabs: marks in the scene's coordinates, in the theme's colours. */

import type { Contact } from "../../js/core.js";
import type { Numerals } from "../../common/numerals.js";
import { along, around, clamp, lerp, minus, plus, sideOfBox, type Vec } from "../../common/scene/vec.js";
import type { World } from "../model/world.js";
import type { Appearance } from "./appearance.js";
import { boxAround, LabelLayout } from "./labels.js";
import { type Ink, type Pen, textWidth } from "./pen.js";
import type { Colour, Theme } from "./theme.js";
import type { View } from "./view.js";

export interface Style extends Omit<Ink, "fill" | "stroke"> {
  fill?: Colour;
  stroke?: Colour;
}

export type Marker = "circle" | "square" | "diamond";

export interface LabelOptions {
  colour?: Colour;
  /** Filled with its colour, for the label that matters most. */
  strong?: boolean;
  /** Higher ranks choose their place first. A label without a free place is left out. */
  rank?: number;
  /** The side of the anchor that it prefers, as a direction in the scene. */
  lean?: Vec;
}

/** The rulers' thickness at the left and at the top. */
export const RULER = [30, 20];
export const NORMAL_LENGTH = 42;
const CORNER_INSET = 16;

export const rectangle = ([left, top]: Vec, [right, bottom]: Vec): Vec[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The two strokes of an ×. */
export const crossAt = ([x, y]: Vec, arm: number): Vec[][] => [arm, -arm].map((rise) => around([x, y], [arm, rise]));

export class Figure {
  readonly layout: LabelLayout;
  readonly theme: Theme;
  readonly numerals: Numerals;
  readonly lettering: number;
  readonly #labels: (LabelOptions & { text: string; anchor: Vec })[] = [];

  constructor(
    readonly pen: Pen,
    readonly view: View,
    { theme, numerals, lettering }: Appearance,
  ) {
    [this.theme, this.numerals, this.lettering] = [theme, numerals, lettering];
    this.layout = new LabelLayout([RULER[0], RULER[1], view.size[0] - 2, view.size[1] - 2]);
  }

  ink({ fill, stroke, ...rest }: Style): Ink {
    return { ...rest, fill: fill && this.theme[fill], stroke: stroke && this.theme[stroke] };
  }

  /** Where a grid line is. It falls on a whole device pixel, so that neighbouring tiles meet without a seam. */
  gridLine(world: World, axis: number, index: number): number {
    return Math.round(this.view.pixel(axis, world.line(axis, index)) * this.pen.ratio) / this.pen.ratio;
  }

  /** A line that labels keep off, unless it is `faint`. */
  line(from: Vec, to: Vec, style: Style, faint = false): void {
    const ends = this.view.clip(this.view.toScreen(from), this.view.toScreen(to));
    if (!ends) return;
    this.pen.paths([ends], false, this.ink(style));
    if (!faint) this.layout.avoid(ends);
  }

  /** A line whose head stops `inset` pixels short of `to`. */
  arrow(from: Vec, to: Vec, style: Style, inset = 0): void {
    this.line(from, to, style);
    const [tail, end] = [this.view.toScreen(from), this.view.toScreen(to)];
    const length = Math.hypot(...minus(end, tail));
    if (length > inset + 24 && this.view.shows(end)) this.#head(tail, lerp(end, tail, inset / length), style);
  }

  #head(tail: Vec, tip: Vec, { stroke, alpha }: Style): void {
    const length = Math.hypot(...minus(tip, tail));
    const [dx, dy] = minus(tip, tail).map((d) => d / length);
    const wing = (side: number): Vec => [tip[0] - 12 * dx - 5.5 * side * dy, tip[1] - 12 * dy + 5.5 * side * dx];
    this.pen.paths([[tip, wing(1), wing(-1)]], true, this.ink({ fill: stroke, alpha }));
  }

  polygon(points: readonly Vec[], style: Style): void {
    this.pen.paths([points.map((point) => this.view.toScreen(point))], true, this.ink(style));
  }

  /** Upright rectangles, each by two opposite corners. Those out of sight cost little. */
  boxes(boxes: Iterable<readonly Vec[]>, style: Style): void {
    const { size } = this.view;
    const near = (point: Vec): Vec => this.view.toScreen(point).map((at, axis) => clamp(at, -20, size[axis] + 20));
    const paths: Vec[][] = [];
    for (const [low, high] of boxes) {
      const [a, b] = [near(low), near(high)];
      if (a[0] !== b[0] && a[1] !== b[1]) paths.push(rectangle(a, b));
    }
    this.pen.paths(paths, true, this.ink(style));
  }

  cells(world: World, cells: readonly Vec[], style: Style): void {
    const boxes = cells.map((cell) => world.corners(cell));
    this.boxes(boxes, style);
  }

  /** A mark of a fixed size in pixels, which no label covers. */
  marker(at: Vec, shape: Marker, radius: number, style: Style): void {
    const [x, y] = this.view.toScreen(at);
    if (!this.view.shows([x, y])) return;
    const reach = shape === "diamond" ? radius * 1.3 : radius;
    const square = rectangle([x - reach, y - reach], [x + reach, y + reach]);
    // A diamond's corners are the middles of a square's sides.
    const diamond = square.map((corner, index) => lerp(corner, square[(index + 1) % 4], 0.5));
    if (shape === "circle") this.pen.circle([x, y], radius, this.ink(style));
    else this.pen.paths([shape === "diamond" ? diamond : square], true, this.ink(style));
    this.layout.reserve(boxAround([x, y], reach + 1));
  }

  /** A filled dot on a rim of paper, as marks where a path stops. */
  dot(at: Vec, fill: Colour = "hit", radius = 6): void {
    this.marker(at, "circle", radius, { fill, stroke: "paper", width: radius < 6 ? 1.5 : 2 });
  }

  /** A cell's face, lit, with its normal drawn from `at` or else from its middle. */
  face(world: World, { cell, normal }: Contact, at?: Vec, normalLength = NORMAL_LENGTH, alpha = 1): void {
    const style: Style = { stroke: "hit", alpha };
    const [low, high] = sideOfBox(world.corners(cell), normal);
    const ends = this.view.clip(this.view.toScreen(low), this.view.toScreen(high));
    if (!ends) return;
    this.pen.paths([ends], false, this.ink({ width: 6, ...style }));

    // At a corner the normal would lie along another face, so it keeps a little way in.
    const tail = this.view.toScreen(at ?? lerp(low, high, 0.5)).map((pixel, axis) => {
      const [first, last] = [Math.min(ends[0][axis], ends[1][axis]), Math.max(ends[0][axis], ends[1][axis])];
      const inset = Math.min(CORNER_INSET, (last - first) / 2);
      return clamp(pixel, first + inset, last - inset);
    });
    const direction = normal.map((n, axis) => n * Math.sign(this.view.scales[axis]));
    const outward = (length: number): Vec => along(tail, direction, length);
    this.pen.paths([[tail, outward(normalLength - 8)]], false, this.ink({ ...style, width: 2.5 }));
    this.#head(tail, outward(normalLength), style);
    for (const [a, b] of [ends, [tail, outward(normalLength)]]) {
      this.layout.reserve(boxAround(lerp(a, b, 0.5), Math.abs(a[0] - b[0]) / 2 + 5, Math.abs(a[1] - b[1]) / 2 + 5));
    }
  }

  /** Labels are placed and drawn last, when all that they must not cover is known. */
  label(at: Vec, text: string, options: LabelOptions = {}): void {
    const anchor = this.view.toScreen(at);
    if (this.view.shows(anchor)) this.#labels.push({ ...options, text, anchor });
  }

  drawLabels(): void {
    const size = this.lettering * (this.view.size[0] < 560 ? 12 : 14);
    const ranked = this.#labels.toSorted((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
    // Plates go on last, so that no leader line crosses a label.
    const plates: (() => void)[] = [];
    for (const { text, anchor, colour = "ink", strong, lean = [0, 0] } of ranked) {
      const lettering = { colour: this.theme[strong ? "paper" : colour], size, bold: true };
      const length = Math.hypot(...lean) || 1;
      const side = lean.map((d, axis) => (d / length) * Math.sign(this.view.scales[axis]));
      const box = this.layout.place(anchor, [textWidth(text, lettering) + 12, size + 8], side);
      if (!box) continue;
      const [low, high] = [box.slice(0, 2), box.slice(2)];
      const nearest = anchor.map((at, axis) => clamp(at, low[axis], high[axis]));
      const distance = Math.hypot(...minus(nearest, anchor));
      if (distance > 24)
        this.pen.paths([[lerp(anchor, nearest, 10 / distance), nearest]], false, this.ink({ stroke: colour }));
      // A thick stroke with round joins rounds the corners.
      const plate = strong ? colour : "paper";
      const inner = rectangle(plus(low, [4, 4]), minus(high, [4, 4]));
      plates.push(() => {
        if (!strong) this.pen.paths([inner], true, this.ink({ stroke: colour, width: 10, alpha: 0.35 }));
        this.pen.paths([inner], true, this.ink({ fill: plate, stroke: plate, width: 8 }));
        this.pen.text(text, plus(lerp(low, high, 0.5), [0, 0.5]), lettering);
      });
    }
    for (const drawPlate of plates) drawPlate();
  }
}
