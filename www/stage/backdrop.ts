/** Graph paper: the grid lines, and the rulers that number them. */

import type { Lattice } from "../model/lattice.js";
import { type Figure, rectangle, RULER } from "./figure.js";

/** Beyond these many pixels for a tile, the rulers count in parts of one. */
const LARGE_TILE = 300;
const DIGITS = 12;

/** The lines in sight on one axis, thinned to every 2nd, 5th, 10th… until `gap` pixels and `finest` tiles apart. */
function linesInSight({ view }: Figure, { unit, origin }: Lattice, axis: number, gap: number, finest = 1): number[] {
  const least = Math.max(finest, gap / (unit[axis] * view.camera.scale));
  const power = 10 ** Math.floor(Math.log10(least));
  const every = ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
  const [low, high] = view.visible().map((corner) => (corner[axis] - origin[axis]) / unit[axis] / every);
  const count = Math.min(Math.floor(high) - Math.ceil(low) + 1, view.size[axis]);
  return Array.from({ length: count }, (_, index) => (Math.ceil(low) + index) * every * unit[axis] + origin[axis]);
}

export function drawGridLines(figure: Figure, lattice: Lattice): void {
  const { pen, view } = figure;
  const width = Math.max(1, Math.floor(pen.ratio)) / pen.ratio;
  const paths = [0, 1].flatMap((axis) => {
    // Where single tiles cannot be seen, the lines follow the rulers' numbers.
    const gap = lattice.unit[axis] * view.camera.scale >= 7 ? 7 : 60;
    return linesInSight(figure, lattice, axis, gap).map((line) => {
      const at = Math.round((view.pixel(axis, line) - width / 2) * pen.ratio) / pen.ratio + width / 2;
      return [[0, 0], view.size].map((corner) => corner.with(axis, at));
    });
  });
  pen.paths(paths, false, figure.ink({ stroke: "grid", width, alpha: 0.4 }));
}

export function drawRulers(figure: Figure, lattice: Lattice): void {
  const { pen, view, theme } = figure;
  const [width, height] = view.size;
  const numeral = (line: number): string => String(Number(line.toPrecision(DIGITS))).replace(/^-/, "−");
  const marks = (axis: number, gap: number): number[] => {
    const unit = lattice.unit[axis];
    if (unit * view.camera.scale <= LARGE_TILE) return linesInSight(figure, lattice, axis, gap);
    // Round numbers, and no closer than their digits can tell apart.
    const finest = Math.abs(view.camera.center[axis]) * 10 ** (1 - DIGITS);
    return linesInSight(figure, { unit: [1, 1], origin: [0, 0] }, axis, Math.max(gap, 60), finest);
  };
  const longest = (lines: number[]): number => Math.max(1, ...lines.map((line) => numeral(line).length));
  const rows = marks(1, 22);
  const left = Math.max(RULER[0], 7 * longest(rows) + 8);
  const strips = [rectangle([0, 0], [width, RULER[1]]), rectangle([0, RULER[1]], [left, height])];
  pen.paths(strips, true, figure.ink({ fill: "paper", alpha: 0.9 }));

  const lettering = { colour: theme.muted, size: 11 };
  for (const line of marks(0, 7 * longest(marks(0, 60)) + 10)) {
    const x = view.pixel(0, line);
    if (x > left + 4 && x < width - 44) pen.text(numeral(line), [x, RULER[1] / 2 + 1], lettering);
  }
  for (const line of rows) {
    const y = view.pixel(1, line);
    if (y > RULER[1] + 4 && y < height - 28) pen.text(numeral(line), [left - 5, y], { ...lettering, align: "right" });
  }
  pen.text("x →", [width - 6, RULER[1] / 2], { colour: theme.x, size: 12, bold: true, align: "right" });
  pen.text(view.yUp ? "y ↑" : "y ↓", [left / 2, height - 12], { colour: theme.y, size: 12, bold: true });
}
