/** Reads the layouts that `wasm/core/src/terrain/results.rs` writes. */

import { accepted, exchange, FACES, numbersAt } from "../exchange.js";
import type {
  EdgeTest,
  TerrainContact,
  TerrainEdge,
  TerrainMove,
  TerrainPart,
  TerrainStep,
  TerrainSweep,
} from "./types.js";

export const PART_LENGTH = 3;
export const EDGE_LENGTH = PART_LENGTH + 4;
export const CONTACT_LENGTH = EDGE_LENGTH + 3;
/** Where a sweep's contact or part begins, and where the one number after it is. */
export const SWEEP_CONTACT = 3;
export const AFTER_SWEEP = SWEEP_CONTACT + CONTACT_LENGTH;
const LIST = 14;
export const AFTER_LIST = 16;
const MOVE_CONTACTS = 18;
const STEP_LENGTH = 7;
const OUTCOMES = ["hit", "miss", "parallel", "touch", "elsewhere", "later", "one_way", "dropped"] as const;

/** The list that the last query set aside. */
export const readList = (): Float64Array => numbersAt(exchange()[LIST], exchange()[LIST + 1]);

export const pairAt = (numbers: Float64Array, at: number): number[] => [numbers[at], numbers[at + 1]];

// These three read the part that begins at `at`. Results are built as whole literals, which engines make fastest.
const cellAt = (numbers: Float64Array, at: number) =>
  numbers[at + 2] < 0 ? null : [numbers[at] | 0, numbers[at + 1] | 0];
const valueAt = (numbers: Float64Array, at: number) => (numbers[at + 2] < 0 ? null : numbers[at + 2] >>> 0);
const shapeAt = (numbers: Float64Array, at: number) => (numbers[at + 2] < 0 ? numbers[at] | 0 : null);
const endsAt = (numbers: Float64Array, at: number): TerrainEdge["edge"] => [
  pairAt(numbers, at + 3),
  pairAt(numbers, at + 5),
];
const faceAt = (numbers: Float64Array, at: number) => (numbers[at + 9] < 0 ? null : FACES[numbers[at + 9] | 0]);

export function readPart(numbers: Float64Array, at: number): TerrainPart {
  return { cell: cellAt(numbers, at), value: valueAt(numbers, at), shape: shapeAt(numbers, at) };
}

export function readEdge(numbers: Float64Array, at: number): TerrainEdge {
  return { ...readPart(numbers, at), edge: endsAt(numbers, at) };
}

export function readContact(numbers: Float64Array, at: number): TerrainContact {
  return {
    normal: pairAt(numbers, at + EDGE_LENGTH),
    face: faceAt(numbers, at),
    cell: cellAt(numbers, at),
    value: valueAt(numbers, at),
    shape: shapeAt(numbers, at),
    edge: endsAt(numbers, at),
  };
}

export function readSweep(status: number): TerrainSweep {
  const kind = accepted(status);
  const numbers = exchange();
  const position = pairAt(numbers, 0);
  if (kind === 0) return { kind: "clear", position };
  if (kind === 2) return { kind: "inside", position, ...readPart(numbers, SWEEP_CONTACT) };
  return {
    kind: "hit",
    position,
    t: numbers[2],
    normal: pairAt(numbers, SWEEP_CONTACT + EDGE_LENGTH),
    face: faceAt(numbers, SWEEP_CONTACT),
    cell: cellAt(numbers, SWEEP_CONTACT),
    value: valueAt(numbers, SWEEP_CONTACT),
    shape: shapeAt(numbers, SWEEP_CONTACT),
    edge: endsAt(numbers, SWEEP_CONTACT),
  };
}

export function readMove(status: number): TerrainMove {
  const count = accepted(status);
  const numbers = exchange();
  const fits = MOVE_CONTACTS + count * CONTACT_LENGTH <= numbers.length;
  const list = fits ? numbers : readList();
  const start = fits ? MOVE_CONTACTS : 0;
  // A first `push` would reserve room for many more contacts than most moves have.
  const contacts = count === 0 ? [] : [readContact(list, start)];
  for (let index = 1; index < count; index++) contacts.push(readContact(list, start + index * CONTACT_LENGTH));
  return {
    position: pairAt(numbers, 0),
    contacts,
    blocked: [numbers[2] === 1, numbers[3] === 1],
    grounded: numbers[4] === 1,
    inside: numbers[5] === 1,
  };
}

export function readSteps(list: Float64Array): TerrainStep[] {
  const steps: TerrainStep[] = [];
  const orNull = (x: number) => (Number.isNaN(x) ? null : x);
  for (let at = 0; at < list.length;) {
    const [x, y, nextX, nextY, t, axis, count] = list.subarray(at, (at += STEP_LENGTH));
    const edges: EdgeTest[] = [];
    for (; edges.length < count; at += EDGE_LENGTH + 3) {
      const [onPath, onEdge, outcome] = list.subarray(at + EDGE_LENGTH);
      edges.push({ ...readEdge(list, at), t: orNull(onPath), s: orNull(onEdge), outcome: OUTCOMES[outcome] });
    }
    steps.push({
      cell: Number.isNaN(x) ? null : [x, y],
      t,
      axis: axis < 0 ? null : axis,
      t_max: [nextX, nextY],
      edges,
    });
  }
  return steps;
}
