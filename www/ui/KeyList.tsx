import type { JSX } from "preact";

/** Each row is some keys, apart by spaces, and what they do. */
export function KeyList({ keys: rows }: { keys: readonly (readonly string[])[] }): JSX.Element {
  return (
    <dl class="keys">
      {rows.map(([keys, action]) => (
        <div key={keys}>
          <dt>{keys.split(" ").map((key) => (key === "or" ? " or " : <kbd key={key}>{key}</kbd>))}</dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
