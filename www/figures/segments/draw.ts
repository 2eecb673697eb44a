/** The picture of the segments and of where they meet. */

import type { LineMeeting } from "../../../js/internals.js";
import type { Meeting } from "../../model/meetings.js";
import type { Segment } from "../../../common/scene/scene.js";
import { lerp, minus } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import type { Colour } from "../../stage/theme.js";
import { describeExcess, PARAMETERS } from "./explain.js";

export function colourOf(index: number, pair: readonly number[]): Colour {
  return index === pair[0] ? "first" : index === pair[1] ? "second" : "muted";
}

/** Dashed lines to where the two would meet. */
function drawExtensions(figure: Figure, segments: readonly Segment[], { pair }: Meeting, lines: LineMeeting): void {
  if (!lines.point.every((x) => Math.abs(x) < 1e150)) return;
  figure.label(lines.point, "the lines meet here", { colour: "muted", rank: 2 });
  pair.forEach((index, which) => {
    if (lines.ranges[which] === 0) return;
    const [end, colour] = [segments[index][lines.ranges[which] < 0 ? 0 : 1], colourOf(index, pair)];
    figure.line(end, lines.point, { stroke: colour, width: 2, dash: [7, 5] });
    // On the part of the extension that is in sight.
    const shown = figure.view.clip(figure.view.toScreen(end), figure.view.toScreen(lines.point));
    if (shown)
      figure.label(figure.view.toScene(lerp(...shown, 0.5)), describeExcess(lines, which, figure.numerals), {
        colour,
        strong: true,
        rank: 3,
      });
  });
  figure.marker(lines.point, "circle", 6, { fill: "paper", stroke: "muted", width: 2, dash: [3, 2] });
}

function labelMeeting(figure: Figure, segments: readonly Segment[], { pair, result, relation }: Meeting): void {
  const options = { colour: "hit", strong: true, rank: 3 } as const;
  if (result.kind === "overlap") figure.label(lerp(result.from, result.to, 0.5), "overlap", options);
  if (result.kind !== "point") return;
  figure.label(result.point, `${relation} ${figure.numerals.point(result.point)}`, options);
  [result.t, result.s].forEach((parameter, which) => {
    const [start, end] = segments[pair[which]];
    const [dx, dy] = minus(end, start);
    const text = `${PARAMETERS[which]} = ${figure.numerals.time(parameter)}`;
    if (parameter > 0)
      figure.label(lerp(start, result.point, 0.5), text, { colour: colourOf(pair[which], pair), lean: [dy, -dx] });
  });
}

export function drawBareSegments(figure: Figure, segments: readonly Segment[], pair: readonly number[]): void {
  segments.forEach((segment, index) => {
    if (!pair.includes(index)) figure.arrow(...segment, { stroke: "muted", width: 2 }, 9);
  });
  // The second is the thinner, so that both show where they overlap.
  pair.forEach((index, which) =>
    figure.arrow(...segments[index], { stroke: colourOf(index, pair), width: which ? 2.5 : 4 }, 9),
  );
}

export function drawSegments(
  figure: Figure,
  segments: readonly Segment[],
  meetings: readonly Meeting[],
  selected: Meeting,
  lines: LineMeeting,
): void {
  const { pair } = selected;
  for (const { result } of meetings) {
    if (result.kind === "overlap") figure.line(result.from, result.to, { stroke: "hit", width: 14, alpha: 0.55 });
  }
  drawBareSegments(figure, segments, pair);
  if (selected.relation === "miss") drawExtensions(figure, segments, selected, lines);
  for (const { result } of meetings) {
    if (result.kind !== "point") continue;
    // A touch is at a handle, so it is a ring around it.
    if (result.proper) figure.dot(result.point, "hit", 7);
    else figure.marker(result.point, "diamond", 15, { stroke: "hit", width: 3 });
  }
  labelMeeting(figure, segments, selected);
}
