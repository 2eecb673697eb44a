/** The routines' traces, over the exact answer. A letter tells the routine, and the colour how it did. */

import { lerp, minus, plus, type Vec } from "../../model/vec.js";
import type { World } from "../../model/world.js";
import type { Figure } from "../../stage/figure.js";
import { boxAround } from "../../stage/labels.js";
import type { Colour } from "../../stage/theme.js";
import type { Routine } from "./catalogue.js";
import { type Grade, KINDS } from "./kinds.js";
import type { Trial } from "./search.js";
import { midSentence } from "./words.js";

export interface Trace {
  routine: Routine;
  trial: Trial;
}

/** A lettered tag's side, in pixels. Smaller tiles get plain dots. */
const TAG = 17;
/** Pixels, fewer than the smallest dot has. */
const SAME_SPOT = 2.5;

export const gradeOf = ({ trial }: Trace): Grade => KINDS[trial.verdict.kind].grade;

/** Faults take a colour that has no other meaning in their picture. `compare.css` follows this. */
function colourOf(trace: Trace): Colour {
  const fault = trace.routine.subject === "grid" ? "z" : "y";
  return ({ right: "visited-ink", convention: "muted", rounding: "muted", fault } as const)[gradeOf(trace)];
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
function drawLooked(figure: Figure, world: World, trace: Trace, slot: number, slots: number): void {
  const { pen, view, theme } = figure;
  const room = Math.min(...world.tiles.tile_size) * view.camera.scale;
  const perRow = Math.max(Math.ceil(Math.sqrt(slots)), Math.floor((room - 3) / (TAG + 2)));
  const pitch = Math.min(TAG + 2, Math.max((room - 3) / perRow, 3));
  const half = pitch < 8 ? pitch / 2 : pitch / 2 - 1;
  // Centred along the top, because the corners hold the step numbers.
  const column = (slot % perRow) - (Math.min(slots, perRow) - 1) / 2;
  const within = [column * pitch, (Math.floor(slot / perRow) + 0.5) * pitch + (room > 12 ? 2 : 0)];
  const spots = spotsOf(figure, world, trace.trial.reply.looked ?? [], within);
  const square = ([x, y]: Vec): Vec[] => [
    [x - half, y - half],
    [x + half, y - half],
    [x + half, y + half],
    [x - half, y + half],
  ];
  const fill = colourOf(trace);
  pen.paths(spots.map(square), true, figure.ink(pitch < 8 ? { fill } : { fill, stroke: "paper" }));
  if (pitch < 12) return;
  for (const spot of spots) {
    pen.text(trace.routine.letter, plus(spot, [0, 0.5]), { colour: theme.paper, size: pitch - 6, bold: true });
    if (spots.length < 40) figure.layout.reserve(boxAround(spot, half));
  }
}

/** Crosses out the wall that was missed, or the tile that was wrongly blamed. */
function drawCulprit(figure: Figure, world: World, trace: Trace): void {
  const { cell, kind } = trace.trial.verdict;
  if (!cell) return;
  const [low, high] = world.corners(cell);
  const stroke = colourOf(trace);
  if (gradeOf(trace) === "fault" && kind !== "stopsShort") {
    const [a, b] = [lerp(low, high, 0.3), lerp(low, high, 0.7)];
    const { view, layout } = figure;
    layout.reserve(boxAround(view.toScreen(lerp(a, b, 0.5)), ((b[0] - a[0]) / 2) * view.camera.scale));
    for (const style of [{ stroke: "paper", width: 7 } as const, { stroke, width: 3 }]) {
      figure.line(a, b, style, true);
      figure.line([a[0], b[1]], [b[0], a[1]], style, true);
    }
  }
  figure.cells(world, [cell], { stroke: "paper", width: 6 });
  figure.cells(world, [cell], { stroke, width: 3, dash: gradeOf(trace) === "fault" ? [] : [6, 4] });
}

/** One mark and label for each group of routines that end alike. `fallback` stands in where they give no point. */
export function drawStops(figure: Figure, traces: readonly Trace[], offset: Vec, fallback: Vec): void {
  const placeOf = ({ trial: { verdict } }: Trace): Vec => (verdict.stop ? plus(verdict.stop, offset) : fallback);
  const coincide = (a: Trace, b: Trace): boolean =>
    a === b || Math.hypot(...minus(placeOf(a), placeOf(b))) * figure.view.camera.scale < 3;
  const alike = (a: Trace, b: Trace): boolean => a.trial.verdict.kind === b.trial.verdict.kind && coincide(a, b);
  const leaders = traces.filter((trace) => traces.find((other) => alike(trace, other)) === trace);

  leaders.forEach((trace, index) => {
    const [at, colour, isFault] = [placeOf(trace), colourOf(trace), gradeOf(trace) === "fault"];
    const { kind, stop } = trace.trial.verdict;
    // A ring, so that a handle at the same place still shows. The exact answer has its own mark.
    if (stop && kind !== "agrees") {
      const radius = 13 + 4 * leaders.slice(0, index).filter((other) => coincide(trace, other)).length;
      figure.marker(at, "diamond", radius, { stroke: "paper", width: 5 });
      figure.marker(at, "diamond", radius, { stroke: colour, width: 2.5 });
    }
    const letters = traces.filter((other) => alike(trace, other)).map(({ routine }) => routine.letter);
    const words =
      kind === "agrees" ? "correct" : kind === "touch" ? "another convention" : midSentence(KINDS[kind].title);
    figure.label(at, `${letters.join(", ")}: ${words}`, {
      colour,
      strong: isFault,
      rank: isFault ? 4 : 2,
      lean: [0, 1],
    });
  });
}

export function drawCulprits(figure: Figure, world: World, traces: readonly Trace[]): void {
  for (const trace of traces) drawCulprit(figure, world, trace);
}

export function drawLookups(figure: Figure, world: World, traces: readonly Trace[]): void {
  traces.forEach((trace, slot) => drawLooked(figure, world, trace, slot, traces.length));
}
