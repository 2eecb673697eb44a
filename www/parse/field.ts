/** What the text in a number field may mean. */

import type { Vec } from "../../common/scene/vec.js";
import { certainMove, certainPoint } from "./certain.js";
import { lineOf } from "./line.js";
import { commasIn, plain, readingsOfNumber } from "./number.js";
import { ARROW, nameOf, type Point, pointsIn } from "./points.js";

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

/** The points of a text, under each meaning of its commas. */
function pointsByCommas(input: string, dimension: number): Point[][] {
  const text = plain(input);
  return commasIn(text).map((commas) => pointsIn(lineOf(text, commas), Math.max(dimension, 2)));
}

function offeredPoints(text: string, dimension: number): Meaning[] {
  const points = pointsByCommas(text, dimension)
    .flat()
    .filter(({ axes }) => dimension > 1 && axes.length >= dimension)
    .map(({ axes }) => axes.slice(0, dimension).map((number) => number?.value ?? 0));
  const different = new Map(points.filter((point) => point.every(Number.isFinite)).map((each) => [each.join(), each]));
  return [...different.values()].slice(0, MOST_OFFERED).map((point) => ({ kind: "point", point }));
}

export function readField(text: string, { dimension, takesBoth }: FieldKind, wasTyped: boolean): FieldText {
  const readings = readingsOfNumber(text);
  const numbers = readings.map(({ value }): Meaning => ({ kind: "number", value }));
  const points = offeredPoints(text, dimension);
  if (readings.length > 0) {
    // Those who type `12,5` into one box write their decimals so. A log that prints it may mean a point.
    const isPlain = readings.length === 1 && readings[0].commas !== "thousands" && (wasTyped || points.length === 0);
    return isPlain ? { taken: numbers[0], offered: points } : { offered: [...numbers, ...points] };
  }
  const [from, to] = (takesBoth && certainMove(text, dimension)) || [];
  if (to) return { taken: { kind: "move", from, to }, offered: [] };
  const point = certainPoint(text, dimension);
  return point ? { taken: { kind: "point", point }, offered: [] } : { offered: points };
}

/** Whether pasted text is a move or a log, which the page reads better than this field can. */
export function isForThePage(text: string, field: FieldKind): boolean {
  const { taken, offered } = readField(text, field, false);
  if (taken || offered.some(({ kind }) => kind === "number")) return false;
  const isLog = text.trim().split(/[\r\n]+/, 3).length > 2;
  const several = pointsByCommas(text, field.dimension).find((points) => points.length > 1);
  const isMove = several?.some((point) => ARROW.test(point.lead) || nameOf(point) === "to");
  return isLog || (!!several && (!!field.takesBoth || !!isMove));
}
