/** Makes frames of a log's lines, and finds out how their velocities or targets belong to their positions. */

import { bearsOutTargets, type LoggedFrame, missOf, type Trail } from "../../common/scene/trail.js";
import { same, type Vec } from "../../common/scene/vec.js";
import { isInDomain, type Log } from "./log.js";
import type { Roles } from "./reading.js";

export interface Timing {
  /** Whether a line is printed before the move that it aims, or after it. */
  printed: "before" | "after";
  /**
   * The frames a second, by which a velocity is divided. It is 1 where the velocity is a whole frame's
   * move, "own" where each line has its time step, and "unknown" where the velocity is left out.
   */
  rate: number | "own" | "unknown";
}

const USUAL_RATES = [1, 60, 50, 30, 20, 62.5, 75, 90, 100, 120, 144, 165, 240];
const MOST_TRIED_FRAMES = 1000;
/** One or two moves can fit a rate by chance. */
const LEAST_TRIED_FRAMES = 3;

/** Where a velocity leads in one frame. */
export const movedBy = (start: Vec, velocity: Vec, rate: number): Vec =>
  start.map((x, axis) => x + velocity[axis] / rate);

function frameOf({ entries }: Log, index: number, roles: Roles, { printed, rate }: Timing): LoggedFrame {
  const { position, result } = entries[index];
  if (!result && index === 0) return { start: position, end: position };
  const [start, end] = result ? [position, result] : [entries[index - 1].position, position];
  const { aim, timeStep = NaN } = entries[result || printed === "after" ? index : index - 1];
  if (!aim || roles.to) return { start, end, target: aim };
  if (rate === "unknown") return { start, end };
  const target = rate === "own" ? start.map((x, axis) => x + aim[axis] * timeStep) : movedBy(start, aim, rate);
  return { start, end, target };
}

/** The timing that the moves of the whole log fit best. It has a rate only if they bear that out. */
export function proposeTiming(log: Log, roles: Roles): Timing {
  const unknown: Timing = { printed: "before", rate: "unknown" };
  if (!roles.to && !roles.velocity) return unknown;
  // A body at rest fits every rate.
  const moving = [...log.entries.keys()].filter((index) => {
    const { start, end } = frameOf(log, index, roles, unknown);
    return !same(start, end);
  });
  const stride = Math.ceil(moving.length / MOST_TRIED_FRAMES);
  const tried = moving.filter((_, at) => at % stride === 0);
  const rates: Timing["rate"][] = roles.to ? ["unknown"] : ["own", ...USUAL_RATES];
  const best = (["before", "after"] as const)
    .flatMap((printed) => rates.map((rate) => ({ printed, rate })))
    .map((timing) => {
      const frames = tried.map((index) => frameOf(log, index, roles, timing));
      return { timing, frames, miss: frames.reduce((sum, frame) => sum + missOf(frame), 0) };
    })
    .reduce((least, each) => (each.miss < least.miss ? each : least));
  const isShown = tried.length >= LEAST_TRIED_FRAMES && bearsOutTargets(best.frames, log.printing);
  return roles.to || isShown ? best.timing : unknown;
}

/** What becomes of the velocities, in a sentence. */
export function describeRate({ rate }: Timing): string {
  if (rate === "unknown") return "The velocities are left out, for want of a frame rate.";
  if (rate === "own") return "Each velocity is multiplied by its line's time step.";
  return rate === 1 ? "Each velocity is one frame's move." : `Velocities are read at ${rate} frames a second.`;
}

export function checkedRate(rate: number): number {
  if (rate > 0) return rate;
  throw new RangeError("Use a rate above 0.");
}

/** The log must have an entry. */
export function trailOf(log: Log, roles: Roles, timing: Timing, name: string): Trail {
  const frames = log.entries.map((_, index) => frameOf(log, index, roles, timing));
  const column = (pointOf: (frame: LoggedFrame) => Vec): Float64Array => Float64Array.from(frames.flatMap(pointOf));
  const targetOf = ({ target, end }: LoggedFrame): Vec => (target && isInDomain(target) ? target : end.map(() => NaN));
  const flags = log.entries.map(({ grounded }) => Number(grounded));
  const reading = [...log.notes, ...(roles.velocity ? [describeRate(timing)] : [])].join(" ");
  return {
    name,
    dimension: frames[0].end.length,
    ...log.printing,
    earlier: 0,
    ends: column(({ end }) => end),
    lines: Float64Array.from(log.entries, ({ line }) => line),
    ...(roles.result && { starts: column(({ start }) => start) }),
    ...(frames.some(({ target }) => target) && { targets: column(targetOf) }),
    ...(flags.some((flag) => !Number.isNaN(flag)) && { grounded: Float64Array.from(flags) }),
    ...(reading && { reading }),
  };
}
