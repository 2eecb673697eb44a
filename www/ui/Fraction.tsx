import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../text/format.js";

export function Fraction({ above, below }: { above: ComponentChildren; below: ComponentChildren }): JSX.Element {
  return (
    <span class="fraction">
      <span>{above}</span>
      <span class="unseen"> over </span>
      <span>{below}</span>
    </span>
  );
}

/** A number that follows an operator: in brackets if it is negative. */
export const operand = (x: number): string => (x < 0 ? `(${formatNumber(x)})` : formatNumber(x));
