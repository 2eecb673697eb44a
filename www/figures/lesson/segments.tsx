/** The figures that derive t and s. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type LineMeeting, meet_lines } from "../../../js/internals.js";
import { allMeetings, meet } from "../../model/meetings.js";
import { SHORT_NUMERALS } from "../../../common/numerals.js";
import { type Scene, type Segment, segment } from "../../../common/scene/scene.js";
import { lerp, minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import type { Handle } from "../../stage/handles.js";
import { Fraction } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";
import { FlatPlate } from "../Plate.js";
import { nameArrow, parallelogram, TONES } from "../segments/arrows.js";
import { drawSegments } from "../segments/draw.js";
import { segmentHandles } from "../segments/edits.js";
import { describeMeeting } from "../segments/explain.js";
import { useStepper } from "../stepper.js";
import { Cases, short, showing, Slider, term } from "./parts.js";

const PARALLEL = "The segments are parallel, so u × v is 0 and there is nothing to divide by.";

export function usePair(): { a: Segment; b: Segment; lines: LineMeeting; handles: Handle[] } {
  const store = useStore();
  const [a, b] = store.scene.value.segments;
  return { a, b, lines: meet_lines(...a, ...b), handles: segmentHandles(store, [0, 1]) };
}

/** u for `which` 0, or v. */
export function drawNamedArrow(figure: Figure, arrow: Segment, which: number, along = 0.5): void {
  figure.arrow(...arrow, { stroke: TONES[which], width: 3 }, 9);
  nameArrow(figure, arrow, "uv"[which], TONES[which], along);
}

/** The arrows u, v and w. The first two are named near their tips, clear of where they cross. */
function drawArrows(figure: Figure, a: Segment, b: Segment): void {
  figure.arrow(a[0], b[0], { stroke: "ink", width: 2, dash: [6, 4] }, 9);
  nameArrow(figure, [a[0], b[0]], "w", "ink");
  drawNamedArrow(figure, a, 0, 0.82);
  drawNamedArrow(figure, b, 1, 0.3);
}

const FIRST_GUESSES = [0.25, 0.4];

export function TwoFractions(): JSX.Element {
  const { a, b, lines, handles } = usePair();
  const fractions = [useSignal(FIRST_GUESSES[0]), useSignal(FIRST_GUESSES[1])];
  const points = [a, b].map((segment, which) => lerp(...segment, fractions[which].value));
  const found = lines.parameters.every((answer, which) => Number(answer.toFixed(2)) === fractions[which].value);
  const meets = lines.denominator !== 0 && lines.ranges.every((range) => range === 0);

  function draw(figure: Figure): void {
    drawArrows(figure, a, b);
    points.forEach((point, which) => {
      const colour = TONES[which];
      figure.marker(point, "circle", 11, { fill: colour, alpha: 0.3 });
      figure.marker(point, "circle", 4, { fill: colour });
      figure.label(point, `${"ts"[which]} = ${short(fractions[which].value)}`, { colour, lean: [2 * which - 1, 1] });
    });
    if (found) figure.label(points[0], "they meet", { colour: "hit", strong: true, rank: 3 });
  }
  const controls = ["t", "s"].map((name, which) => (
    <Slider key={name} label={name} value={fractions[which]} range={[0, 1]} tone={`tone-${TONES[which]}`} />
  ));
  // A presentation finds t, and then s.
  useStepper((by) => {
    const goals = by > 0 ? lines.parameters.map((answer) => Number(answer.toFixed(2))) : FIRST_GUESSES;
    const which = (by > 0 ? [0, 1] : [1, 0]).find((each) => fractions[each].value !== goals[each]);
    if (which === undefined || !meets) return false;
    fractions[which].value = goals[which];
    return true;
  });
  return (
    <FlatPlate picture={{ handles, draw, focus: showing([0.5, 0.5], [7.5, 4.5]) }} controls={controls}>
      <p class="terms">
        <b class="tone-first">A₀ + t · u = {SHORT_NUMERALS.point(points[0])}</b>
        <b class="tone-second">B₀ + s · v = {SHORT_NUMERALS.point(points[1])}</b>
      </p>
      <p role="status">
        {found
          ? "Found, as closely as the sliders allow."
          : meets
            ? "The points are still apart."
            : "These segments have no single meeting point."}
      </p>
    </FlatPlate>
  );
}

/** Of two arrows from one place, only the tips move. */
export const tipHandles = (handles: readonly Handle[]): Handle[] =>
  [handles[1], handles[3]].map((handle, which) => ({ ...handle, caption: "", name: `Tip of ${"uv"[which]} handle` }));

export function Cross(): JSX.Element {
  const { a, b, lines, handles } = usePair();
  const [u, v, area] = [minus(a[1], a[0]), minus(b[1], b[0]), lines.denominator];

  function draw(figure: Figure): void {
    const [corners, colour] = [parallelogram(a[0], u, v), area < 0 ? "hit" : "visited-ink"] as const;
    figure.polygon(corners, { fill: colour, alpha: 0.18 });
    figure.polygon(corners, { stroke: colour, width: 1, dash: [4, 4] });
    drawNamedArrow(figure, a, 0);
    drawNamedArrow(figure, b, 1);
    figure.label(lerp(a[1], b[1], 0.5), `u × v = ${short(area)}`, { colour, rank: 3 });
  }
  const turn =
    area === 0
      ? "The arrows are parallel, and enclose nothing."
      : `From u to v is ${area > 0 ? "clockwise" : "anticlockwise"}.`;
  return (
    <FlatPlate picture={{ handles: tipHandles(handles), draw, focus: showing([-1, -1], [7, 3.5]) }}>
      <p>
        <b class="tone-first">u</b> × <b class="tone-second">v</b> = <span class="tone-first">{short(u[0])}</span> ·{" "}
        <span class="tone-second">{term(v[1])}</span> − <span class="tone-first">{term(u[1])}</span> ·{" "}
        <span class="tone-second">{term(v[0])}</span> = <b>{short(area)}</b>
      </p>
      <p role="status">{turn}</p>
    </FlatPlate>
  );
}

export function Areas(): JSX.Element {
  const { a, b, lines, handles } = usePair();
  const slide = useSignal(0);
  const [u, v, parallel, slid] = [minus(a[1], a[0]), minus(b[1], b[0]), lines.denominator === 0, slide.value];

  function draw(figure: Figure): void {
    const side = minus(parallel ? b[0] : lerp(b[0], lines.point, slid), a[0]);
    const [part, whole] = [parallelogram(a[0], side, v), parallelogram(a[0], u, v)];
    figure.polygon(part, { fill: "first", alpha: 0.25 });
    figure.polygon(whole, { stroke: "first", width: 1.5 });
    figure.line(lerp(...b, -3), lerp(...b, 4), { stroke: "second", width: 1, dash: [3, 4] }, true);
    figure.arrow(a[0], whole[3], { stroke: "second", width: 2 });
    drawArrows(figure, a, b);
    const style = { colour: "first", rank: 3 } as const;
    figure.label(lerp(part[0], part[2], 0.6), `w × v = ${short(lines.numerators[0])}`, { ...style, lean: v });
    figure.label(lerp(whole[1], whole[2], 0.6), `u × v = ${short(lines.denominator)}`, { ...style, lean: u });
    if (!parallel) figure.dot(lines.point);
  }
  return (
    <FlatPlate
      picture={{ handles, draw, focus: showing([0, 0.7], [7.5, 7]) }}
      tall
      controls={<Slider label="Slide" value={slide} range={[0, 1]} stops={[0, 0.5, 1]} tone="tone-first" />}
    >
      {parallel ? (
        <p>{PARALLEL}</p>
      ) : (
        <p>
          <b class="tone-first">t</b> = <Fraction above="filled area" below="outlined area" /> ={" "}
          <Fraction above="w × v" below="u × v" /> ={" "}
          <Fraction above={short(lines.numerators[0])} below={short(lines.denominator)} /> ={" "}
          <b class="tone-first">{SHORT_NUMERALS.time(lines.parameters[0])}</b>
        </p>
      )}
    </FlatPlate>
  );
}

const pairOf = (...[a0, a1, b0, b1]: Vec[]): Partial<Scene> => ({ segments: [segment(a0, a1), segment(b0, b1)] });

const CASES = {
  "Too short": pairOf([1, 1], [4, 2], [6, 0.5], [5, 4]),
  Touching: pairOf([1, 1], [5.5, 2.5], [6, 1], [5, 4]),
  Parallel: pairOf([1, 1], [5.5, 2.5], [2, 2.5], [6.5, 4]),
  Collinear: pairOf([1, 1], [5.5, 2.5], [4, 2], [7, 3]),
};

/** The numbers that decide the case. */
function Verdict({ lines: { numerators, denominator, parameters } }: { lines: LineMeeting }): JSX.Element {
  const [first, second] =
    denominator === 0
      ? ["u × v = 0", `w × u = ${short(numerators[1])}`]
      : parameters.map((value, which) => `${"ts"[which]} = ${SHORT_NUMERALS.time(value)}`);
  return (
    <p class="terms">
      <b class="tone-first">{first}</b>
      <b class="tone-second">{second}</b>
    </p>
  );
}

export function Meetings(): JSX.Element {
  const scene = useStore().scene.value;
  const { lines, handles } = usePair();
  const meeting = meet(scene, [0, 1]);
  const draw = (figure: Figure): void => drawSegments(figure, scene.segments, allMeetings(scene), meeting, lines);
  return (
    <FlatPlate picture={{ handles, draw, focus: showing([0.5, 0], [7.5, 4.3]) }} controls={<Cases cases={CASES} />}>
      <Verdict lines={lines} />
      <p role="status">{describeMeeting(meeting, SHORT_NUMERALS)}</p>
    </FlatPlate>
  );
}

export function Face(): JSX.Element {
  const { a, b, lines, handles } = usePair();
  const ends = ["From", "To"].map((caption, end) => ({ ...handles[end], caption, name: `${caption} handle` }));
  const crosses = lines.denominator !== 0;

  function draw(figure: Figure): void {
    figure.boxes([[b[0], plus(b[1], [1, 0])]], { fill: "solid" });
    figure.line(lerp(...b, -9), lerp(...b, 9), { stroke: "x", width: 1.5, dash: [5, 4] }, true);
    figure.arrow(...a, { stroke: "first", width: 3 }, 9);
    figure.arrow(...b, { stroke: "second", width: 5 });
    if (!crosses) return;
    figure.marker(lines.point, "square", 6, { fill: "x", stroke: "paper", width: 2 });
    lines.parameters.forEach((value, which) =>
      figure.label(lines.point, `${"ts"[which]} = ${SHORT_NUMERALS.time(value)}`, {
        colour: TONES[which],
        lean: [-1, 2 * which - 1],
      }),
    );
  }
  const where = ["above the face", "on the face", "below the face"][lines.ranges[1] + 1];
  const when = ["before the move begins", "during the move", "after the move ends"][lines.ranges[0] + 1];
  return (
    <FlatPlate picture={{ handles: ends, draw, focus: showing([0, 0.5], [8, 5]) }}>
      <Verdict lines={lines} />
      <p role="status">
        {crosses ? `The line x = ${short(b[0][0])} is reached ${when}, ${where}.` : "The path is parallel to the face."}
      </p>
    </FlatPlate>
  );
}
