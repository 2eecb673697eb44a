import type { JSX } from "preact";

export interface Decider {
  /** Such as "tMax.x". */
  name: string;
  value: string;
  /** What the number is, in a few plain words. */
  meaning: string;
  /** The class that colours it, such as `axis-x`. */
  tone: string;
  /** Marks the number that settles the step, such as "first". */
  verdict?: string;
}

/** More characters than this need smaller type. */
const SHORT_VALUE = 7;

/** The few numbers that decide a step, side by side. They stand in for the sums while the details are folded. */
export function Deciders({ numbers }: { numbers: readonly Decider[] }): JSX.Element {
  const isLong = numbers.some(({ value }) => value.length > SHORT_VALUE);
  return (
    <ul class={isLong ? "deciders long" : "deciders"} aria-label="What decides this step">
      {numbers.map(({ name, value, meaning, tone, verdict }) => (
        <li key={name} class={verdict ? `${tone} marked` : tone}>
          <span>{name}</span> <b>{value}</b> <small>{meaning}</small> {verdict && <em>{verdict}</em>}
        </li>
      ))}
    </ul>
  );
}
