/** What the text in a number field may mean. */

import type { Vec } from "../../common/scene/vec.js";
import { plain, readingsOfNumber } from "./parse.js";
import { certainMove, certainPoints, cuttingsOf, numbersOf } from "./points.js";

export type Meaning =
  { kind: "number"; value: number } | { kind: "point"; point: Vec } | { kind: "move"; from: Vec; to: Vec };

export interface FieldText {
  /** What to do without asking. */
  taken?: Meaning;
  /** What the user may choose: in place of `taken`, if there is that. */
  offered: Meaning[];
}

export interface FieldKind {
  /** The number of fields in the row, which takes a whole point if there are several. */
  dimension: number;
  /** Whether the row is one end of a path, and so takes both. */
  takesBoth?: boolean;
}

const MOST_OFFERED = 6;

function pointsIn(text: string, dimension: number): Meaning[] {
  const groups = dimension === 1 ? [] : cuttingsOf(plain(text), dimension).flatMap((cutting) => cutting.groups);
  const points = groups.map((group) => numbersOf(group).slice(0, dimension));
  const different = new Map(points.filter((point) => point.every(Number.isFinite)).map((each) => [each.join(), each]));
  return [...different.values()].slice(0, MOST_OFFERED).map((point) => ({ kind: "point", point }));
}

export function readField(text: string, { dimension, takesBoth }: FieldKind, wasTyped: boolean): FieldText {
  const readings = readingsOfNumber(text);
  const numbers = readings.map(({ value }): Meaning => ({ kind: "number", value }));
  const points = pointsIn(text, dimension);
  if (readings.length > 0) {
    // Those who type `12,5` into one box write their decimals so. A log that prints it may mean a point.
    const isPlain = readings.length === 1 && readings[0].commas !== "thousands" && (wasTyped || points.length === 0);
    return isPlain ? { taken: numbers[0], offered: points } : { offered: [...numbers, ...points] };
  }
  const [from, to] = (takesBoth && certainMove(text, dimension)) || [];
  if (to) return { taken: { kind: "move", from, to }, offered: [] };
  const [point] = (dimension > 1 && certainPoints(text, dimension, 1)) || [];
  return point ? { taken: { kind: "point", point }, offered: [] } : { offered: points };
}

/** Whether pasted text is a move or a log, which the page reads better than this field can. */
export function isForThePage(text: string, field: FieldKind): boolean {
  const { taken, offered } = readField(text, field, false);
  if (taken || offered.some(({ kind }) => kind === "number")) return false;
  const isLog = text.trim().split(/[\r\n]+/, 3).length > 2;
  const hasSeveral = cuttingsOf(plain(text), field.dimension).some(({ groups }) => groups.length > 1);
  return isLog || (!!field.takesBoth && hasSeveral) || [2, 3].some((dimension) => certainMove(text, dimension));
}
