/** The routines' traces, over the exact answer. A letter tells the routine, and the colour how it did. */

import { drawBody, drawContacts, labelBody } from "../../figures/body/draw.js";
import type { MoveRun } from "../../model/move-run.js";
import { extentAt } from "../../../common/scene/shape.js";
import { kindAt } from "../../../common/scene/shaped.js";
import { distance, lerp, plus, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { type Figure, type LabelOptions, rectangle } from "../../stage/figure.js";
import { boxAround } from "../../stage/labels.js";
import type { Colour } from "../../stage/theme.js";
import type { Trace } from "./outcomes.js";

/** A lettered tag's side, in pixels. Smaller tiles get plain dots. */
const TAG = 17;
/** Pixels, fewer than the smallest dot has. */
const SAME_SPOT = 2.5;

const SHORT_WORDS: Record<string, string | undefined> = { agrees: "correct", touch: "another convention" };

/** Faults take a colour that has no other meaning in their picture. `compare.css` follows this. */
function colourOf(trace: Trace): Colour {
  const fault = trace.routine.subject === "segments" ? "y" : "z";
  return ({ right: "visited-ink", convention: "muted", rounding: "muted", fault } as const)[trace.verdict.grade];
}

/** The pixel at `within` from the middle of each cell's top, for those in sight. Cells that look the same count once. */
function spotsOf({ view }: Figure, world: World, cells: readonly number[], within: Vec): Vec[] {
  const spots = new Map<number, Vec>();
  for (let at = 0, last = NaN; at < cells.length; at += 2) {
    const x = view.pixel(0, world.line(0, cells[at] + 0.5)) + within[0];
    const y = view.pixel(1, world.line(1, cells[at + 1] + Number(view.yUp))) + within[1];
    const key = Math.floor(y / SAME_SPOT) * view.size[0] + Math.floor(x / SAME_SPOT);
    if (key !== last && view.shows([x, y])) spots.set(key, [x, y]);
    last = key;
  }
  return [...spots.values()];
}

/** A tag in every tile that a routine asked about. Each routine keeps its own spot in the tile. */
export function drawLooked(figure: Figure, world: World, trace: Trace, slot: number, slots: number): void {
  const { pen, view, theme } = figure;
  const room = Math.min(...world.tiles.tile_size) * view.camera.scale;
  const perRow = Math.max(Math.ceil(Math.sqrt(slots)), Math.floor((room - 3) / (TAG + 2)));
  const pitch = Math.min(TAG + 2, Math.max((room - 3) / perRow, 3));
  const half = pitch < 8 ? pitch / 2 : pitch / 2 - 1;
  // Centred along the top, because the corners hold the step numbers.
  const column = (slot % perRow) - (Math.min(slots, perRow) - 1) / 2;
  const within = [column * pitch, (Math.floor(slot / perRow) + 0.5) * pitch + (room > 12 ? 2 : 0)];
  const spots = spotsOf(figure, world, trace.looked ?? [], within);
  const square = ([x, y]: Vec): Vec[] => rectangle([x - half, y - half], [x + half, y + half]);
  const fill = colourOf(trace);
  pen.paths(spots.map(square), true, figure.ink(pitch < 8 ? { fill } : { fill, stroke: "paper" }));
  if (pitch < 12) return;
  for (const spot of spots) {
    pen.text(trace.routine.letter, plus(spot, [0, 0.5]), { colour: theme.paper, size: pitch - 6, bold: true });
    if (spots.length < 40) figure.layout.reserve(boxAround(spot, half));
  }
}

/** Crosses out the wall that was missed, or the tile that was wrongly blamed. */
export function drawCulprit(figure: Figure, world: World, trace: Trace): void {
  const { cell, kind } = trace.verdict;
  if (!cell) return;
  const [low, high] = world.corners(cell);
  const style = { stroke: colourOf(trace), width: 3, dash: trace.verdict.grade === "fault" ? [] : [6, 4] };
  const { stroke } = style;
  // A platform or a slope is outlined as it is, since the rest of its cell is open.
  const shape = kindAt(world.tiles.shaped, cell)?.shapes.at(0);
  if (shape) {
    const corners = shape.points.map((point) => point.map((x, axis) => low[axis] + x * (high[axis] - low[axis])));
    figure.polygon(corners, { stroke: "paper", width: 8 });
    return figure.polygon(corners, { ...style, width: 5 });
  }
  if (trace.verdict.grade === "fault" && kind !== "stops_short") {
    const [a, b] = [lerp(low, high, 0.3), lerp(low, high, 0.7)];
    const { view, layout } = figure;
    layout.reserve(boxAround(view.toScreen(lerp(a, b, 0.5)), ((b[0] - a[0]) / 2) * view.camera.scale));
    for (const cross of [{ stroke: "paper", width: 7 } as const, { stroke, width: 3 }]) {
      figure.line(a, b, cross, true);
      figure.line([a[0], b[1]], [b[0], a[1]], cross, true);
    }
  }
  figure.cells(world, [cell], { stroke: "paper", width: 6 });
  figure.cells(world, [cell], style);
}

/** Routines that end alike, in the same place with the same verdict. They share a mark and a label. */
interface Group {
  leader: Trace;
  at: Vec;
  /** How many earlier groups are at the same place. */
  under: number;
  label: string;
  style: LabelOptions;
}

/** `fallback` stands in where a routine gives no point. */
function groupsOf(figure: Figure, traces: readonly Trace[], offset: Vec, fallback: Vec): Group[] {
  const placeOf = ({ verdict }: Trace): Vec => (verdict.stop ? plus(verdict.stop, offset) : fallback);
  const coincide = (a: Trace, b: Trace): boolean =>
    a === b || distance(placeOf(a), placeOf(b)) * figure.view.camera.scale < 3;
  const alike = (a: Trace, b: Trace): boolean => a.verdict.kind === b.verdict.kind && coincide(a, b);
  const leaders = traces.filter((trace) => traces.find((other) => alike(trace, other)) === trace);
  return leaders.map((leader, index) => {
    const { kind, grade, title } = leader.verdict;
    const letters = traces.filter((other) => alike(leader, other)).map(({ routine }) => routine.letter);
    const words = SHORT_WORDS[kind] ?? title.replace(/^./, (first) => first.toLowerCase());
    return {
      leader,
      at: placeOf(leader),
      under: leaders.slice(0, index).filter((other) => coincide(leader, other)).length,
      label: `${letters.join(", ")}: ${words}`,
      style: { colour: colourOf(leader), strong: grade === "fault", rank: grade === "fault" ? 4 : 2 },
    };
  });
}

/** Where routines leave a point, or put an intersection. */
export function drawStops(figure: Figure, traces: readonly Trace[], offset: Vec, fallback: Vec): void {
  for (const { leader, at, under, label, style } of groupsOf(figure, traces, offset, fallback)) {
    // A ring, so that a handle at the same place still shows. The exact answer has its own mark.
    if (leader.verdict.stop && leader.verdict.kind !== "agrees") {
      figure.marker(at, "diamond", 13 + 4 * under, { stroke: "paper", width: 5 });
      figure.marker(at, "diamond", 13 + 4 * under, { stroke: colourOf(leader), width: 2.5 });
    }
    figure.label(at, label, { ...style, lean: [0, 1] });
  }
}

/**
 * The exact move without the labels of its steps, which would crowd those of the routines. If it is only the first
 * of several frames, its contacts are left out too, since they would look like the fault.
 */
export function drawPlainMove(figure: Figure, run: MoveRun, isFirstFrame: boolean): void {
  const { from, to, legs, result } = run;
  const { shape } = run.body;
  drawBody(figure, shape, to, "wanted");
  figure.arrow(from, to, { stroke: "ink", width: 1.25, dash: [6, 5], alpha: 0.75 }, 9);
  for (const leg of legs) figure.line(leg.from, leg.end, { stroke: "ink", width: 2.5 });
  drawBody(figure, shape, from, "start");
  drawBody(figure, shape, result.position, result.inside ? "stuck" : "present");
  if (!isFirstFrame) drawContacts(figure, run, legs.length, false);
  figure.label(from, "From", { rank: 1, lean: [-1, 0] });
  figure.label(to, "To", { rank: 1, lean: [1, 0] });
  const name = isFirstFrame ? "exact, frame 1" : "exact";
  labelBody(figure, shape, result.position, name, { colour: "body", rank: 3, lean: [-1, 0] });
}

/** Where routines leave a box. In a run of frames, a thin outline marks each frame before the last. */
export function drawBoxes(figure: Figure, traces: readonly Trace[], run: MoveRun): void {
  const [{ shape }, { offset }, exactEnd] = [run.body, run.world, run.result.position];
  const answered = traces.filter(({ verdict }) => verdict.stop);
  for (const { leader, at, label, style } of groupsOf(figure, answered, offset, offset)) {
    const [{ trail, kind, grade }, stroke] = [leader.verdict, colourOf(leader)];
    const earlier = trail.slice(0, -1).map(({ end }) => extentAt(shape, plus(end, offset)));
    figure.boxes(earlier, { stroke, width: 1, alpha: 0.5 });
    if (kind !== "agrees" || earlier.length > 0) {
      figure.boxes([extentAt(shape, at)], { stroke: "paper", width: 6 });
      figure.boxes([extentAt(shape, at)], { stroke, width: 3, dash: grade === "fault" ? [] : [6, 4] });
    }
    labelBody(figure, shape, at, label, { ...style, outline: true, lean: [0, at[1] < exactEnd[1] ? -1 : 1] });
  }
}
