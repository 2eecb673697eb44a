import type { JSX } from "preact";

/** Some values by their names, one to a line. */
export function Numbers({ rows }: { rows: Record<string, string> }): JSX.Element {
  return (
    <dl class="numbers">
      {Object.entries(rows).map(([name, value]) => (
        <div key={name} class={name.toLowerCase()}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
