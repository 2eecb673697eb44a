/** Why the cross product is an area: two slides that keep the area turn the parallelogram into a rectangle. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { lerp, minus, plus } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { Fraction } from "../../ui/Fraction.js";
import { FlatPlate } from "../Plate.js";
import { parallelogram } from "../segments/arrows.js";
import { Axis, short, showing, Slider } from "./parts.js";
import { drawNamedArrow, tipHandles, usePair } from "./segments.js";

export function Shear(): JSX.Element {
  const { a, b, lines, handles } = usePair();
  const progress = useSignal(0);
  const [origin, u, v] = [a[0], minus(a[1], a[0]), minus(b[1], b[0])];
  const slid = u[0] === 0 ? 0 : progress.value;
  const height = u[0] === 0 ? 0 : v[1] - (v[0] * u[1]) / u[0];
  const side = lerp(v, [0, height], Math.min(slid, 1));
  const base = lerp(u, [u[0], 0], Math.max(slid - 1, 0));

  function draw(figure: Figure): void {
    figure.polygon(parallelogram(origin, u, v), { stroke: "muted", width: 1, dash: [4, 4] });
    figure.polygon(parallelogram(origin, base, side), { fill: "visited-ink", alpha: 0.22 });
    drawNamedArrow(figure, a, 0);
    drawNamedArrow(figure, b, 1);
    if (slid < 1) return;
    figure.line(origin, plus(origin, side), { stroke: "y", width: 4 });
    figure.label(lerp(origin, plus(origin, side), 0.5), `height ${short(height)}`, { colour: "y", lean: [-1, 0] });
    if (slid < 2) return;
    figure.line(origin, plus(origin, base), { stroke: "x", width: 4 });
    figure.label(lerp(origin, plus(origin, base), 0.5), `width ${short(u[0])}`, { colour: "x", lean: [0, -1] });
  }
  return (
    <FlatPlate
      picture={{ handles: tipHandles(handles), draw, focus: showing([-1, 0], [7.5, 5.2]) }}
      controls={<Slider label="Slide" value={progress} range={[0, 2]} stops={[0, 0.5, 1, 1.5, 2]} />}
    >
      <p role="status" class="two-lines">
        {u[0] === 0 ? (
          "Here u is upright already, so the area is its length times v.x."
        ) : slid < 1 ? (
          "Slide the far edge along u. What the shape loses at one end, it gains at the other."
        ) : slid < 2 ? (
          <>
            The side is upright, and its <Axis axis={1}>height</Axis> is v.y − v.x ·{" "}
            <Fraction above="u.y" below="u.x" />. Now slide the other edge level.
          </>
        ) : (
          <>
            A rectangle: <Axis axis={0}>width</Axis> · <Axis axis={1}>height</Axis> = u.x · v.y − u.y · v.x ={" "}
            <b>{short(lines.denominator)}</b>.
          </>
        )}
      </p>
    </FlatPlate>
  );
}
