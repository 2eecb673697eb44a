/** Reads every line of a log that has the shape of the chosen one, as the user said that it is read. */

import { formatCount, formatWhole } from "../../common/numerals.js";
import { MOST_FRAMES, type Printing } from "../../common/scene/trail.js";
import type { Vec } from "../../common/scene/vec.js";
import { gapsOf, type Line, numberAt, shapeTest } from "./line.js";
import { labelIn } from "./points.js";
import { PrintingTally } from "./printing.js";
import { type Places, pointAt } from "./reading.js";
import { type LogReading, MOST_LINES, type Source } from "./source.js";

const LINES_AT_ONCE = 2000;
const MOST_KINDS = 1000;

export interface LogChoice extends LogReading {
  /** Text that a line must hold. */
  filter: string;
  /** The wordings that the user has taken in or left out, whatever their shape. */
  ticks: ReadonlyMap<string, boolean>;
}

/** What one line says. */
export interface Entry {
  /** From 1. */
  line: number;
  position: Vec;
  result: Vec | undefined;
  /** Its target or its velocity. */
  aim: Vec | undefined;
  timeStep: number | undefined;
  grounded: boolean | undefined;
}

/** The lines that have one wording. */
export interface Kind {
  first: Line;
  count: number;
  isTaken: boolean;
}

export interface Log {
  entries: Entry[];
  printing: Printing;
  /** Of the lines that have two numbers or more, the commonest first. */
  kinds: Kind[];
  /** Sentences on what was left out. */
  notes: string[];
}

const tooLong = (most: number, noun: string): Error =>
  new RangeError(`The log has more than ${formatCount(most, noun)}. Cut it down to the part around the fault.`);

export const isInDomain = (point: Vec): boolean => point.every((x) => Math.abs(x) <= 1e100);

/** The place of a line's own time step, such as `dt=0.016`. */
export function timeStepPlace(line: Line): number | undefined {
  const gaps = gapsOf(line);
  return line.numbers.find((_, at) => /^(?:dt|delta_?time|delta)$/i.test(labelIn(gaps[at])))?.place;
}

const GROUND_LABEL = /\b(?:is_?)?(?:grounded|on_?(?:ground|floor))\b/i;

/** What a line says with such as `grounded=True`, `"onGround": 0` or `is_on_floor(): false`. */
function groundedIn({ text }: Line): boolean | undefined {
  const value = /^["'()\s]*[:=]?["'\s]*(true|false|yes|no|[01])(?![\w.])/i.exec(text.split(GROUND_LABEL)[1] ?? "");
  return value ? /^[ty1]/i.test(value[1]) : undefined;
}

/** Tells whether a line holds at `places` what the chosen line holds there. Columns and keys say so themselves. */
function matcher(source: Source, { line, ticks }: LogChoice, places: Places): (other: Line) => boolean {
  const given = places.filter((place) => place !== undefined);
  const hasShape = shapeTest(line, given.length > 0 ? Math.max(...given) : line.numbers.length - 1);
  const known = new Map(ticks);
  return ({ wording }) => {
    const matches = known.get(wording) ?? (source.form !== "lines" || hasShape(wording));
    if (known.size < MOST_KINDS) known.set(wording, matches);
    return matches;
  };
}

/** Lets the page answer between batches of lines. Rejects when `signal` is aborted. */
export async function readLog(source: Source, choice: LogChoice, signal?: AbortSignal): Promise<Log> {
  if (source.isCutOff) throw tooLong(MOST_LINES, "line");
  const { roles, commas, filter, dimension } = choice;
  const [aimPlaces, stepPlace] = [roles.to ?? roles.velocity, timeStepPlace(choice.line)];
  const positionPlaces = [...(roles.from ?? []), ...(roles.result ?? [])];
  const [isFrame, hasAim, hasStep] = [positionPlaces, aimPlaces ?? [], [stepPlace]].map((places) =>
    matcher(source, choice, places),
  );
  const [entries, kinds, tally] = [[] as Entry[], new Map<string, Kind>(), new PrintingTally()];
  const [skipped, notes] = [[] as number[], [] as string[]];

  for (let index = 0; index < source.count; index++) {
    if (index % LINES_AT_ONCE === LINES_AT_ONCE - 1) await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    const line = source.lineAt(index, commas);
    if (!/[\p{L}\d]/u.test(line.text)) continue;
    const isWanted = line.text.includes(filter);
    if (isWanted && line.numbers.length >= 2) {
      const kind = kinds.get(line.wording) ?? { first: line, count: 0, isTaken: isFrame(line) };
      kind.count++;
      if (kinds.size < MOST_KINDS) kinds.set(line.wording, kind);
    }
    const [position, result] = [pointAt(line, roles.from), pointAt(line, roles.result)];
    if (!isWanted || !position || (roles.result && !result) || !isFrame(line)) {
      skipped.push(index + 1);
      continue;
    }
    const numbers = positionPlaces.map((place) => numberAt(line, place));
    const culprit = numbers.find((number) => number && !isInDomain([number.value]));
    if (culprit) {
      const cause = `line ${formatWhole(index + 1)}, whose position holds ${culprit.digits.slice(0, 20)}`;
      notes.push(`The trail stops before ${cause}.`);
      break;
    }
    numbers.forEach((number, at) => number && tally.add(at % dimension, number.digits));
    const aim = hasAim(line) ? pointAt(line, aimPlaces) : undefined;
    const timeStep = hasStep(line) ? numberAt(line, stepPlace)?.value : undefined;
    if (entries.push({ line: index + 1, position, result, aim, timeStep, grounded: groundedIn(line) }) > MOST_FRAMES) {
      throw tooLong(MOST_FRAMES, "frame");
    }
  }

  if (skipped.length > 0) {
    const where = `${skipped.length > 1 ? "the first is " : ""}line ${formatWhole(skipped[0])}`;
    notes.unshift(`Skipped ${formatCount(skipped.length, "other line")} (${where}).`);
  }
  return { entries, printing: tally.printing, kinds: [...kinds.values()].sort((a, b) => b.count - a.count), notes };
}
