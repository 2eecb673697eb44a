/** Builds a query's result from the exchange buffer. Each is one whole literal, which engines make fastest. */

import { ContactAt, CrossedAt, EdgeTestAt, Flag, Output, ShoveAt, StepAt } from "../wasm/core/pkg/core.js";
import { accepted, exchange, FACES, heap } from "./exchange.js";
import type { Consequences, Crossed } from "./space-types.js";
import type { State } from "./state.js";
import type {
  EdgeTest,
  TerrainContact,
  TerrainPart,
  TerrainStep,
  TerrainSweep,
  TerrainTrace,
} from "./terrain-types.js";
import type { Contact, Crossing, Move, OnSurface, Overlap, Sweep, Trace } from "./types.js";

const { Position, T, Contact: HIT, Flags, Velocity, List } = Output;
const { BlockedX, BlockedY, BlockedZ, Grounded, Inside, HasVelocity, HasCrossed } = Flag;
const { Cell, Value, Shape, Face, Surface, Normal, Edge, Item, Length: CONTACT_LENGTH } = ContactAt;

/** What stands for a face where a round body meets a corner. Each query's type says whether that can be. */
const SLANTED = 6;
const NO_FACE = null as never;
/** Each face's normal. Looking it up spares a branch that would often be mispredicted. */
const NORMAL_X = [-1, 1, 0, 0, 0, 0];
const NORMAL_Y = [0, 0, -1, 1, 0, 0];
const NORMAL_Z = [0, 0, 0, 0, -1, 1];
const SURFACES = ["floor", "wall", "ceiling"] as const;
const OUTCOMES = ["hit", "miss", "parallel", "touch", "elsewhere", "later", "one_way", "dropped"] as const;

export function readPoint(numbers: Float64Array, at: number, dimension: number): number[] {
  return dimension === 2 ? [numbers[at], numbers[at + 1]] : [numbers[at], numbers[at + 1], numbers[at + 2]];
}

function readCell(numbers: Float64Array, at: number, dimension: number): number[] {
  const x = numbers[at] | 0;
  const y = numbers[at + 1] | 0;
  return dimension === 2 ? [x, y] : [x, y, numbers[at + 2] | 0];
}

function normalOf(face: number, dimension: number): number[] {
  const x = NORMAL_X[face];
  const y = NORMAL_Y[face];
  return dimension === 2 ? [x, y] : [x, y, NORMAL_Z[face]];
}

function readPart(numbers: Float64Array, at: number, dimension: number): TerrainPart {
  const shape = numbers[at + Shape] | 0;
  if (shape >= 0) return { cell: null, value: null, shape };
  return { cell: readCell(numbers, at + Cell, dimension), value: numbers[at + Value] >>> 0, shape: null };
}

const readEdge = (numbers: Float64Array, at: number): TerrainContact["edge"] => [
  [numbers[at + Edge], numbers[at + Edge + 1]],
  [numbers[at + Edge + 2], numbers[at + Edge + 3]],
];

function readFaceContact(numbers: Float64Array, at: number, dimension: number): OnSurface<Contact> {
  const face = numbers[at + Face] | 0;
  const cell = readCell(numbers, at + Cell, dimension);
  const surface = SURFACES[numbers[at + Surface] | 0];
  if (face === SLANTED) return { cell, normal: readPoint(numbers, at + Normal, dimension), face: NO_FACE, surface };
  return { cell, normal: normalOf(face, dimension), face: FACES[face], surface };
}

function readEdgeContact(numbers: Float64Array, at: number): OnSurface<TerrainContact> {
  const x = numbers[at + Normal];
  const y = numbers[at + Normal + 1];
  const shape = numbers[at + Shape] | 0;
  return {
    normal: [x, y],
    face: x === 0 || y === 0 ? FACES[numbers[at + Face] | 0] : null,
    cell: shape < 0 ? [numbers[at + Cell] | 0, numbers[at + Cell + 1] | 0] : null,
    value: shape < 0 ? numbers[at + Value] >>> 0 : null,
    shape: shape < 0 ? null : shape,
    edge: readEdge(numbers, at),
    surface: SURFACES[numbers[at + Surface] | 0],
  };
}

/** A 3D terrain has only faces, as a grid has. */
function readBlockContact(numbers: Float64Array, at: number): OnSurface<TerrainContact> {
  const { cell, normal, face, surface } = readFaceContact(numbers, at, 3);
  return { normal, face, cell, value: numbers[at + Value] >>> 0, shape: null, edge: null as never, surface };
}

function readShapedContact(numbers: Float64Array, at: number, dimension: number): OnSurface<TerrainContact> {
  return dimension === 2 ? readEdgeContact(numbers, at) : readBlockContact(numbers, at);
}

/** In a space, adds `item` to what its world would report. */
function withItem<Part extends object>(part: Part, numbers: Float64Array, at: number): Part {
  const named = part as { item: number | null; cell: unknown; value?: unknown };
  named.item = numbers[at + Item] || null;
  if (named.item === null) return part;
  named.cell = null;
  if ("value" in named) named.value = null;
  return part;
}

/** It is one long function, so that engines inline its helpers into it, and not it into a caller without them. */
export function readSweep(status: number, { dimension, hasShapes, space }: State): Sweep | TerrainSweep {
  const kind = accepted(status);
  const numbers = exchange();
  const position = readPoint(numbers, Position, dimension);
  if (kind === 0) return { kind: "clear", position };
  const t = numbers[T];
  let stop: Sweep | TerrainSweep;
  if (kind === 2) {
    stop = hasShapes
      ? { kind: "inside", position, ...readPart(numbers, HIT, dimension) }
      : { kind: "inside", position, cell: readCell(numbers, HIT + Cell, dimension) };
  } else if (hasShapes) {
    const { normal, face, cell, value, shape, edge } = readShapedContact(numbers, HIT, dimension);
    stop = { kind: "hit", position, t, normal, face, cell, value, shape, edge };
  } else {
    const cell = readCell(numbers, HIT + Cell, dimension);
    const face = numbers[HIT + Face] | 0;
    const normal = face === SLANTED ? readPoint(numbers, HIT + Normal, dimension) : normalOf(face, dimension);
    stop = { kind: "hit", position, t, cell, normal, face: face === SLANTED ? NO_FACE : FACES[face] };
  }
  return space === 0 ? stop : withItem(stop, numbers, HIT);
}

export type AnyMove = Move<OnSurface<Contact | TerrainContact>>;

/** It has `crossed` if the move `senses`. Like `readSweep`, it is kept in one piece. */
export function readMove(status: number, state: State, senses = false): AnyMove {
  const { dimension } = state;
  const count = accepted(status);
  const numbers = exchange();
  const list = heap();
  const start = numbers[List] | 0;
  // A first `push` would reserve room for many more contacts than most moves have.
  const contacts = count === 0 ? [] : [readContact(list, start, state)];
  for (let index = 1; index < count; index++) {
    contacts.push(readContact(list, start + index * CONTACT_LENGTH, state));
  }
  const flags = numbers[Flags] | 0;
  const x = (flags & BlockedX) !== 0;
  const y = (flags & BlockedY) !== 0;
  const moved: AnyMove = {
    position: readPoint(numbers, Position, dimension),
    contacts,
    blocked: dimension === 2 ? [x, y] : [x, y, (flags & BlockedZ) !== 0],
    grounded: (flags & Grounded) !== 0,
    inside: (flags & Inside) !== 0,
  };
  if ((flags & HasVelocity) !== 0) moved.velocity = readPoint(numbers, Velocity, dimension);
  if (!senses) return moved;
  const crossed = flags & HasCrossed ? numbers[Output.Crossed] : 0;
  moved.crossed = readCrossed(crossed, count, state);
  return moved;
}

function readContact(list: Float64Array, at: number, state: State): AnyMove["contacts"][0] {
  const { dimension, hasShapes } = state;
  if (state.space) return readContactInSpace(list, at, state) as AnyMove["contacts"][0];
  return hasShapes ? readShapedContact(list, at, dimension) : readFaceContact(list, at, dimension);
}

/** `withItem` for a contact. Adding a field to a finished object would take a quarter of a move's time. */
function readContactInSpace(list: Float64Array, at: number, { dimension, hasShapes }: State): object {
  const item = list[at + Item] || null;
  if (!hasShapes) {
    const { cell, normal, face, surface } = readFaceContact(list, at, dimension);
    return { cell: item ? null : cell, normal, face, surface, item };
  }
  const { normal, face, cell, value, shape, edge, surface } = readShapedContact(list, at, dimension);
  return { normal, face, cell: item ? null : cell, value: item ? null : value, shape, edge, surface, item };
}

/** What the last move crossed. It lies after that move's `contacts`. */
function readCrossed(count: number, contacts: number, { dimension }: State): Crossed[] {
  if (count === 0) return [];
  const read = (list: Float64Array, at: number): Crossed => {
    const [item, shape] = [list[at + Item] || null, list[at + Shape] | 0];
    const isTile = item === null && shape < 0;
    return {
      item,
      cell: isTile ? readCell(list, at + Cell, dimension) : null,
      value: isTile ? list[at + Value] >>> 0 : null,
      shape: shape < 0 ? null : shape,
      by: list[at + CrossedAt.By] || null,
    };
  };
  return readList(count, CrossedAt.Length, read, contacts * CONTACT_LENGTH);
}

export type AnyItemMove = AnyMove & Consequences & { crossed: Crossed[] };

function readIds(count: number, start: number): number[] {
  return count === 0 ? [] : readList(count, 1, (list, at) => list[at], start);
}

export function readItemMove(status: number, state: State): AnyItemMove {
  const { position, contacts, blocked, grounded, inside, velocity } = readMove(status, state);
  const numbers = exchange();
  const crossed = readCrossed(numbers[Flags] & HasCrossed ? numbers[Output.Crossed] : 0, contacts.length, state);
  const start = contacts.length * CONTACT_LENGTH + crossed.length * CrossedAt.Length;
  const carried = readIds(numbers[Output.Carried], start);
  const pushed = readIds(numbers[Output.Pushed], start + carried.length);
  const crushed = readIds(numbers[Output.Crushed], start + carried.length + pushed.length);
  const floor = numbers[Output.Item] || null;
  const moved: AnyItemMove = {
    position,
    contacts,
    blocked,
    grounded,
    inside,
    crossed,
    floor,
    carried,
    pushed,
    crushed,
  };
  if (velocity) moved.velocity = velocity;
  return moved;
}

/** One move of an actor by another item. */
export interface Shove {
  item: number;
  by: number;
  why: "carried" | "pushed";
  from: number[];
  target: number[];
  end: number[];
  /** What kept it from getting to `target`. */
  held_by: (AnyMove["contacts"][number] & { item: number | null }) | null;
}

/** The shoves of a traced move, which lie after all its other lists. */
export function readShoves({ contacts, crossed, carried, pushed, crushed }: AnyItemMove, state: State): Shove[] {
  const ids = carried.length + pushed.length + crushed.length;
  const read = (list: Float64Array, at: number): Shove => ({
    item: list[at + ShoveAt.Actor],
    by: list[at + ShoveAt.By],
    why: list[at + ShoveAt.IsCarried] ? "carried" : "pushed",
    from: readPoint(list, at + ShoveAt.From, state.dimension),
    target: readPoint(list, at + ShoveAt.Target, state.dimension),
    end: readPoint(list, at + ShoveAt.End, state.dimension),
    held_by: list[at + ShoveAt.IsHeld] ? (readContact(list, at, state) as Shove["held_by"]) : null,
  });
  const start = contacts.length * CONTACT_LENGTH + crossed.length * CrossedAt.Length + ids;
  return readList(exchange()[Output.Shoves], ShoveAt.Length, read, start);
}

/** Reads `count` records of a `length`, from the place `start` of the last query's list on. */
function readList<Item>(
  count: number,
  length: number,
  read: (list: Float64Array, at: number) => Item,
  start = 0,
): Item[] {
  const [first, list, items] = [exchange()[List] + start, heap(), new Array<Item>()];
  for (let index = 0; index < count; index++) items.push(read(list, first + index * length));
  return items;
}

export function readOverlaps(status: number, { dimension, hasShapes, space }: State): (Overlap | TerrainPart)[] {
  return readList(accepted(status), CONTACT_LENGTH, (list, at) => {
    const part = hasShapes ? readPart(list, at, dimension) : { cell: readCell(list, at + Cell, dimension) };
    return space ? withItem(part, list, at) : part;
  });
}

function readCrossing(list: Float64Array, at: number, dimension: number): Crossing {
  const axis = list[at + StepAt.Axis] | 0;
  return { cell: readCell(list, at + StepAt.Cell, dimension), t: list[at + StepAt.T], axis: axis < 0 ? null : axis };
}

export function readCrossings(status: number, dimension: number): Crossing[] {
  return readList(accepted(status), StepAt.Length, (list, at) => readCrossing(list, at, dimension));
}

export function readTrace(status: number, state: State): Trace | TerrainTrace {
  const [result, numbers, { dimension }] = [readSweep(status, state), exchange(), state];
  const steps = readList(numbers[Output.Steps], StepAt.Length, (list, at) => {
    const { cell, t, axis } = readCrossing(list, at, dimension);
    return { cell, t, axis, t_max: readPoint(list, at + StepAt.TMax, dimension) };
  });
  const [t_delta, truncated] = [readPoint(numbers, Output.TDelta, dimension), numbers[Output.Truncated] === 1];
  if (!state.hasShapes) return { result: result as Sweep, steps, t_delta, truncated };

  const withEdges: TerrainStep[] = steps.map((step) => ({ ...step, edges: [] }));
  if (steps.length === 0 && result.kind !== "inside") {
    withEdges.push({ cell: null, t: 0, axis: null, t_max: [Infinity, Infinity], edges: [] });
  }
  const addTest = (list: Float64Array, at: number) =>
    withEdges[list[at + EdgeTestAt.Step]].edges.push(readTest(list, at));
  readList(numbers[Output.Edges], EdgeTestAt.Length, addTest, steps.length * StepAt.Length);
  return { result: result as TerrainSweep, steps: withEdges, t_delta, truncated };
}

function readTest(list: Float64Array, at: number): EdgeTest {
  const [t, s] = [list[at + EdgeTestAt.T], list[at + EdgeTestAt.S]].map((x) => (Number.isNaN(x) ? null : x));
  return { ...readPart(list, at, 2), edge: readEdge(list, at), t, s, outcome: OUTCOMES[list[at + EdgeTestAt.Outcome]] };
}
