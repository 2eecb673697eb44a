/** The picture of a trail at one of its frames, in 2D or 3D. */

import { formatWhole } from "../../../common/numerals.js";
import { extentAt, type Shape } from "../../../common/scene/shape.js";
import { frameCount, type Trail } from "../../../common/scene/trail.js";
import { distance, minus, plus, same, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { crossAt, type Figure, type LabelOptions, type Style } from "../../stage/figure.js";
import { isFault, MARK_NAMES, type Marks } from "./marks.js";
import { type Overview, Plotter } from "./overview.js";
import { numberOf, type ShownFrame } from "./shown.js";

/** A trail of up to this many frames is one line. Of a longer one, only those around the shown frame are joined. */
const MOST_JOINED = 600;
/** Frames on each side of the shown one that get a dot, whose spacing shows the speed. */
const DOTTED = 60;
const MOST_DRAWN_POINTS = 64;
/** In pixels. */
const CROSS = 4;

/** What differs between the two stages. */
export interface Sheet {
  /** Takes the marks. */
  figure: Figure;
  /** From the scene's coordinates to the figure's. */
  flatten: (point: Vec) => Vec;
  outline: (box: [Vec, Vec], style: Style) => void;
}

export interface Replayed {
  trail: Trail;
  world: World;
  shown: ShownFrame;
  marks: Marks | undefined;
  overview: Overview;
  /** Labels would flicker at 60 frames a second, so they wait for a pause. */
  isPlaying: boolean;
}

/** Joins the frames from `first` to `last`, without those that lie on the one before. */
function lineThrough({ view }: Figure, plotter: Plotter, first: number, last: number): Vec[][] {
  const paths: Vec[][] = [];
  let before: Vec | undefined;
  for (let index = first; index <= last; index++) {
    plotter.place(index);
    if (before && Math.abs(plotter.x - before[0]) + Math.abs(plotter.y - before[1]) < 1.5) continue;
    const pixel = [plotter.x, plotter.y];
    const piece = before && (view.shows(before) && view.shows(pixel) ? [before, pixel] : view.clip(before, pixel));
    if (piece && paths.at(-1)?.at(-1) === piece[0]) paths[paths.length - 1].push(piece[1]);
    else if (piece) paths.push([...piece]);
    before = pixel;
  }
  return paths;
}

function drawPath({ figure, flatten }: Sheet, { trail, shown, marks, overview }: Replayed): void {
  const { pen, view } = figure;
  const [count, { index }] = [frameCount(trail), shown];
  const plotter = new Plotter(trail, (point) => view.toScreen(flatten(point)));
  if (count > MOST_JOINED) overview.drawDots(figure, plotter);
  const reach = count > MOST_JOINED ? MOST_JOINED / 4 : count;
  const [first, last] = [Math.max(index - reach, 0), Math.min(index + reach, count - 1)];
  pen.paths(lineThrough(figure, plotter, index, last), false, figure.ink({ stroke: "muted", width: 1, alpha: 0.6 }));
  pen.paths(lineThrough(figure, plotter, first, index), false, figure.ink({ stroke: "body", width: 1.5, alpha: 0.7 }));
  for (let at = Math.max(index - DOTTED, 0); at <= Math.min(index + DOTTED, last); at++) {
    plotter.place(at);
    const [pixel, style] = [[plotter.x, plotter.y], { fill: at > index ? "muted" : "body", alpha: 0.7 } as const];
    if (view.shows(pixel)) pen.circle(pixel, 2, figure.ink(style));
  }
  const faults = marks ? overview.faultPixels(figure, plotter, marks.faults) : [];
  const crosses = faults.flatMap((pixel) => crossAt(pixel, CROSS));
  pen.paths(crosses, false, figure.ink({ stroke: "hit", width: 2 }));
}

function drawShape({ figure, flatten, outline }: Sheet, shape: Shape, position: Vec, style: Style): void {
  if (shape.kind !== "points" || shape.points.length > MOST_DRAWN_POINTS)
    return outline(extentAt(shape, position), style);
  for (const point of shape.points.length > 1 ? shape.points : []) {
    figure.marker(flatten(plus(position, point)), "circle", 3, { ...style, dash: [] });
  }
}

function drawFrame(sheet: Sheet, { trail, world, shown, isPlaying }: Replayed): void {
  const { figure, flatten, outline } = sheet;
  const { start, end, target, exact, cell, edge, shape, mark } = shown;
  const colour = isFault(mark) ? "hit" : "body";
  const apart = (a: Vec, b: Vec): boolean =>
    distance(...([a, b].map((p) => figure.view.toScreen(flatten(p))) as [Vec, Vec])) > 2;
  const isExactAtTarget = !!exact && !!target && same(exact, target);
  function label(at: Vec, text: string, options: LabelOptions): void {
    if (!isPlaying) figure.label(flatten(at), text, { lean: minus(flatten(at), flatten(start)), ...options });
  }

  if (cell) outline(world.corners(cell), { stroke: "hit", width: 2, dash: [5, 4] });
  if (edge) figure.line(flatten(edge[0]), flatten(edge[1]), { stroke: "hit", width: 4 });
  if (!same(start, end)) {
    drawShape(sheet, shape, start, { stroke: "body", width: 1, alpha: 0.8 });
    figure.marker(flatten(start), "circle", 3.5, { fill: "ink" });
    if (apart(start, end)) label(start, "Start", { rank: 1, lean: minus(flatten(start), flatten(end)) });
  }
  if (target) {
    const style = { stroke: "ink", width: 1.25, dash: [5, 4], alpha: 0.75 } satisfies Style;
    drawShape(sheet, shape, target, style);
    figure.arrow(flatten(start), flatten(target), style, 6);
    figure.marker(flatten(target), "square", 5, { stroke: "ink", fill: "paper", width: 1.5 });
    // Two labels on one spot would hide the body between them.
    if (apart(target, end)) label(target, isExactAtTarget ? "Intended, and exact" : "Intended", { rank: 2 });
  }
  if (exact) {
    drawShape(sheet, shape, exact, { stroke: "visited-ink", width: 2 });
    figure.marker(flatten(exact), "diamond", 6.5, { fill: "visited-ink", stroke: "paper" });
    if (apart(exact, end) && !isExactAtTarget) label(exact, "Exact", { colour: "visited-ink", rank: 3 });
  }
  drawShape(sheet, shape, end, { stroke: colour, width: 3 });
  figure.arrow(flatten(start), flatten(end), { stroke: colour, width: 2.5 }, 6);
  figure.dot(flatten(end), colour, 5);
  const what = mark && isFault(mark) ? `: ${MARK_NAMES[mark]}` : "";
  const name = target ? "Logged" : `Frame ${formatWhole(numberOf(trail, shown.index))}`;
  // The trail goes on beyond the frame, so this label keeps to the top of the body.
  const top = extentAt(shape, end)[world.yUp ? 1 : 0][1];
  const lean = minus(flatten(end.with(1, end[1] + (world.yUp ? 1 : -1))), flatten(end));
  label(end.with(1, top), name + what, { colour, strong: isFault(mark), rank: 4, lean });
}

export function drawReplay(sheet: Sheet, replayed: Replayed): void {
  drawPath(sheet, replayed);
  drawFrame(sheet, replayed);
}
