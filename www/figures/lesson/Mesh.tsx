/** A body as points or as a box, stopped by its first hit. */

import type { JSX } from "preact";
import { sweep_body } from "../../../js/core.js";
import { usualBody } from "../../../common/scene/opening.js";
import type { Scene } from "../../../common/scene/scene.js";
import { boxShape, extentAt, pointsShape, type Shape } from "../../../common/scene/shape.js";
import { plus, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { pathHandles } from "../../stage/handles.js";
import { useStore } from "../../ui/store-context.js";
import { describeFace } from "../steps/explain.js";
import { Cases } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

const withShape = (shape: Shape): Partial<Scene> => ({ body: usualBody(shape) });
/** Points along the top and the bottom of the body, at each of `xs`. */
const rowsAt = (xs: number[]): Shape => pointsShape([-0.5, 0.5].flatMap((y) => xs.map((x) => [x, y])));

const CASES = {
  "4 points": withShape(rowsAt([-1.25, 1.25])),
  "10 points": withShape(rowsAt([-1.25, -0.625, 0, 0.625, 1.25])),
  Box: withShape(boxShape([-1.25, -0.5], [1.25, 0.5])),
};

export function Mesh(): JSX.Element {
  const store = useStore();
  const { from, to, body } = store.scene.value;
  const [world, { shape }] = [store.world.value, body];
  const result = sweep_body(world.grid, shape, from, to);
  const points = shape.kind === "points" ? shape.points : [];

  function drawBody(figure: Figure, position: Vec): void {
    const box = [extentAt(shape, position)];
    figure.boxes(box, { fill: "body", alpha: shape.kind === "box" ? 0.3 : 0.08 });
    figure.boxes(box, { stroke: "body", ...(shape.kind === "box" ? { width: 2.5 } : { dash: [3, 4] }) });
    for (const point of points) figure.marker(plus(position, point), "circle", 4.5, { fill: "body" });
  }
  function draw(figure: Figure): void {
    for (const point of points)
      figure.line(plus(from, point), plus(result.position, point), { stroke: "body", alpha: 0.6 }, true);
    figure.arrow(from, to, { stroke: "ink", width: 1.5, dash: [6, 5] }, 11);
    drawBody(figure, from);
    drawBody(figure, result.position);
    if (result.kind === "hit") figure.face(world, result);
  }
  const what = shape.kind === "box" ? "The box" : "A point";
  return (
    <PathPlate
      tall
      draw={draw}
      handles={pathHandles(store).map((end) => ({ ...end, areas: [extentAt(shape, end.at)] }))}
      controls={<Cases cases={CASES} />}
    >
      <p role="status">
        {result.kind === "hit"
          ? `${what} hits the ${describeFace(world, result)} at t\u00a0=\u00a0${store.numerals.value.time(result.t)}.`
          : result.kind === "inside"
            ? `${what} starts in a solid tile.`
            : `${shape.kind === "box" ? "The box hits nothing" : "No point hits anything"}, so the body goes all the way.`}
      </p>
    </PathPlate>
  );
}
