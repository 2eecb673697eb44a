/** Controls and marks that several of the lesson's figures share. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { AXES, SHORT_NUMERALS } from "../../../common/numerals.js";
import type { Scene } from "../../../common/scene/scene.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { Chips } from "../../ui/choices.js";
import { operand } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";

export const short = SHORT_NUMERALS.number;
/** A number that follows an operator: in brackets if it is negative. */
export const term = (x: number): string => operand(short(x));

/** Text in the colour of an axis. */
export function Axis({ axis, children }: { axis: number; children: ComponentChildren }): JSX.Element {
  return <b class={`axis-${AXES[axis]}`}>{children}</b>;
}

/** A square on a vertical grid line or a diamond on a horizontal one, as in the tool. */
export function markCrossing(figure: Figure, at: Vec, axis: number): void {
  figure.marker(at, axis === 0 ? "square" : "diamond", 6, { fill: AXES[axis], stroke: "paper", width: 2 });
}

interface SliderProps {
  label: string;
  value: Signal<number>;
  range: readonly [number, number];
  step?: number;
  tone?: string;
}

export function Slider({ label, value, range: [min, max], step = 0.01, tone = "" }: SliderProps): JSX.Element {
  return (
    <label class={`slider ${tone}`}>
      <b>{label}</b>
      <input
        type="range"
        {...{ min, max, step }}
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{short(value.value)}</span>
    </label>
  );
}

/** Buttons that each show a scene. The figure opens on the first, and none is pressed after a drag. */
export function Cases({ cases }: { cases: Record<string, Partial<Scene>> }): JSX.Element {
  const store = useStore();
  const names = Object.keys(cases);
  const [chosen, setChosen] = useState(names[0]);
  function choose(name: string): void {
    store.visit(cases[name]);
    setChosen(name);
  }
  const options = names.map((name) => [name, name] as const);
  return <Chips label="Cases" value={store.work.value ? "" : chosen} options={options} onChange={choose} />;
}
