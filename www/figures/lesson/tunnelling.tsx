/** Two tests that miss walls: of To alone, and of evenly spaced points. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { formatCell, formatCount } from "../../../common/numerals.js";
import { sceneSweep } from "../../model/store.js";
import { lerp } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { useStore } from "../../ui/store-context.js";
import { Slider } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

function PointTests({ count, controls }: { count: number; controls?: ComponentChildren }): JSX.Element {
  const { world, from, to, result } = sceneSweep(useStore());
  const tests = Array.from({ length: count }, (_, index) => {
    const point = index + 1 === count ? to : lerp(from, to, (index + 1) / count);
    const cell = world.cellAt(point);
    return { point, cell, solid: world.grid.is_solid(cell) };
  });
  const found = tests.find(({ solid }) => solid);
  const tunnels = !found && result.kind !== "clear";

  function draw(figure: Figure): void {
    for (const { cell, solid } of tests)
      figure.cells(world, [cell], { stroke: solid ? "hit" : "visited-ink", width: 2 });
    figure.arrow(from, to, { stroke: "ink", width: 2 }, 11);
    for (const { point, solid } of tests) {
      figure.dot(point, solid ? "hit" : "visited-ink", 5);
    }
    if (tunnels) figure.label(result.position, "missed", { colour: "hit", strong: true });
    if (found) figure.label(found.point, "solid", { colour: "hit", strong: true });
  }

  const empty = count === 1 ? "To is in an empty tile" : `All ${formatCount(count, "test point")} are in empty tiles`;
  return (
    <PathPlate controls={controls} draw={draw} visited={tests.map(({ cell }) => cell)}>
      <p role="status" class="two-lines">
        {found
          ? `Tile ${formatCell(found.cell)} is solid, so the test stops the move.`
          : `${empty}, so the move is allowed.`}{" "}
        {tunnels ? (
          <b class="tone-hit">But the path goes through the wall.</b>
        ) : (
          <b class="tone-clear">That is right.</b>
        )}
      </p>
    </PathPlate>
  );
}

export const EndPoint = (): JSX.Element => <PointTests count={1} />;

export function Samples(): JSX.Element {
  const count = useSignal(4);
  return (
    <PointTests
      count={count.value}
      controls={<Slider label="Test points" value={count} range={[1, 30]} step={1} stops={[4, 8, 20]} />}
    />
  );
}
