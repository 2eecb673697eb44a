import type { JSX } from "preact";
import type { Leg } from "../../../js/internals.js";
import type { Numerals } from "../../../common/numerals.js";
import { timedCorner } from "../../model/move-run.js";
import { Fraction, operand } from "../../ui/Fraction.js";

/** When a round body meets a corner, with the core's numbers. */
export function Quadratic({ leg, numerals }: { leg: Leg; numerals: Numerals }): JSX.Element | null {
  const corner = timedCorner(leg);
  if (!corner) return null;
  const { offset, motion, radius, a, b, c, discriminant, roots } = corner;
  // A body that starts on the corner has a c and a root of 0, but for rounding.
  const show = numerals.coordinate;
  const [earlier, later] = roots.map((root) => numerals.timeAlong(root, Math.hypot(...motion)));
  return (
    <div class="quadratic well stack" role="group" aria-label="The corner's quadratic">
      <p class="terms row">
        <span>w = centre − corner = {numerals.point(offset)}</span> <span>d = motion = {numerals.point(motion)}</span>{" "}
        <span>r = {show(radius)}</span>
      </p>
      <p>
        <b>|w + t·d|² = r²</b>, so <b class="term">a·t² + b·t + c = 0</b>
      </p>
      <p class="terms row">
        <span>a = d·d = {show(a)}</span> <span>b = 2 w·d = {show(b)}</span> <span>c = w·w − r² = {show(c)}</span>
      </p>
      <p>
        t = <Fraction above="−b − √(b² − 4ac)" below="2a" />{" "}
        <span class="term">
          = <Fraction above={`${show(-b)} − √${operand(show(discriminant))}`} below={show(2 * a)} /> ={" "}
          <b class="tone-hit">{earlier}</b>
        </span>
      </p>
      <p class="aside">The other root, {later}, is when it would come out again.</p>
    </div>
  );
}
