/** The tiles that a box is in, and those that it enters along one axis. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { extentAt } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { Axis, Choices, short, Slider } from "../../figures/lesson/parts.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import type { Figure } from "../../stage/figure.js";
import { INSIDE, useBox, WISH } from "./box.js";

const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, k) => first + k);
const cellsIn = (columns: number[], rows: number[]): Vec[] => columns.flatMap((x) => rows.map((y) => [x, y]));

export function Covered(): JSX.Element {
  const { world, shape, from, handles } = useBox();
  const chosen = useSignal(0);
  const [low, high] = extentAt(shape, from);
  const first = low.map(Math.floor);
  const last = high.map((edge) => (chosen.value === 0 ? Math.floor(edge) : Math.ceil(edge) - 1));
  const cells = cellsIn(range(first[0], last[0]), range(first[1], last[1]));
  const solid = cells.filter((cell) => world.grid.is_solid(cell));
  const isInside = world.sweepBody(shape, from, from).kind === "inside";

  function draw(figure: Figure): void {
    figure.cells(world, cells, { stroke: "visited-ink" });
    figure.cells(world, solid, { stroke: "hit", width: 3 });
    drawBody(figure, shape, from, "present");
  }
  return (
    <PathPlate
      draw={draw}
      visited={cells}
      handles={[{ ...handles[0], name: "Box handle", caption: "" }]}
      controls={<Choices label="The last tile" names={["floor(high)", "ceil(high) − 1"]} chosen={chosen} />}
    >
      <p class="terms">
        {["Columns", "Rows"].map((name, axis) => (
          <span key={name}>
            Edges at {short(low[axis])} and {short(high[axis])}:{" "}
            <Axis axis={axis}>
              {name.toLowerCase()} {short(first[axis])} to {short(last[axis])}
            </Axis>
          </span>
        ))}
      </p>
      <p role="status">
        The code says that the box is {solid.length > 0 ? "in a solid tile" : "free"}.{" "}
        {solid.length > 0 === isInside ? (
          <b class="tone-clear">That is right.</b>
        ) : (
          <b class="tone-hit">But it only touches.</b>
        )}
      </p>
    </PathPlate>
  );
}

export function Strip(): JSX.Element {
  const { store, world, shape, from, to: loose, handles } = useBox();
  const wanted = useSignal(1);
  const to = [loose[0], from[1]];
  const result = world.sweepBody(shape, from, to);
  const [low, high] = extentAt(shape, from);
  const step = to[0] < from[0] ? -1 : 1;
  const edge = step > 0 ? high[0] : low[0];
  const rows = range(Math.floor(low[1]), Math.ceil(high[1]) - 1);

  // Counted in the direction of the move, so that one sum serves both ways.
  const stop = step * (edge + result.position[0] - from[0]);
  const lastLine = result.kind === "hit" ? Math.round(stop) : Math.ceil(stop) - 1;
  const lines = range(Math.ceil(step * edge), lastLine).map((line) => step * line + 0);
  const stripAt = (line: number): Vec[] => cellsIn([step > 0 ? line : line - 1], rows);
  const passed = lines.slice(0, wanted.value);
  const line = passed.at(-1);
  const isOver = passed.length === lines.length;
  const position = isOver || line === undefined ? result.position : [from[0] + line - edge, from[1]];

  function drawBelow(figure: Figure): void {
    figure.cells(world, passed.flatMap(stripAt), { fill: "visited" });
    if (line !== undefined) figure.cells(world, stripAt(line), { fill: "current" });
  }
  function draw(figure: Figure): void {
    drawBody(figure, shape, from, "passed");
    figure.arrow(from, to, WISH, 8);
    drawBody(figure, shape, position, "present");
    const front = edge + position[0] - from[0];
    figure.line([front, low[1]], [front, high[1]], { stroke: "x", width: 5 });
    figure.label([front, low[1]], "leading side", { colour: "x", lean: [-step, -1] });
    if (line !== undefined) figure.cells(world, stripAt(line), { stroke: "visited-ink", width: 1.5 });
    if (isOver && result.kind === "hit") figure.cells(world, [result.cell ?? []], { stroke: "hit", width: 4 });
  }
  const toHandle = {
    ...handles[1],
    at: to,
    areas: [],
    move: (point: Vec, gesture: unknown) => store.change({ to: [point[0], from[1]] }, { gesture }),
  };
  const count = Math.max(lines.length, 1);
  return (
    <PathPlate
      {...{ draw, drawBelow }}
      handles={[handles[0], toHandle]}
      controls={<Slider label="Strip" value={wanted} range={[1, count]} step={1} stops={range(1, count)} />}
    >
      <p role="status" class="two-lines">
        {result.kind === "inside" ? (
          INSIDE
        ) : line === undefined ? (
          "The leading side crosses no line, so there is nothing to test."
        ) : (
          <>
            The leading side reaches <Axis axis={0}>x = {short(line)}</Axis>. Test column {short(stripAt(line)[0][0])},
            rows {short(rows[0])} to {short(rows[rows.length - 1])}.{" "}
            {isOver && result.kind === "hit" ? (
              <b class="tone-hit">A tile is solid: stop on the line.</b>
            ) : (
              <b class="tone-clear">All are empty{isOver ? ", and the move ends before the next line." : ": go on."}</b>
            )}
          </>
        )}
      </p>
    </PathPlate>
  );
}
