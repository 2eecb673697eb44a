import type { JSX } from "preact";
import { AXES } from "../../model/numerals.js";

/** More times than this in one series would run into each other on a phone, so only some are numbered. */
const MOST_NUMBERED = 8;

/** The times of x's crossings above a line from t = 0 to 1, and those of y below it. */
export function TimeLine({ series }: { series: readonly (readonly number[])[] }): JSX.Element {
  const rounded = (t: number): number => Number(t.toFixed(2));
  const words = series.map((times, axis) => `${AXES[axis]} at ${times.map(rounded).join(", ") || "no time"}`);
  return (
    <div class="crossing-times" role="img" aria-label={`Crossings: ${words.join("; ")}`}>
      <span>t = 0</span>
      <div>
        {series.map((times, axis) =>
          times.map((t, index) => (
            <b class={`axis-${AXES[axis]}`} style={{ left: `${100 * t}%` }}>
              {index % Math.ceil(times.length / MOST_NUMBERED) === 0 && <span>{rounded(t)}</span>}
            </b>
          )),
        )}
      </div>
      <span>1</span>
    </div>
  );
}
