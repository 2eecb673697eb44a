/** The routines' traces, over the exact answer. A letter tells the routine, and the colour how it did. */

import { lerp, minus, plus, type Vec } from "../scene/scene.js";
import type { World } from "../scene/world.js";
import type { Figure } from "../stage/figure.js";
import { boxAround } from "../stage/labels.js";
import type { Colour } from "../stage/theme.js";
import type { Routine } from "./catalogue.js";
import { type Grade, KINDS } from "./kinds.js";
import type { Trial } from "./search.js";
import { pairs } from "./wire.js";

export interface Trace {
  routine: Routine;
  trial: Trial;
}

const COLOURS: Record<Grade, Colour> = { right: "second", convention: "muted", rounding: "muted", fault: "first" };
/** A lettered tag's side, in pixels. Smaller tiles get plain dots. */
const TAG = 17;

const gradeOf = ({ trial }: Trace): Grade => KINDS[trial.verdict.kind].grade;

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
  const spots = pairs(trace.trial.reply.looked ?? [])
    .map((cell) => world.corners(cell).map((corner) => view.toScreen(corner)))
    .map(([a, b]) => plus([(a[0] + b[0]) / 2, Math.min(a[1], b[1])], within))
    .filter((spot) => view.shows(spot));
  const square = ([x, y]: Vec): Vec[] =>
    pairs([-1, -1, 1, -1, 1, 1, -1, 1]).map(([i, j]) => [x + i * half, y + j * half]);
  const fill = COLOURS[gradeOf(trace)];
  pen.paths(spots.map(square), true, figure.ink(pitch < 8 ? { fill } : { fill, stroke: "paper" }));
  if (pitch < 12) return;
  for (const spot of spots) {
    pen.text(trace.routine.letter, plus(spot, [0, 0.5]), { colour: theme.paper, size: pitch - 6, bold: true });
    if (spots.length < 40) figure.layout.reserve(boxAround(spot, half));
  }
}

/** Crosses out the wall that was missed, or the tile that was wrongly blamed. */
function drawCulprit(figure: Figure, world: World, trace: Trace): void {
  const { cell } = trace.trial.verdict;
  if (!cell) return;
  const [low, high] = world.corners(cell);
  const stroke = COLOURS[gradeOf(trace)];
  if (gradeOf(trace) === "fault") {
    const [a, b] = [lerp(low, high, 0.3), lerp(low, high, 0.7)];
    for (const style of [{ stroke: "paper", width: 7 } as const, { stroke, width: 3 }]) {
      figure.line(a, b, style, true);
      figure.line([a[0], b[1]], [b[0], a[1]], style, true);
    }
  }
  figure.cells(world, [cell], { stroke: "paper", width: 6 });
  figure.cells(world, [cell], { stroke, width: 3, dash: gradeOf(trace) === "fault" ? [] : [6, 4] });
}

/** A ring, so that a handle or the exact hit at the same place still shows. */
function drawStop(figure: Figure, at: Vec, trace: Trace, ring: number, lean?: Vec): void {
  const colour = COLOURS[gradeOf(trace)];
  figure.marker(at, "diamond", 13 + 4 * ring, { stroke: "paper", width: 5 });
  figure.marker(at, "diamond", 13 + 4 * ring, { stroke: colour, width: 2.5 });
  labelTrace(figure, at, trace, lean);
}

function labelTrace(figure: Figure, at: Vec, trace: Trace, lean?: Vec): void {
  const [grade, { kind }] = [gradeOf(trace), trace.trial.verdict];
  const words = kind === "touch" ? "Another convention" : KINDS[kind].title;
  const text = `${trace.routine.letter}: ${words.replace(/^./, (first) => first.toLowerCase())}`;
  figure.label(at, text, { colour: COLOURS[grade], strong: grade === "fault", rank: grade === "fault" ? 4 : 2, lean });
}

/** `fallback` takes the label of a routine that gave no point. */
export function drawStops(figure: Figure, traces: readonly Trace[], offset: Vec, fallback: Vec): void {
  const drawn: Vec[] = [];
  for (const trace of traces) {
    const { stop } = trace.trial.verdict;
    if (!stop) {
      labelTrace(figure, fallback, trace);
      continue;
    }
    const at = plus(stop, offset);
    const pixel = figure.view.toScreen(at);
    const ring = drawn.filter((other) => Math.hypot(...minus(other, pixel)) < 3).length;
    drawn.push(pixel);
    drawStop(figure, at, trace, Math.min(ring, 2), [0, 1]);
  }
}

export function drawTileTraces(figure: Figure, world: World, traces: readonly Trace[]): void {
  for (const trace of traces) drawCulprit(figure, world, trace);
  traces.forEach((trace, slot) => drawLooked(figure, world, trace, slot, traces.length));
}
