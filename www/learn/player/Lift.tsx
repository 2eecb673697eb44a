/** One move of a platform with a rider: the reader's lines, beside the core's `Space`. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freeing } from "../../../common/freeing.js";
import { Space } from "../../../js/core.js";
import { plainMessageOf } from "../../../common/errors.js";
import { boxShape, extentAt, extentOf } from "../../../common/scene/shape.js";
import { distance, minus, plus, type Vec } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import type { World } from "../../model/world.js";
import type { Figure } from "../../stage/figure.js";
import { type BoxScene, useBox, WISH } from "./box.js";
import { CARRYING, carrierWith } from "./bugs.js";
import { usePatch } from "./patch.js";
import { LEEWAY } from "./physics.js";
import { sandboxedMover } from "./sandboxed.js";

const RIDER = boxShape([-0.3, -0.375], [0.3, 0.375]);

function exactRide({ world, shape, from, to }: BoxScene, start: Vec) {
  return freeing(new Space(world.grid), (space) => {
    const [platform, rider] = [space.add(shape, from, { kind: "solid" }), space.add(RIDER, start)];
    const { position, crushed } = space.move(platform, to);
    return { platform: position, rider: space.position_of(rider), isCrushed: crushed.length > 0 };
  });
}

/** Where the lines put the rider, or else why they give no answer. Of the rides that wait, only the newest is run. */
function useRide(lines: string, world: World, start: Vec, shift: Vec): Vec | string | undefined {
  const [answer, setAnswer] = useState<Vec | string>();
  const ride = useRef<(from: Vec, to: Vec) => void>(undefined);
  useEffect(() => {
    const life = new AbortController();
    const mover = sandboxedMover(carrierWith(lines), world, RIDER, life.signal, "carry");
    let [turns, newest] = [Promise.resolve(), start];
    ride.current = (from, to) => {
      newest = to;
      turns = turns.then(async () => {
        if (to !== newest) return;
        const result = await mover(from, to).then(({ position }) => position, plainMessageOf);
        if (!life.signal.aborted) setAnswer(result);
      });
    };
    return () => life.abort();
  }, [lines]);
  useEffect(() => ride.current?.(start, plus(start, shift)), [lines, ...start, ...shift]);
  return answer;
}

export function Lift(): JSX.Element {
  const scene = useBox();
  const { world, shape, from, to, handles } = scene;
  const { lines, choices, editors } = usePatch("carry", CARRYING);
  const start = plus(from, [0, extentOf(shape)[0][1] - extentOf(RIDER)[1][1]]);
  const exact = exactRide(scene, start);
  const answer = useRide(lines, world, start, minus(exact.platform, from));
  const rider = typeof answer === "string" ? undefined : answer;
  const isRight = rider && distance(rider, exact.rider) <= LEEWAY;
  const isHeldBack = distance(minus(exact.rider, start), minus(exact.platform, from)) > LEEWAY;

  function draw(figure: Figure): void {
    figure.boxes([extentAt(shape, from)], { stroke: "first", alpha: 0.7 });
    figure.boxes([extentAt(shape, exact.platform)], { fill: "first", alpha: 0.6 });
    figure.arrow(from, to, WISH, 8);
    drawBody(figure, RIDER, start, "passed");
    if (rider) drawBody(figure, RIDER, rider, isRight ? "present" : "stuck");
    if (exact.isCrushed) figure.label(exact.rider, "crushed", { colour: "hit", strong: true, lean: [1, 0] });
    if (isRight) return;
    drawBody(figure, RIDER, exact.rider, "wanted");
    figure.label(minus(exact.rider, [0, 0.375]), "should be here", { lean: [0, -1] });
  }
  const outcome = exact.isCrushed
    ? "It has no room left, so the platform stops, and the game decides what follows."
    : isHeldBack
      ? "The wall holds it back, and the platform goes on."
      : "It is carried along.";
  return (
    <>
      <PathPlate draw={draw} handles={[{ ...handles[1], caption: "Platform", lean: [1, 1] }]} controls={choices}>
        <p role="status" class="two-lines">
          {typeof answer === "string" ? (
            <span class="tone-hit">The code gives no answer: {answer}</span>
          ) : !rider ? (
            "Running…"
          ) : isRight ? (
            <>
              <b class="tone-clear">The rider is in the right place.</b> {outcome}
            </>
          ) : (
            <>
              <b class="tone-hit">The rider is in the wrong place.</b>{" "}
              {lines === CARRYING.broken && "The floor has left without it."}
            </>
          )}
        </p>
      </PathPlate>
      {editors}
    </>
  );
}
