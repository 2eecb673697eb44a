/** X then y, beside the true sweep. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { lerp, minus, same, type Vec } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { shortPoint, Slider } from "../../figures/lesson/parts.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import { useStepper } from "../../figures/stepper.js";
import type { Figure } from "../../stage/figure.js";
import { Chips } from "../../ui/choices.js";
import { type BoxScene, fillSwept, INSIDE, topOf, useBox, WISH } from "./box.js";
import { filledCells } from "./physics.js";

/** Where the box is after each leg of x then y, up to its first hit, when the move is cut into `pieces`. */
function staircase({ world, shape, from, to }: BoxScene, pieces: number): { stops: Vec[]; isHit: boolean } {
  const stops = [from];
  for (let leg = 0; leg < 2 * pieces; leg++) {
    const [at, axis] = [stops[leg], leg % 2];
    const { kind, position } = world.sweepBody(shape, at, at.with(axis, at[axis] + minus(to, from)[axis] / pieces));
    stops.push(position);
    if (kind !== "clear") return { stops, isHit: true };
  }
  return { stops, isHit: false };
}

function drawLegs(figure: Figure, stops: readonly Vec[]): void {
  stops.slice(1).forEach((stop, leg) => figure.arrow(stops[leg], stop, { stroke: leg % 2 ? "y" : "x", width: 2.5 }));
}

const LETTERS = "ABC";

export function CornerQuiz(): JSX.Element {
  const scene = useBox();
  const { world, shape, from, to } = scene;
  const tiles = filledCells(world);
  const result = world.sweepBody(shape, from, to);
  const hitCell = result.kind === "hit" ? result.cell : undefined;
  const answer = tiles.findIndex((cell) => hitCell && same(cell, hitCell));
  /** An index of `tiles`, or −1 for none. */
  const guess = useSignal<number | undefined>(undefined);
  const isSolved = guess.value === answer;
  const { stops } = staircase(scene, 1);
  useStepper((by) => {
    if (by > 0 === (guess.value === answer)) return false;
    guess.value = by > 0 ? answer : undefined;
    return true;
  });

  function draw(figure: Figure): void {
    drawLegs(figure, stops);
    figure.arrow(from, to, WISH);
    drawBody(figure, shape, from, "start");
    drawBody(figure, shape, to, isSolved ? "wanted" : "present");
    figure.label(from, "From", { lean: [-1, 0] });
    figure.label(to, "To", { lean: [1, 1] });
    tiles.forEach((cell, index) => {
      const centre = figure.view.toScreen(lerp(...world.corners(cell), 0.5));
      figure.pen.text(LETTERS[index], centre, { colour: figure.theme.ink, size: 20, bold: true });
    });
    if (!isSolved || !hitCell) return;
    drawBody(figure, shape, result.position, "present");
    figure.cells(world, [hitCell], { stroke: "hit", width: 4 });
  }
  function drawBelow(figure: Figure): void {
    fillSwept(figure, shape, stops, "visited");
    if (isSolved) fillSwept(figure, shape, [from, result.position], "current");
  }
  function onTap(point: Vec): void {
    const index = tiles.findIndex((cell) => same(cell, world.cellAt(point)));
    if (index >= 0) guess.value = index;
  }
  const answers = [...tiles.keys(), -1].map((at) => [at, at < 0 ? "No tile" : `Tile ${LETTERS[at]}`] as const);
  const controls = (
    <Chips label="Your answer" value={guess.value} options={answers} onChange={(at) => (guess.value = at)} />
  );
  return (
    <PathPlate {...{ draw, drawBelow, onTap, controls }} handles={[]}>
      <p role="status" class="two-lines">
        {guess.value === undefined ? (
          "X then y meets nothing. Which tile would stop the box on the straight, dashed way?"
        ) : isSolved ? (
          <>
            <b class="tone-clear">Yes.</b> The box's corner clips tile {LETTERS[answer]}. X then y goes round it, and
            never looks at it.
          </>
        ) : (
          <>
            <b class="tone-hit">Not quite.</b> The dashed line is only the box's middle. Follow its top right corner.
          </>
        )}
      </p>
    </PathPlate>
  );
}

export function Pieces(): JSX.Element {
  const scene = useBox();
  const { world, shape, from, to, handles } = scene;
  const pieces = useSignal(1);
  const { stops, isHit } = staircase(scene, pieces.value);
  const [end, exact] = [stops[stops.length - 1], world.sweepBody(shape, from, to)];
  const outcome = (hits: boolean, at: Vec): string => (hits ? `hits a tile at ${shortPoint(at)}` : "meets nothing");

  function draw(figure: Figure): void {
    figure.arrow(from, to, WISH, 8);
    drawLegs(figure, stops);
    drawBody(figure, shape, from, "passed");
    drawBody(figure, shape, exact.position, "wanted");
    figure.label(topOf(shape, exact.position), "true sweep", { lean: [-1, -1] });
    drawBody(figure, shape, end, "present");
  }
  return (
    <PathPlate
      {...{ draw, handles }}
      drawBelow={(figure) => fillSwept(figure, shape, stops, "visited")}
      controls={<Slider label="Pieces" value={pieces} range={[1, 24]} step={1} stops={[1, 2, 7, 24]} />}
    >
      <p role="status" class="two-lines">
        {exact.kind === "inside"
          ? INSIDE
          : `X then y ${outcome(isHit, end)}. The true sweep ${outcome(exact.kind === "hit", exact.position)}.`}
      </p>
    </PathPlate>
  );
}
