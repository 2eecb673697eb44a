/** Controls and marks that several of the lesson's figures share. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { AXES, SHORT_NUMERALS } from "../../../common/numerals.js";
import type { Scene } from "../../../common/scene/scene.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { Chips } from "../../ui/choices.js";
import { operand } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";
import { useStepper } from "../stepper.js";

export const short = SHORT_NUMERALS.number;
export const shortPoint = (point: Vec): string => SHORT_NUMERALS.point(point);
/** A number that follows an operator: in brackets if it is negative. */
export const term = (x: number): string => operand(short(x));

/** A picture's `focus`, if that is always the same box. */
export const showing = (low: Vec, high: Vec) => (): Vec[] => [low, high];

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
  /** The values that a presentation goes through, in rising order. */
  stops?: readonly number[];
}

export function Slider({ label, value, range: [min, max], step = 0.01, tone = "", stops }: SliderProps): JSX.Element {
  function toNextStop(by: number): boolean {
    const next = by > 0 ? stops?.find((stop) => stop > value.value) : stops?.findLast((stop) => stop < value.value);
    if (next !== undefined) value.value = next;
    return next !== undefined;
  }
  useStepper(stops && toNextStop);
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

interface ChoicesProps {
  label: string;
  names: readonly string[];
  /** An index of `names`. */
  chosen: Signal<number>;
  onChoose?: (index: number) => void;
  /** Whether the figure has left the chosen case, so that no button is pressed. */
  isLeft?: boolean;
}

/** A figure's cases as a row of buttons. A presentation goes through them in order. */
export function Choices({ label, names, chosen, onChoose, isLeft }: ChoicesProps): JSX.Element {
  function choose(index: number): boolean {
    if (!(index in names)) return false;
    chosen.value = index;
    onChoose?.(index);
    return true;
  }
  useStepper((by) => choose(chosen.value + by));
  const options = names.map((name, index) => [index, name] as const);
  return <Chips label={label} value={isLeft ? -1 : chosen.value} options={options} onChange={choose} />;
}

/** Buttons that each show a scene. The figure opens on the first, and none is pressed after a drag. */
export function Cases({ cases }: { cases: Record<string, Partial<Scene>> }): JSX.Element {
  const [store, chosen] = [useStore(), useSignal(0)];
  const visit = (index: number): void => store.visit(Object.values(cases)[index]);
  return (
    <Choices label="Cases" names={Object.keys(cases)} chosen={chosen} onChoose={visit} isLeft={!!store.work.value} />
  );
}
