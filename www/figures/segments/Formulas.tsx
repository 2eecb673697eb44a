import type { JSX } from "preact";
import type { LineMeeting } from "../../../js/internals.js";
import { endName, type Meeting } from "../../model/meetings.js";
import type { Segment } from "../../model/scene.js";
import { minus, type Vec } from "../../model/vec.js";
import { Fraction, operand } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";
import { PARAMETERS } from "./explain.js";

interface Props {
  segments: readonly Segment[];
  meeting: Meeting;
  lines: LineMeeting;
}

const TONES = ["tone-first", "tone-second"];

/** The formulas for t and s, with the pair's numbers filled in. Their values come from the core. */
export function Formulas({ segments, meeting: { pair, names, result }, lines }: Props): JSX.Element {
  const numerals = useStore().numerals.value;
  const [a, b] = pair.map((index) => segments[index]);
  const [u, v, w] = [minus(a[1], a[0]), minus(b[1], b[0]), minus(b[0], a[0])];
  const [a0, a1, b0, b1] = names.flatMap((name) => [endName(name, 0), endName(name, 1)]);
  const format = numerals.forSums((shown) =>
    [
      [u, v],
      [w, v],
      [w, u],
    ].map(([p, q]) => shown(p[0]) * shown(q[1]) - shown(p[1]) * shown(q[0])),
  );
  const product = (x: number, y: number): string => [x, y].map(format).map(operand).join("·");
  const crossProduct = (p: Vec, q: Vec): string => `${product(p[0], q[1])} − ${product(p[1], q[0])}`;
  const parallel = lines.denominator === 0;
  const values = result.kind === "point" ? [result.t, result.s] : lines.parameters;
  return (
    <section class="formulas">
      <h2>Where the lines meet</h2>
      <p class="equation">
        <span class={TONES[0]}>{a0} + t·u</span> = <span class={TONES[1]}>{b0} + s·v</span>
      </p>
      <ul class="vectors">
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
      {PARAMETERS.map((name, which) => (
        <div key={name} class={`formula ${TONES[which]}`}>
          <p>
            <b>{name}</b> = <Fraction above={which ? "w × u" : "w × v"} below="u × v" /> ={" "}
            <Fraction above={crossProduct(w, which ? u : v)} below={crossProduct(u, v)} />
          </p>
          <p>
            = <Fraction above={numerals.number(lines.numerators[which])} below={numerals.number(lines.denominator)} />
            {!parallel && (
              <>
                {" "}
                = <b>{numerals.time(values[which])}</b>
              </>
            )}{" "}
            <span class={parallel || lines.ranges[which] ? "badge warning" : "badge"}>
              {parallel ? "undefined" : lines.ranges[which] ? "outside [0, 1]" : "in [0, 1]"}
            </span>
          </p>
        </div>
      ))}
      <p class="aside">p × q is the cross product p.x·q.y − p.y·q.x, which is 0 when p and q are parallel.</p>
    </section>
  );
}
