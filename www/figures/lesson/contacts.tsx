/** What a hit is made of, and what happens at corners and along grid lines. */

import type { JSX } from "preact";
import { AXES } from "../../../common/numerals.js";
import { drawnTerrain } from "../../../common/scene/palette.js";
import type { Scene } from "../../../common/scene/scene.js";
import { sceneSweep } from "../../model/store.js";
import { resultOnGrid, type SweepRun } from "../../model/sweep-run.js";
import { along, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { useStore } from "../../ui/store-context.js";
import { describeResult } from "../steps/explain.js";
import { drawOutcome, drawPath, drawVisited } from "../sweep/draw.js";
import { Axis, Cases } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

function drawWalk(figure: Figure, run: SweepRun): void {
  drawPath(figure, run.from, run.result.position, run.to);
  drawOutcome(figure, run);
}

const drawTiles = (run: SweepRun) => (figure: Figure) => drawVisited(figure, run, run.steps.length - 1);

/** The question and its answer, in no terms that the lesson has yet to define. */
export function Answer(): JSX.Element {
  const run = sceneSweep(useStore());
  const [{ world, from, to }, result] = [run, resultOnGrid(run)];
  const side = result.kind === "hit" ? `${world.faceName(result.face)} side` : "";

  function draw(figure: Figure): void {
    drawPath(figure, from, result.position, to);
    if (result.kind !== "hit") return;
    figure.face(world, result, result.position);
    figure.dot(result.position);
    figure.label(result.position, side, { colour: "hit", strong: true, lean: result.normal });
  }
  return (
    <PathPlate draw={draw} drawBelow={drawTiles(run)}>
      <p role="status">
        {result.kind === "hit"
          ? `It hits a wall's ${side} at ${run.numerals.point(result.position)}.`
          : describeResult(run)}
      </p>
    </PathPlate>
  );
}

export function Normal(): JSX.Element {
  const run = sceneSweep(useStore());
  const [{ world, numerals }, result] = [run, resultOnGrid(run)];
  const axis = result.kind === "hit" ? result.normal.findIndex(Boolean) : 0;

  function draw(figure: Figure): void {
    drawWalk(figure, run);
    if (result.kind !== "hit") return;
    const tip = along(result.position, result.normal, 36 / figure.view.camera.scale);
    figure.label(tip, "normal", { colour: "hit", rank: 4, lean: result.normal });
  }
  return (
    <PathPlate draw={draw} drawBelow={drawTiles(run)}>
      <p role="status" class="two-lines">
        {result.kind === "hit" ? (
          <>
            The last step was{" "}
            <Axis axis={axis}>
              {result.normal[axis] < 0 ? "+1" : "−1"} in {AXES[axis]}
            </Axis>
            , so the normal is <b class="tone-hit">{numerals.point(result.normal)}</b>: the{" "}
            {world.faceName(result.face)} face. The place is {numerals.point(result.position)}.
          </>
        ) : (
          `${describeResult(run)} No face is struck, so there is no normal.`
        )}
      </p>
    </PathPlate>
  );
}

const cornerCase = (rows: string, from: Vec, to: Vec): Partial<Scene> => ({ tiles: drawnTerrain(rows), from, to });

const CASES = {
  Graze: cornerCase("...... ...#.. ...... ......", [1.5, 0.5], [4.5, 3.5]),
  "Head on": cornerCase("...... ...... ...#.. ......", [1.5, 0.5], [4.5, 3.5]),
  Pinch: cornerCase("....#. ...#.. ..#... .#....", [1.5, 0.5], [4.5, 3.5]),
  Floor: cornerCase("...... ...... ...... ######", [0.5, 3], [5.5, 3]),
  Seam: cornerCase("...... ...#.. ...#.. ......", [0.5, 2], [5.5, 2]),
};

const NOTICES: Record<keyof typeof CASES, string> = {
  Graze: "The path only touches the solid tile's corner, and the walk goes round by the empty tile.",
  "Head on":
    "Both ways round lead into the same solid tile. The walk takes x first, so the step in y is the one that hits.",
  Pinch: "Both ways round are solid, so the empty tile beyond the corner cannot be reached.",
  Floor: "The path lies on the floor, and the empty tiles above it hold it all the way.",
  Seam: "The path lies between two solid tiles, and there is no gap between them.",
};

export function Corners(): JSX.Element {
  const store = useStore();
  const run = sceneSweep(store);
  const name = (Object.keys(CASES) as (keyof typeof CASES)[]).find((each) => CASES[each].tiles === run.world.tiles);
  return (
    <PathPlate draw={(figure) => drawWalk(figure, run)} drawBelow={drawTiles(run)} controls={<Cases cases={CASES} />}>
      <p role="status" class="two-lines">
        <b class={run.result.kind === "clear" ? "tone-clear" : "tone-hit"}>{describeResult(run)}</b>{" "}
        {!store.work.value && NOTICES[name ?? "Graze"]}
      </p>
    </PathPlate>
  );
}
