/** The picture of a point sweep at one of its steps. */

import { SET_UP } from "../../../common/scene/scene.js";
import { inTiles } from "../../../common/scene/tiles.js";
import { decisionAt, lineAhead, type SweepRun } from "../../model/sweep-run.js";
import { hasItem } from "../../model/world.js";
import { along, around, boundsOf, clamp, lerp, minus, type Vec } from "../../../common/scene/vec.js";
import { type Figure, NORMAL_LENGTH } from "../../stage/figure.js";
import { boxAround } from "../../stage/labels.js";
import { timesAt } from "../steps/times.js";
import { drawEdgeContact, drawEdgeTests, drawPart, sideOfItem } from "../terrain/draw.js";
import { partName, surfaceName } from "../terrain/names.js";

/** Below these many pixels, a tile gets no number, and then no fill of its own. */
const NUMBERED_TILE = 26;
const FILLED_TILE = 5;
/** Pixels that a handle or the mark of a hit covers. */
const MARK_RADIUS = 11;
/** Tiles across. Fit shows a few for all but a tiny path, and never more than many for their own sake. */
const FEW_TILES = 20;
const MANY_TILES = 96;

const tilePixels = (figure: Figure, { world }: SweepRun): number =>
  Math.min(...world.tiles.tile_size) * figure.view.camera.scale;

/** The indices of the steps whose tiles may be in sight. */
function stepsInSight(figure: Figure, { world, steps }: SweepRun): number[] {
  const [low, high] = figure.view.visibleIn(world).map((corner) => inTiles(corner, world.tiles));
  const isInSight = ([x, y]: Vec): boolean => x + 1 >= low[0] && x <= high[0] && y + 1 >= low[1] && y <= high[1];
  return [...steps.keys()].filter((index) => isInSight(steps[index].cell));
}

/** The time once the decision of this step is carried out. */
export function timeReached({ steps, result, truncated }: SweepRun, index: number): number {
  return steps[index + 1]?.t ?? (truncated ? steps[index].t : result.kind === "hit" ? result.t : 1);
}

/** Where the point is then. */
export function progress(run: SweepRun, index: number): Vec {
  const isOver = index >= run.steps.length - 1 && !run.truncated;
  return isOver ? run.result.position : lerp(run.from, run.to, timeReached(run, index));
}

/** The step whose tile and tMax are shown. The set-up shows those of the first. */
export const shownStep = ({ steps }: SweepRun, index: number): SweepRun["steps"][number] => steps[Math.max(index, 0)];

/** The axes whose grid line is crossed next. In the set-up that is still to be found out. */
export function winners(run: SweepRun, index: number): readonly number[] {
  if (index === SET_UP) return [];
  const { axes, outcome } = decisionAt(run, index);
  return outcome === "clear" ? [] : axes;
}

export function drawVisited(figure: Figure, run: SweepRun, index: number): void {
  const { world, steps } = run;
  if (steps.length === 0) return;
  if (tilePixels(figure, run) < FILLED_TILE) {
    figure.line(run.from, progress(run, index), { stroke: "current", width: 9 }, true);
    return;
  }
  const visited = stepsInSight(figure, run).flatMap((at) => (at < index ? [steps[at].cell] : []));
  figure.cells(world, visited, { fill: "visited" });
  figure.cells(world, [shownStep(run, index).cell], { fill: "current" });
}

/** Numbers each visited tile, in the corner that is furthest from the path and not under a mark. */
function drawNumbers(figure: Figure, run: SweepRun, index: number): void {
  const { view, pen, theme } = figure;
  const pixels = tilePixels(figure, run);
  if (pixels < NUMBERED_TILE) return;
  const size = pixels < 48 ? 10 : Math.min(13 * figure.lettering, pixels / 3);
  const [start, along] = [view.toScreen(run.from), minus(view.toScreen(run.to), view.toScreen(run.from))];
  const offPath = ([x, y]: Vec): number => Math.abs(along[0] * (y - start[1]) - along[1] * (x - start[0]));
  const marks = [run.from, run.to, progress(run, index)].map((point) => view.toScreen(point));
  for (const at of stepsInSight(figure, run).filter((step) => step <= index)) {
    const text = String(at + 1);
    const half = [text.length * size * 0.3 + 1, size / 2];
    if (2 * half[0] + 6 > pixels) continue;
    const [a, b] = run.world.corners(run.steps[at].cell).map((corner) => view.toScreen(corner));
    const inset = (axis: number): number[] => {
      const margin = half[axis] + size * 0.4;
      return [Math.min(a[axis], b[axis]) + margin, Math.max(a[axis], b[axis]) - margin];
    };
    const isUnder = (spot: Vec, mark: Vec): boolean =>
      Math.hypot(...minus(spot, mark).map((gap, axis) => Math.max(Math.abs(gap) - half[axis], 0))) < MARK_RADIUS;
    const spots = inset(1)
      .flatMap((y) => inset(0).map((x) => [x, y]))
      .filter((spot) => !marks.some((mark) => isUnder(spot, mark)));
    if (spots.length === 0) continue;
    const spot = spots.reduce((best, other) => (offPath(other) > offPath(best) + 1e-3 ? other : best));
    pen.text(text, spot, { colour: theme["visited-ink"], size, bold: at === index });
    if (Math.abs(at - index) < 4) figure.layout.reserve(boxAround(spot, half[0], half[1]));
  }
}

/** The path: solid as far as the point has come, and dashed where it has not. */
export function drawPath(figure: Figure, from: Vec, reached: Vec, to: Vec): void {
  figure.arrow(reached, to, { stroke: "ink", width: 1.5, dash: [6, 5] }, 11);
  figure.line(from, reached, { stroke: "ink", width: 3 });
}

export function drawOutcome(figure: Figure, { world, result }: SweepRun, alpha = 1): void {
  if (result.kind === "inside") drawPart(figure, world, result, { stroke: "hit", width: 4 });
  if (result.kind !== "hit") return;
  const edge = hasItem(result)
    ? (sideOfItem(world, result) ?? ([result.position, result.position] as const))
    : undefined;
  if (edge) drawEdgeContact(figure, { edge, normal: result.normal }, [result.position]);
  else if ("edge" in result) drawEdgeContact(figure, result, [result.position]);
  else figure.face(world, result, result.position, NORMAL_LENGTH, alpha);
  if (alpha < 1) return;
  figure.dot(result.position);
  const text = `${hasItem(result) ? partName(world, result) : surfaceName(world, result)}, t = ${figure.numerals.time(result.t)}`;
  figure.label(result.position, text, { colour: "hit", strong: true, rank: 3, lean: result.normal });
}

/** The next grid line of each axis, where the path would cross it, and which comes first. */
function drawCandidates(figure: Figure, run: SweepRun, index: number): void {
  const { world, from, to } = run;
  const { cell, t_max } = shownStep(run, index);
  const axes = winners(run, index);
  const isHit = index === run.steps.length - 1 && run.result.kind === "hit" && !run.truncated;
  const times = timesAt(run, Math.max(index, 0));
  const [low, high] = world.corners(cell);
  for (const axis of [0, 1].filter((moving) => run.direction[moving] !== 0)) {
    const [colour, across] = [axis === 0 ? "x" : "y", 1 - axis] as const;
    const line = lineAhead(run, cell, axis);
    const crossing = lerp(from, to, t_max[axis]).with(axis, line);
    const wins = axes.includes(axis);
    const spare = 14 / figure.view.camera.scale;
    const ends = [Math.min(low[across], crossing[across]) - spare, Math.max(high[across], crossing[across]) + spare];
    const [start, end] = ends.map((x) => crossing.with(across, x));
    figure.line(start, end, { stroke: colour, width: wins ? 3 : 2, dash: wins ? [] : [5, 4] }, !wins);
    if (t_max[axis] > 1) figure.line(to, crossing, { stroke: "muted", width: 1, dash: [2, 4] }, true);
    // Large enough to show around the mark that is drawn on top of it.
    const covered = wins && (isHit || (axes.length > 1 && axis === 0));
    const style = { fill: wins ? colour : "paper", stroke: wins ? "paper" : colour, width: 2 } as const;
    figure.marker(crossing, axis === 0 ? "square" : "diamond", covered ? 9.5 : wins ? 7 : 5.5, style);
    // A crossing out of sight is labelled on its line instead.
    const anchor = figure.view.shows(figure.view.toScreen(crossing)) ? crossing : lerp(low, high, 0.5).with(axis, line);
    const lean = [0, 0].with(across, axis === 0 ? -run.direction[1] || -1 : -run.direction[0] || -1);
    figure.label(anchor, `tMax.${colour} = ${times[axis]}`, { colour, strong: wins && !isHit, rank: 2, lean });
  }
}

export function drawSweep(figure: Figure, run: SweepRun, index: number): void {
  const { world, steps, from, to } = run;
  const finished = index >= steps.length - 1;
  if (steps.length > 0) {
    drawNumbers(figure, run, index);
    figure.cells(world, [shownStep(run, index).cell], { stroke: "visited-ink", width: 1.5 });
  }
  drawEdgeTests(figure, run, steps[index]?.edges ?? []);
  drawPath(figure, from, progress(run, index), to);
  if (steps.length > 0) drawCandidates(figure, run, index);
  if (finished) drawOutcome(figure, run);
}

/**
 * What Fit shows: the path with all the tiles, or just with its surroundings where it would be
 * lost among them, as one frame of a game is in its level.
 */
export function pathFocus({ world, from, to }: Pick<SweepRun, "world" | "from" | "to">): Vec[] {
  const { tile_size } = world.tiles;
  const nearEnds = (tiles: number): Vec[] => [from, to].flatMap((end) => around(end, along([0, 0], tile_size, tiles)));
  const tilesAcross = (points: readonly Vec[]): number => {
    const [low, high] = boundsOf(points);
    return Math.max(...minus(high, low).map((length, axis) => length / tile_size[axis]));
  };
  const all = [...nearEnds(0.5), ...world.extent()];
  // A path of no length has nothing to show close up.
  const length = tilesAcross([from, to]) || 1;
  const readable = clamp(4 * length, Math.min(32 * length, FEW_TILES), MANY_TILES);
  return tilesAcross(all) <= readable ? all : nearEnds(clamp(4 * length, 0.5, 4));
}
