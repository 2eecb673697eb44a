import type { JSX } from "preact";

export interface CodeLine {
  id: string;
  text: string;
  indent?: number;
  /** The class that colours it when it is lit, such as `axis-x` or `tone-hit`. */
  tone?: string;
}

export function Pseudocode({ lines, current }: { lines: readonly CodeLine[]; current: string }): JSX.Element {
  return (
    <ol class="pseudocode" aria-label="Pseudocode">
      {lines.map(({ id, text, indent = 0, tone }) => (
        <li
          key={id}
          class={id === current ? tone : undefined}
          aria-current={id === current ? "step" : undefined}
          style={{ "--indent": indent }}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}
