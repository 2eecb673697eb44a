/** How a log's velocity or target belongs to its positions. */

import { distance, type Vec } from "../../../common/scene/vec.js";
import { NUMBER, valueOf, withCommas } from "../../ui/parse.js";
import { type Layout, pointOf, type Roles } from "./choice.js";
import type { SampledLine } from "./source.js";

export interface Timing {
  /** Whether a line is printed before the move that it aims, or after it. */
  printed: "before" | "after";
  /** A velocity is divided by this. It is 1 where the velocity is a whole frame's move. */
  perSecond: number;
  /** Whether a velocity is multiplied by its own line's time step instead. */
  ownStep: boolean;
}

export const PER_FRAME: Timing = { printed: "before", perSecond: 1, ownStep: false };

const FRAME_RATES = [1, 60, 50, 30, 20, 62.5, 100, 120, 144, 240];
const TIME_STEP = new RegExp(String.raw`\b(?:dt|delta_?time|delta)["']?\s*[:=]\s*${NUMBER}`, "i");

/** The line's own time step, such as `dt=0.016`. */
export function timeStepIn(line: string, { commas }: Layout): number | undefined {
  const digits = TIME_STEP.exec(withCommas(line, commas))?.[1];
  return digits === undefined ? undefined : valueOf(digits);
}

/** Where a line aims a move that begins at `start`, if it says. */
export function aimOf(line: SampledLine, start: Vec, layout: Layout, roles: Roles, timing: Timing): Vec | undefined {
  const key = roles.to ?? roles.velocity;
  const group = key === undefined ? undefined : line.groups.get(key);
  const point = group && pointOf(group, layout.space);
  if (!point || roles.to !== undefined) return point;
  const step = timing.ownStep ? (timeStepIn(line.text, layout) ?? NaN) : undefined;
  return start.map((x, axis) => x + (step === undefined ? point[axis] / timing.perSecond : point[axis] * step));
}

/** The timing under which the sampled moves end nearest to their aims. Most moves meet no wall. */
export function proposeTiming(lines: SampledLine[], layout: Layout, roles: Roles): Timing {
  const pointIn = ({ groups }: SampledLine, key: string | undefined): Vec | undefined => {
    const group = key === undefined ? undefined : groups.get(key);
    return group && pointOf(group, layout.space);
  };
  // Only the sample's first lines follow one another.
  const opening = lines.slice(0, 60);
  const missOf = (timing: Timing): number =>
    opening.slice(1).reduce((sum, next, at) => {
      const line = opening[at];
      const [start, end] = [pointIn(line, roles.from), pointIn(line, roles.result) ?? pointIn(next, roles.from)];
      const aim = start && aimOf(timing.printed === "before" ? line : next, start, layout, roles, timing);
      return aim && end ? sum + distance(aim, end) : sum;
    }, 0);
  const steps = [...FRAME_RATES.map((perSecond) => ({ perSecond, ownStep: false })), { perSecond: 1, ownStep: true }];
  const orders = roles.result === undefined ? (["before", "after"] as const) : (["before"] as const);
  return orders
    .flatMap((printed) => steps.map((step): Timing => ({ printed, ...step })))
    .map((timing) => ({ timing, miss: missOf(timing) }))
    .reduce((best, each) => (each.miss < best.miss ? each : best)).timing;
}

export function checkedRate(perSecond: number): number {
  if (perSecond > 0) return perSecond;
  throw new RangeError("Use a rate above 0.");
}
