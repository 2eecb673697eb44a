import type { JSX } from "preact";

export interface CodeLine {
  id: string;
  text: string;
  indent?: number;
  /** Names several lines that are lit together. */
  part?: string;
  /** The class that colours it when it is lit, such as `axis-x` or `tone-hit`. */
  tone?: string;
}

export function Pseudocode({ lines, current }: { lines: readonly CodeLine[]; current: string }): JSX.Element {
  return (
    <ol class="pseudocode well" aria-label="Pseudocode">
      {lines.map(({ id, text, indent = 0, part, tone }) => (
        <li
          key={id}
          class={[part, id === current && tone].filter(Boolean).join(" ")}
          aria-current={id === current || part === current ? "step" : undefined}
          style={{ "--indent": indent }}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}
