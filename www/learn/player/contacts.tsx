/** What happens where a box meets a surface: the rest of its move, its skin, and the surface's normal. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../../../common/scene/scene.js";
import { move_body } from "../../../js/core.js";
import { boxShape, extentAt, extentOf } from "../../../common/scene/shape.js";
import { along, dot, lerp, minus, plus, type Vec } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { Cases, Choices, short, shortPoint, showing, Slider } from "../../figures/lesson/parts.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import { FlatPlate } from "../../figures/Plate.js";
import type { Figure } from "../../stage/figure.js";
import { isFloor, STEEPEST } from "../routines/mover.js";
import { INSIDE, useBox, WISH } from "./box.js";

export function Leftover(): JSX.Element {
  const { world, shape, from, to, handles } = useBox();
  const chosen = useSignal(0);
  const part = chosen.value;
  const result = world.sweepBody(shape, from, to);
  const [at, normal] = [result.position, result.kind === "hit" ? result.normal : [0, 0]];
  const rest = minus(to, at);
  const into = dot(rest, normal);
  const slid = along(rest, normal, -into);

  function draw(figure: Figure): void {
    drawBody(figure, shape, from, "passed");
    figure.arrow(from, at, { stroke: "ink", width: 2.5 });
    figure.arrow(at, to, WISH, 8);
    const end = part === 2 ? move_body(world.solids, shape, at, plus(at, slid)).position : at;
    drawBody(figure, shape, at, "passed");
    drawBody(figure, shape, end, "present");
    if (result.kind !== "hit") return;
    if (part === 0) {
      figure.label(lerp(at, to, 0.5), "the rest", { lean: slid });
      figure.arrow(at, plus(at, normal), { stroke: "hit", width: 2.5 });
      return figure.label(plus(at, normal), "normal", { colour: "hit", lean: normal });
    }
    figure.arrow(at, plus(at, slid), { stroke: "visited-ink", width: 3 });
    figure.label(along(at, slid, 0.5), "along: kept", { colour: "visited-ink", lean: normal });
    if (part === 2) return;
    figure.arrow(plus(at, slid), to, { stroke: "hit", width: 3 }, 8);
    figure.label(lerp(plus(at, slid), to, 0.5), "into: dropped", { colour: "hit", lean: slid });
  }
  const sentences = [
    `The box hits a surface whose normal is ${shortPoint(normal)}. The rest of the move is ${shortPoint(rest)}.`,
    `Of the rest, ${short(-into)} goes into the surface, and ${shortPoint(slid)} goes along it.`,
    `Sweep again by ${shortPoint(slid)}. If that hits something too, do the same once more.`,
  ];
  return (
    <PathPlate
      {...{ draw, handles }}
      controls={<Choices label="Parts" names={["1 Hit", "2 Split", "3 Slide"]} chosen={chosen} />}
    >
      <p role="status" class="two-lines">
        {{ hit: sentences[part], clear: "The box hits nothing, so nothing is left.", inside: INSIDE }[result.kind]}
      </p>
    </PathPlate>
  );
}

/** The scene's tiles are 1,000 units wide, and its From is the box's bottom right corner. */
export function Skin(): JSX.Element {
  const { store, world, shape, from, to } = useBox();
  const skin = useSignal(0);
  const inner = boxShape(extentOf(shape)[0], [-skin.value, -skin.value]);
  const result = world.sweepBody(inner, from, [to[0], from[1]]);
  const [at, isCaught] = [result.position, result.kind !== "clear"];

  function draw(figure: Figure): void {
    figure.boxes([world.corners([-1, 0]), world.corners([0, 0])], { fill: "solid" });
    figure.line([0, 0], [0, 9], { stroke: "paper", width: 2 });
    figure.label([0, 2], "seam", { lean: [1, 0] });
    figure.boxes([extentAt(shape, at)], { fill: "body", alpha: 0.18 });
    figure.boxes([extentAt(shape, at)], { stroke: "body", width: 1.5 });
    figure.boxes([extentAt(inner, at)], { fill: "body", alpha: 0.3 });
    figure.boxes([extentAt(inner, at)], { stroke: "body", width: 3 });
    figure.label(plus(at, [-2 - skin.value, -1 - skin.value]), "the box that is tested", { colour: "body" });
    figure.arrow(from, [to[0], from[1]], WISH);
    if (!isCaught) return;
    figure.line([0, 0], [0, from[1] - skin.value], { stroke: "hit", width: 6 });
    figure.label([0, 0], "caught", { colour: "hit", strong: true, lean: [1, -1] });
  }
  const corner = {
    name: "Corner handle",
    caption: "From",
    at: from,
    lean: [-1, 1],
    move: ([x, y]: Vec, gesture: unknown) => store.change({ from: [Math.min(x, -1), y] }, { gesture }),
  };
  return (
    <FlatPlate
      picture={{ handles: [corner], draw, focus: showing([-5, -3], [5, 2.5]) }}
      controls={<Slider label="Skin" value={skin} range={[0, 2]} step={0.1} stops={[0, 1]} />}
    >
      <p role="status" class="two-lines">
        In thousandths of a tile, the box is {short(Math.abs(from[1]))} {from[1] > 0 ? "deep in" : "above"} the floor,
        and its skin is {short(skin.value)}.{" "}
        {isCaught ? (
          <b class="tone-hit">The next tile's side is a wall to it.</b>
        ) : (
          <b class="tone-clear">It passes over the seam.</b>
        )}
      </p>
    </FlatPlate>
  );
}

const risingTo = (to: Vec): Partial<Scene> => ({ from: [1, 3.5], to });
const INCLINES = { Gentle: risingTo([5, 1.5]), "45°": risingTo([3.5, 1]), Steep: risingTo([2.5, 0.5]) };
/** The radius of the fan of floors' normals. */
const FAN = 1.3;

/** From and To are the left and the right end of a slope. */
export function Incline(): JSX.Element {
  const { from: left, to: right, handles } = useBox();
  const [width, drop] = minus(right, left);
  const length = Math.hypot(width, drop);
  const normal = [drop / length, -width / length];
  const standsOn = isFloor({ x: normal[0], y: normal[1] });
  const middle = lerp(left, right, 0.5);

  function draw(figure: Figure): void {
    figure.polygon([left, right, [right[0], 99], [left[0], 99]], { fill: "solid" });
    const angles = Array.from({ length: 21 }, (_, k) => (k / 10 - 1) * Math.atan(STEEPEST));
    const arc = angles.map((angle) => along(middle, [Math.sin(angle), -Math.cos(angle)], FAN));
    figure.polygon([middle, ...arc], { fill: "visited-ink", alpha: 0.18 });
    figure.label(arc[13], "floors", { colour: "visited-ink", lean: [0, -1] });
    const corner = [right[0], left[1]];
    figure.line(left, corner, { stroke: "x", width: 2.5 });
    figure.line(corner, right, { stroke: "y", width: 2.5 });
    figure.label(lerp(left, corner, 0.5), `width ${short(width)}`, { colour: "x", lean: [0, -drop] });
    figure.label(lerp(corner, right, 0.5), `drop ${short(drop)}`, { colour: "y", lean: [1, 0] });
    figure.arrow(middle, plus(middle, normal), { stroke: "hit", width: 3 });
    figure.label(plus(middle, normal), "normal", { colour: "hit", lean: normal, rank: 2 });
  }
  const ends = ["Left", "Right"].map((name, end) => ({
    name: `${name} end handle`,
    at: handles[end].at,
    move([x, y]: Vec, gesture: unknown): void {
      handles[end].move?.([end ? Math.max(x, left[0] + 0.2) : Math.min(x, right[0] - 0.2), y], gesture);
    },
  }));

  return (
    <FlatPlate
      picture={{ handles: ends, draw, focus: showing([-0.5, 0], [6.5, 4.2]) }}
      controls={<Cases cases={INCLINES} />}
    >
      <p role="status" class="two-lines">
        The normal is (<span class="axis-y">{short(drop)}</span>, <span class="axis-x">{short(-width)}</span>) /{" "}
        {short(length)} = <b class="tone-hit">{shortPoint(normal)}</b>. At{" "}
        {Math.round((Math.atan2(Math.abs(drop), width) * 180) / Math.PI)}° this is{" "}
        <b>{standsOn ? "a floor" : "a wall"}</b>.
      </p>
    </FlatPlate>
  );
}
