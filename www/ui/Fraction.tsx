import type { ComponentChildren, JSX } from "preact";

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
export const operand = (text: string): string => (text.startsWith("−") ? `(${text})` : text);
