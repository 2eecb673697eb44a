/** A box against a tile is a point against the tile grown by the box. */

import type { JSX } from "preact";
import { usualBody } from "../../../common/scene/opening.js";
import { drawnTerrain } from "../../../common/scene/palette.js";
import { ballShape, boxShape, capsuleShape, extentAt, type Shape } from "../../../common/scene/shape.js";
import { along, clamp, lerp, minus, plus, type Vec } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { Cases, short, shortPoint } from "../../figures/lesson/parts.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import { drawPath } from "../../figures/sweep/draw.js";
import type { Figure, Style } from "../../stage/figure.js";
import { outlineAt } from "../../stage/outlines.js";
import { sidesOf } from "../routines/mover.js";
import { type BoxScene, INSIDE, useBox } from "./box.js";
import { shapesOf, vector } from "./physics.js";

/** These scenes have one tile. */
const [COLUMN, ROW] = [3, 2];

const withTile = (mark: string) => ({ tiles: drawnTerrain(`....... ....... ...${mark}... ....... .......`) });
const TILES = { "Full tile": withTile("#"), "45° slope": withTile("/"), "Gentle slope": withTile("a") };

const tileOf = ({ world }: BoxScene): TileShape => shapesOf(world)[`${COLUMN},${ROW}`];

/** The body's position is its middle, so the grown tile is all that the body covers while that is in the tile. */
function fillGrown(figure: Figure, scene: BoxScene): void {
  const [{ left, right }, bottom] = [tileOf(scene), ROW + 1];
  const floor = [COLUMN, COLUMN + 1].map((x) => [x, bottom]);
  const corners = [...floor, [COLUMN, bottom - left], [COLUMN + 1, bottom - right]];
  figure.polygon(outlineAt(figure, scene.shape, ...corners), { fill: "current" });
}

export function Grown(): JSX.Element {
  const scene = useBox();
  const { world, shape, from, to, handles } = scene;
  const result = world.sweepBody(shape, from, to);

  function draw(figure: Figure): void {
    drawBody(figure, shape, from, "passed");
    drawBody(figure, shape, result.position, "start");
    drawPath(figure, from, result.position, to);
    figure.label([COLUMN + 0.5, ROW + 1.75], "grown tile", { colour: "visited-ink", lean: [0, 1] });
    if (result.kind === "hit") figure.dot(result.position);
  }
  const sentences = {
    hit: "The box touches the tile just as its middle reaches the grown tile.",
    clear: "The box's middle misses the grown tile, so the box misses the tile.",
    inside: INSIDE,
  };
  return (
    <PathPlate
      {...{ draw, handles }}
      drawBelow={(figure) => fillGrown(figure, scene)}
      controls={<Cases cases={TILES} />}
    >
      <p role="status" class="two-lines">
        {sentences[result.kind]}
      </p>
    </PathPlate>
  );
}

const withBody = (shape: Shape) => ({ body: usualBody(shape) });
const BODIES = {
  Box: withBody(boxShape([-0.6, -0.6], [0.6, 0.6])),
  Ball: withBody(ballShape([0, 0], 0.6)),
  Capsule: withBody(capsuleShape([0, -0.3], [0, 0.3], 0.6)),
};

export function Round(): JSX.Element {
  const scene = useBox();
  const { world, shape, from, to, handles } = scene;
  const result = world.sweepBody(shape, from, to);

  function draw(figure: Figure): void {
    drawBody(figure, shape, from, "passed");
    drawBody(figure, shape, result.position, "start");
    drawPath(figure, from, result.position, to);
    if (result.kind !== "hit") return;
    figure.arrow(result.position, plus(result.position, result.normal), { stroke: "hit", width: 2.5 });
    figure.label(plus(result.position, result.normal), "normal", { colour: "hit", lean: result.normal });
    figure.dot(result.position);
  }
  return (
    <PathPlate
      {...{ draw, handles }}
      drawBelow={(figure) => fillGrown(figure, scene)}
      controls={<Cases cases={BODIES} />}
    >
      <p role="status" class="two-lines">
        {result.kind === "hit"
          ? `The normal is ${shortPoint(result.normal)}: ${result.normal.includes(0) ? "it meets a flat side" : "it meets the corner, and will slide round it"}.`
          : result.kind === "clear"
            ? "It misses the tile."
            : "It starts in the tile."}
      </p>
    </PathPlate>
  );
}

/** A point on each side's line, away from the tile. They are in the order of `sidesOf`. */
const NAME_PLACES: Record<string, Vec> = {
  top: [6.3, 1.25],
  bottom: [6.3, 3.75],
  left: [2.5, 4.5],
  right: [4.5, 4.5],
  slope: [1.5, 3.25],
};
const SIDE_NAMES = Object.keys(NAME_PLACES);
const percent = (t: number): string => `${100 * clamp(t, 0, 1)}%`;

interface Crossing {
  name: string;
  normal: Vec;
  gap: number;
  closing: number;
  time: number;
}

/** The part of the move in which the point is behind a side, as a bar from t = 0 to 1. */
function Behind({ side: { name, gap, closing, time }, isEntry }: { side: Crossing; isEntry: boolean }): JSX.Element {
  const [start, end] = closing > 0 ? [time, 1] : closing < 0 ? [0, time] : [0, Number(gap < 0)];
  const isCrossed = closing !== 0 && time >= 0 && time <= 1;
  const always = gap < 0 ? "always behind" : "never behind";
  return (
    <li class={isEntry ? "tone-hit" : ""}>
      <b>{name}</b>
      <span class="track">
        <i style={{ left: percent(start), right: percent(1 - end) }} />
      </span>
      {isCrossed ? `${closing > 0 ? "enters" : "leaves"} at ${time.toFixed(2)}` : always}
    </li>
  );
}

const inOrder = (sides: readonly Crossing[]): Crossing[] => sides.toSorted((a, b) => a.time - b.time);
const lastEntered = (sides: readonly Crossing[]) => inOrder(sides.filter(({ closing }) => closing > 0)).at(-1);
const firstLeft = (sides: readonly Crossing[]) => inOrder(sides.filter(({ closing }) => closing < 0)).at(0);

function explainSides(sides: readonly Crossing[], hit: Crossing | undefined): string {
  if (hit) {
    const sum = `gap / closing = ${short(hit.gap)} / ${short(hit.closing)} = ${hit.time.toFixed(2)}`;
    return `The ${hit.name} is entered last: ${sum}. No side has been left by then, so that is the hit.`;
  }
  const [entered, left] = [lastEntered(sides), firstLeft(sides)];
  return entered && left && 0 <= left.time && left.time < entered.time && entered.time <= 1
    ? `The point leaves the ${left.name} before it enters the ${entered.name}, so the box misses.`
    : "At no time is the point behind all five sides, so the box misses.";
}

export function Sides(): JSX.Element {
  const scene = useBox();
  const { world, shape, from, to, handles } = scene;
  const [result, d] = [world.sweepBody(shape, from, to), minus(to, from)];
  const [low, high] = extentAt(shape, from).map(vector);
  const sides = sidesOf(tileOf(scene), COLUMN, ROW, { x: 1, y: 1 }, low, high).map(({ normal, gap }, index) => {
    const closing = -(normal.x * d[0] + normal.y * d[1]);
    return { name: SIDE_NAMES[index], normal: [normal.x, normal.y], gap, closing, time: gap / closing };
  });
  const entry = result.kind === "hit" ? lastEntered(sides) : undefined;

  function draw(figure: Figure): void {
    drawPath(figure, from, result.position, to);
    for (const side of sides) {
      const { name, normal, gap, closing, time } = side;
      const [foot, tangent] = [along(from, normal, -gap), [-normal[1], normal[0]]];
      const colour = side === entry ? "hit" : "muted";
      const [start, end] = [-20, 20].map((reach) => along(foot, tangent, reach));
      figure.line(start, end, { stroke: colour, width: side === entry ? 2.5 : 1.25 }, true);
      figure.label(NAME_PLACES[name], name, { colour, strong: side === entry, lean: normal });
      if (closing === 0 || time < 0 || time > 1) continue;
      const style: Style = { fill: closing > 0 ? colour : "paper", stroke: colour, width: 2 };
      figure.marker(lerp(from, to, time), "circle", 5, style);
    }
  }
  const paths = { Hit: { from: [0.8, 0.5], to: [5.8, 3.3] }, Miss: { from: [1, 2.2], to: [5.8, 0.2] } };
  return (
    <PathPlate
      {...{ draw, handles }}
      drawBelow={(figure) => fillGrown(figure, scene)}
      controls={<Cases cases={paths} />}
    >
      <ul class="behind" aria-label="When the point is behind each side">
        {sides.map((side) => (
          <Behind key={side.name} side={side} isEntry={side === entry} />
        ))}
      </ul>
      <p role="status" class="two-lines">
        {result.kind === "inside" ? INSIDE : explainSides(sides, entry)}
      </p>
    </PathPlate>
  );
}
