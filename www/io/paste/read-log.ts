/** Reads every line of a log as the user said that one of them is read. */

import { formatCount, formatWhole } from "../../../common/numerals.js";
import { MOST_FRAMES, type Trail } from "../../../common/scene/trail.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Group } from "../../ui/groups.js";
import { AXES_OF, cuttingOf, type Layout, pointOf, type Roles } from "./choice.js";
import { PrintingTally } from "./printing.js";
import { groupReader, MOST_LINES, sampleOf, type Source } from "./source.js";
import { aimOf, type Timing } from "./timing.js";

const LINES_AT_ONCE = 2000;

export interface LogChoice {
  layout: Layout;
  roles: Roles;
  timing: Timing;
}

export interface ReadLog {
  trail: Trail;
  /** Sentences on what was left out. */
  notes: string[];
}

const tooLong = (most: number, noun: string): Error =>
  new RangeError(`The log has more than ${formatCount(most, noun)}. Cut it down to the part around the fault.`);

const isInDomain = (point: Vec): boolean => point.every((x) => Math.abs(x) <= 1e100);

/** Refuses, without reading it, a log that is clearly past the limit. */
function checkLength(source: Source, { layout, roles }: LogChoice): void {
  if (source.isCutOff) throw tooLong(MOST_LINES, "line");
  if (source.filled < 1.05 * MOST_FRAMES) return;
  const groupsIn = groupReader(cuttingOf(layout));
  const isFrame = (line: string): boolean => line.includes(layout.filter) && groupsIn(line).has(roles.from ?? "");
  if (sampleOf(source).every(isFrame)) throw tooLong(MOST_FRAMES, "frame");
}

/** Collects frames into a trail's columns. */
class Frames {
  readonly starts: number[] = [];
  readonly targets: number[] = [];
  readonly ends: number[] = [];
  readonly lines: number[] = [];

  add(line: number, start: Vec, target: Vec | undefined, end: Vec): void {
    if (this.lines.push(line) > MOST_FRAMES) throw tooLong(MOST_FRAMES, "frame");
    this.starts.push(...start);
    this.targets.push(...(target && isInDomain(target) ? target : end.map(() => NaN)));
    this.ends.push(...end);
  }
}

/** Lets the page answer between batches of lines. Rejects when `signal` is aborted. */
export async function readLog(source: Source, name: string, choice: LogChoice, signal?: AbortSignal): Promise<ReadLog> {
  checkLength(source, choice);
  const { layout, roles, timing } = choice;
  const [groupsIn, axes] = [groupReader(cuttingOf(layout)), AXES_OF[layout.space]];
  const keys = [roles.from, roles.result].filter((key) => key !== undefined);
  const [frames, tally, skipped, notes] = [new Frames(), new PrintingTally(), [] as number[], [] as string[]];
  let before: { position: Vec; aim: Vec | undefined } | undefined;

  for (let index = 0; index < source.count; index++) {
    if (index % LINES_AT_ONCE === LINES_AT_ONCE - 1) await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    const text = source.lineAt(index);
    if (!/[\p{L}\d]/u.test(text) || !text.includes(layout.filter)) continue;
    const line = { text, groups: groupsIn(text) };
    const groups = keys.map((key) => line.groups.get(key));
    if (!groups.every((group): group is Group => group !== undefined)) {
      skipped.push(index + 1);
      continue;
    }
    const [position, result] = groups.map((group) => pointOf(group, layout.space));
    if (!isInDomain([...position, ...(result ?? [])])) {
      const culprit = groups.flatMap(({ parts }) => parts).find((part) => part && !isInDomain([part.value]));
      const cause = `line ${formatWhole(index + 1)}, whose position holds ${culprit?.digits.slice(0, 20) ?? ""}`;
      if (frames.lines.length === 0) throw new RangeError(`The log begins at ${cause}.`);
      notes.push(`The trail stops before ${cause}.`);
      break;
    }
    for (const { parts } of groups) axes.forEach((axis, at) => parts[axis] && tally.add(at, parts[axis].digits));

    const aimFrom = (start: Vec): Vec | undefined => aimOf(line, start, layout, roles, timing);
    if (result) frames.add(index + 1, position, aimFrom(position), result);
    else if (!before) frames.add(index + 1, position, undefined, position);
    else
      frames.add(
        index + 1,
        before.position,
        timing.printed === "before" ? before.aim : aimFrom(before.position),
        position,
      );
    before = { position, aim: aimFrom(position) };
  }

  if (frames.lines.length === 0) throw new Error("No line holds that position.");
  if (skipped.length > 0) {
    const lines = `${formatCount(skipped.length, "line")} without that position`;
    notes.push(`Skipped ${lines} (${skipped.length > 1 ? "the first is " : ""}line ${formatWhole(skipped[0])}).`);
  }
  const trail: Trail = {
    name,
    dimension: axes.length,
    ...tally.printing,
    earlier: 0,
    ends: Float64Array.from(frames.ends),
    lines: Float64Array.from(frames.lines),
    ...(roles.result !== undefined && { starts: Float64Array.from(frames.starts) }),
    ...((roles.to ?? roles.velocity) !== undefined && { targets: Float64Array.from(frames.targets) }),
  };
  return { trail, notes };
}
