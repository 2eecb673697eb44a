import type { JSX } from "preact";
import { AXES } from "../../../common/numerals.js";
import { clamp } from "../../../common/scene/vec.js";

export interface TimeMark {
  t: number;
  /** Not reached yet, so it is hollow. */
  ahead?: boolean;
  /** Whether the hop from here to the next mark is the one to look at. */
  bold?: boolean;
  label?: string;
}

interface Props {
  /** The crossings of each axis, in order of time. */
  series: readonly (readonly TimeMark[])[];
  /** The times at the line's ends, and what is written there. */
  range?: readonly number[];
  ends?: readonly string[];
  /** The time up to which the line is drawn thick. */
  reached?: number;
}

/** One line on which the axes' crossings merge. x hops above it and y below, as they do along the path. */
export function TimeLine({ series, range = [0, 1], ends = ["t = 0", "1"], reached = 0 }: Props): JSX.Element {
  const percent = (t: number): number => 100 * clamp((t - range[0]) / (range[1] - range[0]), 0, 1);
  const words = series.map(
    (marks, axis) => `${AXES[axis]} at ${marks.map(({ t }) => Number(t.toPrecision(3))).join(", ") || "no time"}`,
  );
  return (
    <div class={`time-line axes-${series.length}`} role="img" aria-label={`Crossings: ${words.join("; ")}`}>
      <span>{ends[0]}</span>
      <div style={{ "--reached": `${percent(reached)}%` }}>
        {series.map((marks, axis) => (
          <div key={axis} class={`axis-${AXES[axis]}`}>
            {marks.map(({ t, ahead, bold, label }, at) => {
              const [left, right] = [percent(t), percent(marks[at + 1]?.t ?? t)];
              // A long label leans inwards, so that it stays within the line's ends.
              const translate = `${label && label.length > 6 ? -left : -50}%`;
              return [
                right > left && (
                  <i class={bold ? "bold" : ""} style={{ left: `${left}%`, width: `${right - left}%` }} />
                ),
                <b class={ahead ? "ahead" : ""} style={{ left: `${left}%` }} />,
                label && <span style={{ left: `${left}%`, translate }}>{label}</span>,
              ];
            })}
          </div>
        ))}
      </div>
      <span>{ends[1]}</span>
    </div>
  );
}
