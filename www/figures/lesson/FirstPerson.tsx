/** A first-person view, with a ray for each column, beside its map. From is the eye, and To what it looks at. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { sweep_points, type Sweeps } from "../../../js/core.js";
import { AXES } from "../../../common/numerals.js";
import { along, distance, minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { pathHandles } from "../../stage/handles.js";
import { useStore } from "../../ui/store-context.js";
import { Axis, Choices, short, Slider } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

const [COLUMNS, ROWS] = [160, 120];
/** How far sideways the outermost rays go for each unit ahead. */
const SPREAD = 0.7;
/** The core's paths end at t = 1, so each ray is this many times its `rayDir`, and its times are scaled to match. */
const REACH = 32;
const DRAWN_EVERY = 8;

function rayDirections(from: Vec, to: Vec): Vec[] {
  const length = distance(from, to);
  const [x, y] = length ? minus(to, from).map((part) => part / length) : [1, 0];
  return Array.from({ length: COLUMNS }, (_, column) => {
    const sideways = SPREAD * ((2 * column + 1) / COLUMNS - 1);
    return [x - sideways * y, y + sideways * x];
  });
}

/** The outline of a column's strip of wall. A tile is as high as it is wide. */
function strip(distance: number, column: number): string {
  const height = Math.min(COLUMNS / (2 * SPREAD) / distance, ROWS);
  return `M${column} ${((ROWS - height) / 2).toFixed(2)}h1v${height.toFixed(2)}h-1z`;
}

function View({ hits, distances, chosen }: { hits: Sweeps; distances: number[]; chosen: number }): JSX.Element {
  // One outline for each axis, in two shades so that neighbouring tiles can be told apart.
  const walls = ["", "", "", ""];
  for (let column = 0; column < COLUMNS; column++) {
    const shade = (hits.cell[2 * column] + hits.cell[2 * column + 1]) & 1;
    if (hits.kind[column] === 1) walls[(hits.face[column] & 2) + shade] += strip(distances[column], column);
  }
  return (
    <svg
      class="first-person"
      viewBox={`0 0 ${COLUMNS} ${ROWS}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="The walls as the eye sees them"
    >
      <rect y={ROWS / 2} width={COLUMNS} height={ROWS / 2} />
      {walls.map((outline, index) => (
        <path key={index} d={outline} class={`axis-${AXES[index >> 1]} ${index & 1 ? "pale" : ""}`} />
      ))}
      <line x1={chosen + 0.5} x2={chosen + 0.5} y2={ROWS} />
    </svg>
  );
}

export function FirstPerson(): JSX.Element {
  const store = useStore();
  const [{ from, to }, world] = [store.scene.value, store.world.value];
  const column = useSignal(110);
  const measure = useSignal(0);
  const directions = rayDirections(from, to);
  const ends = directions.map((ray) => along(from, ray, REACH));
  const hits = sweep_points(world.grid, Float64Array.from(ends.flatMap(() => from)), Float64Array.from(ends.flat()));
  const distances = directions.map((ray, at) => hits.t[at] * REACH * (measure.value === 0 ? Math.hypot(...ray) : 1));
  const { steps, t_delta, result } = store.sweepIn(world, from, ends[column.value]);

  function drawBelow(figure: Figure): void {
    const stops = ends.map((_, ray) => [hits.position[2 * ray], hits.position[2 * ray + 1]]);
    figure.polygon([from, ...stops], { fill: "fan", alpha: 0.25 });
    for (let ray = DRAWN_EVERY / 2; ray < COLUMNS; ray += DRAWN_EVERY)
      figure.line(from, stops[ray], { stroke: "fan", alpha: 0.7 }, true);
  }
  function draw(figure: Figure): void {
    figure.line(from, to, { stroke: "ink", width: 1.5, dash: [4, 4] });
    figure.line(from, result.position, { stroke: "hit", width: 2.5 });
    figure.dot(result.position, "hit", 5);
  }

  const [eye, look] = pathHandles(store);
  const handles = [
    // Walking keeps the direction of view.
    {
      ...eye,
      name: "Eye handle",
      caption: "Eye",
      move: (point: Vec, gesture: unknown) =>
        store.change({ from: point, to: plus(point, minus(to, from)) }, { gesture }),
    },
    { ...look, name: "Look handle", caption: "Look" },
  ];
  return (
    <PathPlate
      {...{ draw, drawBelow, handles }}
      beside={<View hits={hits} distances={distances} chosen={column.value} />}
      controls={
        <>
          <Choices label="Distance" names={["Along the ray", "Straight ahead"]} chosen={measure} />
          <Slider label="Column" value={column} range={[0, COLUMNS - 1]} step={1} tone="tone-hit" />
        </>
      }
    >
      {steps.length === 0 ? (
        <p>The eye is inside a wall.</p>
      ) : (
        <p class="terms">
          {[0, 1].map((axis) => (
            <span key={axis}>
              <Axis axis={axis}>{AXES[axis]}</Axis>: first sideDist{" "}
              <Axis axis={axis}>{short(steps[0].t_max[axis] * REACH)}</Axis>, deltaDist{" "}
              <Axis axis={axis}>{short(t_delta[axis] * REACH)}</Axis>
            </span>
          ))}
          <span>
            {result.kind === "hit" ? (
              <>
                perpWallDist <b class="tone-hit">{short(result.t * REACH)}</b>
              </>
            ) : (
              "This ray hits nothing."
            )}
          </span>
        </p>
      )}
    </PathPlate>
  );
}
