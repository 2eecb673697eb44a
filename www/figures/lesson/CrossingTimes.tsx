import type { JSX } from "preact";
import { TimeLine } from "../steps/TimeLine.js";

/** More times than this in one series would run into each other on a phone, so only some are numbered. */
const MOST_NUMBERED = 8;

/** The time line of a whole path, with the times of its crossings written out. */
export function CrossingTimes({ series }: { series: readonly (readonly number[])[] }): JSX.Element {
  const marks = series.map((times) => {
    const every = Math.ceil(times.length / MOST_NUMBERED);
    return times.map((t, index) => ({ t, label: index % every === 0 ? String(Number(t.toFixed(2))) : undefined }));
  });
  return <TimeLine series={marks} reached={1} />;
}
