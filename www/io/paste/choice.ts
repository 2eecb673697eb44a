/** What the user says that the groups of numbers are, and what the dialog proposes until they do. */

import type { Vec } from "../../../common/scene/vec.js";
import { type Cutting, type Group } from "../../ui/groups.js";
import { type Commas, commasIn, withCommas } from "../../ui/parse.js";
import { isBare, leadsTo, mayBeNoPosition, type Name, nameOf, numbersOf } from "../../ui/points.js";
import { commonestLines, type SampledLine } from "./source.js";

export type Role = "from" | "to" | "velocity" | "result";
/** The key of the group that has each role. */
export type Roles = Partial<Record<Role, string>>;

/** Which of a group's numbers make a point. */
export type Space = "xy" | "xz" | "xyz";
export const AXES_OF: Record<Space, number[]> = { xy: [0, 1], xz: [0, 2], xyz: [0, 1, 2] };

/** How the text falls into groups. A change to it makes other groups, and so ends the roles. */
export interface Layout {
  space: Space;
  commas: Commas;
  skip: number;
  /** Text that a line of a log must hold. */
  filter: string;
}

export const cuttingOf = ({ space, commas, skip }: Layout): Cutting => ({
  dimension: space === "xy" ? 2 : 3,
  commas,
  skip,
});

export function pointOf(group: Group, space: Space): Vec {
  const numbers = numbersOf(group);
  return AXES_OF[space].map((axis) => numbers[axis]);
}

/** Gives a group a role, or takes it away if it has it. A group has one role, and a move has one aim. */
export function toggled(roles: Roles, role: Role, key: string): Roles {
  const rival = { from: "from", to: "velocity", velocity: "to", result: "result" }[role];
  const kept = Object.entries(roles).filter(([other, held]) => other !== role && other !== rival && held !== key);
  return roles[role] === key ? { ...roles, [role]: undefined } : { ...Object.fromEntries(kept), [role]: key };
}

/** The meanings of a comma under which the lines have groups, the likeliest first. */
export function likelyCommas(sample: string[], space: Space): Commas[] {
  const text = sample.join("\n");
  const distinct = commasIn(text).filter((commas) => commas === "separator" || withCommas(text, commas) !== text);
  // Where something else separates the numbers, and none has a decimal point, a comma between digits is part of one.
  const isDecimal = /[;\t"]|, |[(<[{][^)>\]}\n]*\d +-?\d/.test(text) && !/\d\.\d+(?![\d,.])/.test(text);
  const scored = distinct.map((commas) => {
    const lines = commonestLines(sample, cuttingOf({ space, commas, skip: 0, filter: "" }));
    const groups = [...(lines.at(0)?.groups.values() ?? [])];
    const markedShare = groups.filter(({ isMarked }) => isMarked).length / groups.length;
    const tieBreak = 0.9 * markedShare + (commas === "decimal" && isDecimal ? 0.01 : 0);
    return { commas, score: lines.length && lines.length + tieBreak };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ commas }) => commas);
}

/** How many numbers at the head of a log's rows only count up, as a frame and a time do. */
function countingColumns(lines: SampledLine[], dimension: number): number {
  const rows = lines.map(({ text }) => text.match(/-?\d+(?:[.]\d+)?(?:e[-+]?\d+)?/gi)?.map(Number) ?? []);
  const rises = (column: number): boolean => rows.every((row, at) => at === 0 || row[column] > rows[at - 1][column]);
  // A position can rise in every row too, so only those count that whole groups would leave over.
  const spare = rows[0].length % dimension;
  return spare > 0 && rises(0) ? spare : 0;
}

export function proposeLayout(sample: string[], shown: number, isLog: boolean): Layout {
  const hasGroups = (space: Space): boolean => likelyCommas(sample, space).length > 0;
  const space = shown === 3 && hasGroups("xyz") ? "xyz" : "xy";
  const layout: Layout = { space, commas: likelyCommas(sample, space)[0] ?? "separator", skip: 0, filter: "" };
  const lines = commonestLines(sample, cuttingOf(layout));
  const key = lines.length > 0 ? proposeRoles(lines[0], isLog).from : undefined;
  if (!isLog || key === undefined) return layout;
  const groups = lines.flatMap((line) => line.groups.get(key) ?? []);
  if (!groups[0].isMarked && !groups[0].isNamed) {
    const read = lines.map((line) => ({ ...line, text: withCommas(line.text, layout.commas).slice(groups[0].start) }));
    const skip = countingColumns(read, AXES_OF[space].length);
    if (skip > 0) return { ...layout, skip };
  }
  const movesInZ = new Set(groups.map(({ parts }) => parts[2]?.value)).size > 1;
  return movesInZ ? { ...layout, space: "xyz" } : layout;
}

/** Proposes only what the text itself says, beyond a first point to start from. */
export function proposeRoles({ text, groups }: SampledLine, isLog: boolean): Roles {
  const entries = [...groups];
  const first = (wanted: (group: Group) => boolean): string | undefined =>
    entries.find(([, group]) => wanted(group))?.[0];
  const called = (name: Name): string | undefined =>
    first((group) => nameOf(group) === name && (name === "velocity" || !mayBeNoPosition(group)));
  const from =
    called("from") ??
    called("position") ??
    first((group) => group.isMarked && !mayBeNoPosition(group)) ??
    first(({ isMarked }) => isMarked) ??
    entries[0][0];
  const at = entries.findIndex(([key]) => key === from);
  const [next, nextGroup] = entries.at(at + 1) ?? [];
  const isPair = entries.length === 2 && isBare(text) && !isLog;
  const mayBeLed = nextGroup && nameOf(nextGroup) !== "velocity";
  const led = mayBeLed && (isPair || leadsTo(text, entries[at][1], nextGroup)) ? next : undefined;
  if (isPair && /<-(?!\s*\d)|←/.test(text)) return { from: next, to: from };
  const other = (key: string | undefined): string | undefined => (key === from ? undefined : key);
  const to = led ?? other(called("to"));
  if (!isLog) return { from, to: to ?? other(called("position")) };
  // Of a log's `old` and `new`, the second is where the move ended.
  const isOutcome =
    to === led || (to !== undefined && groups.get(to)?.words.some((word) => /^(new|after|end)$/.test(word)));
  const result = other(called("result")) ?? other(called("position")) ?? (isOutcome ? to : undefined);
  return { from, result, ...(to !== undefined && to !== result ? { to } : { velocity: other(called("velocity")) }) };
}
