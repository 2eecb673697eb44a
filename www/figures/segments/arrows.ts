/** The derivation in the picture: the arrows u, v and w, and their cross products as areas. */

import type { LineMeeting } from "../../../js/internals.js";
import type { Segment } from "../../../common/scene/scene.js";
import { lerp, minus, plus, same, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import type { Colour } from "../../stage/theme.js";
import { STEP } from "./derivation.js";

export const TONES = ["first", "second"] as const;

export const parallelogram = (corner: Vec, p: Vec, q: Vec): Vec[] => [
  corner,
  plus(corner, p),
  plus(plus(corner, p), q),
  plus(corner, q),
];

/** Writes an arrow's name beside it, `along` of the way to its tip. */
export function nameArrow(figure: Figure, arrow: Segment, name: string, colour: Colour, along = 0.5): void {
  const [dx, dy] = minus(arrow[1], arrow[0]);
  if (!same(...arrow)) figure.label(lerp(...arrow, along), name, { colour, strong: true, rank: 2, lean: [dy, -dx] });
}

/** Draws w, and names it and the two segments. Those are named on the longer side of where they cross. */
export function drawNames(figure: Figure, a: Segment, b: Segment, { parameters }: LineMeeting): void {
  figure.arrow(a[0], b[0], { stroke: "ink", width: 1.5, dash: [6, 4] }, 9);
  nameArrow(figure, [a[0], b[0]], "w", "ink");
  [a, b].forEach((segment, which) =>
    nameArrow(figure, segment, "uv"[which], TONES[which], parameters[which] > 0.65 ? 0.2 : 0.82),
  );
}

/** The parallelograms of u × v, w × v and w × u. */
export function areasOf(a: Segment, b: Segment): Vec[][] {
  const [u, v, w] = [minus(a[1], a[0]), minus(b[1], b[0]), minus(b[0], a[0])];
  return [parallelogram(a[0], u, v), parallelogram(a[0], w, v), parallelogram(a[0], w, u)];
}

function outline(figure: Figure, corners: readonly Vec[]): void {
  corners.forEach((corner, at) => figure.line(corner, corners[(at + 1) % 4], { stroke: "muted", width: 1.5 }, true));
}

/** What a step of the derivation adds under the segments. */
export function drawDerivation(figure: Figure, a: Segment, b: Segment, lines: LineMeeting, step: number): void {
  const { number } = figure.numerals;
  const [whole, ...parts] = areasOf(a, b);
  if (step === STEP.equation && lines.point.every((x) => Math.abs(x) < 1e150)) {
    [a, b].forEach(([start], which) => {
      const colour = TONES[which];
      figure.line(start, lines.point, { stroke: colour, width: 12, alpha: 0.3 });
      figure.label(lerp(start, lines.point, 0.55), ["t·u", "s·v"][which], { colour, rank: 3 });
    });
  }
  if (step < STEP.area || step > STEP.s) return;
  if (step === STEP.area) figure.polygon(whole, { fill: "muted", alpha: 0.16 });
  else {
    const which = step - STEP.t;
    figure.polygon(parts[which], { fill: TONES[which], alpha: 0.22 });
    // The line that the filled area's far side lies on.
    const far = which === 0 ? b : [b[0], parts[1][2]];
    figure.line(lerp(far[0], far[1], -0.5), lerp(far[0], far[1], 2), { stroke: "muted", width: 1, dash: [3, 4] }, true);
    const text = `w × ${"vu"[which]} = ${number(lines.numerators[which])}`;
    figure.label(lerp(parts[which][0], parts[which][2], 0.5), text, { colour: TONES[which], rank: 3 });
  }
  outline(figure, whole);
  figure.label(lerp(whole[0], whole[2], 0.7), `u × v = ${number(lines.denominator)}`, { colour: "muted", rank: 3 });
}
