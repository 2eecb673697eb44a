import type { JSX } from "preact";
import type { LineMeeting } from "../../../js/internals.js";
import type { Meeting } from "../../model/meetings.js";
import type { Segment } from "../../../common/scene/scene.js";
import { cross, type Vec } from "../../../common/scene/vec.js";
import { Fraction, operand } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";
import { endNames, STEP } from "./derivation.js";
import { describeFraction, describeParameter, PARAMETERS, roundingNote } from "./explain.js";

interface Props {
  segments: readonly Segment[];
  meeting: Meeting;
  lines: LineMeeting;
  /** The step of the derivation. What comes later keeps its room, unseen. */
  step: number;
}

export const TONES = ["tone-first", "tone-second"];

/** Whether t, for `which` 0, or s is on its segment. */
export const rangeVerdict = ({ ranges }: LineMeeting, which: number): string =>
  ranges[which] ? "outside [0, 1]" : "in [0, 1]";

/** The equation crossed with v, and with u. The term that is struck out is 0. */
const CROSSED = [
  ["t·(u × v) ", <s>− s·(v × v)</s>, " = w × v"],
  [<s>t·(u × u)</s>, " + s·(u × v) = w × u"],
];

/** The formulas for t and s, with the pair's numbers filled in. Their values come from the core. */
export function Formulas({ segments, meeting, lines, step }: Props): JSX.Element {
  const { pair, names } = meeting;
  const numerals = useStore().numerals.value;
  const [a, b] = pair.map((index) => segments[index]);
  const arrow = (tail: Vec, tip: Vec): Vec => tip.map((x, axis) => numerals.difference(x, tail[axis]));
  const [u, v, w] = [arrow(...a), arrow(...b), arrow(a[0], b[0])];
  const [a0, a1, b0, b1] = endNames(names);
  const format = numerals.forSums((shown) => {
    const area = (p: Vec, q: Vec): number => cross(p.map(shown), q.map(shown));
    return [area(u, v), area(w, v), area(w, u)];
  });
  const product = (x: number, y: number): string => [x, y].map(format).map(operand).join("·");
  const crossProduct = (p: Vec, q: Vec): string => `${product(p[0], q[1])} − ${product(p[1], q[0])}`;
  const parallel = lines.denominator === 0;
  const from = (first: number): string => (step < first ? "later" : step === first ? "now" : "");
  // The products above are of rounded numbers. Where that would change the verdict, they only come close.
  const equals = roundingNote(segments, meeting) ? "≈" : "=";
  const fractions = PARAMETERS.map((_, which) => describeFraction(lines, which, numerals));
  return (
    <div class="formulas">
      <ul class={`vectors ${from(STEP.arrows)}`}>
        <li class={TONES[0]}>
          u = {a1} − {a0} = {numerals.point(u, format)}
        </li>
        <li class={TONES[1]}>
          v = {b1} − {b0} = {numerals.point(v, format)}
        </li>
        <li>
          w = {b0} − {a0} = {numerals.point(w, format)}
        </li>
      </ul>
      <p class={`equation ${from(STEP.equation)}`}>
        <span class={TONES[0]}>t·u</span> − <span class={TONES[1]}>s·v</span> = w
      </p>
      <p class={`cross-product ${from(STEP.area)}`}>
        u × v = u.x·v.y − u.y·v.x = <b>{numerals.number(lines.denominator)}</b>
        <span class="aside"> This is the cross product, an area.</span>
      </p>
      {PARAMETERS.map((name, which) => (
        <div key={name} class={`formula well stack ${TONES[which]} ${from(STEP.t + which)}`}>
          <p class="crossed">{CROSSED[which]}</p>
          <p>
            <b>{name}</b> = <Fraction above={which ? "w × u" : "w × v"} below="u × v" /> ={" "}
            <Fraction above={crossProduct(w, which ? u : v)} below={crossProduct(u, v)} />
          </p>
          <p>
            {equals} <Fraction above={fractions[which][0]} below={fractions[which][1]} />
            {!parallel && (
              <>
                {" "}
                = <b>{describeParameter(lines, which, numerals)}</b>
              </>
            )}{" "}
            <span class={`badge ${parallel || lines.ranges[which] ? "warning" : ""} ${from(STEP.check)}`}>
              {parallel ? "undefined" : rangeVerdict(lines, which)}
            </span>
          </p>
        </div>
      ))}
    </div>
  );
}
