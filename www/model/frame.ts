/**
 * One frame among items, in the order that a game makes it: each platform, then each crate that has a motion of its
 * own, and then the body. Items go by their index, and the body by the one after the last.
 */

import type { Item } from "../../common/scene/items.js";
import type { Vec } from "../../common/scene/vec.js";
import type { Met, MoveRun } from "./move-run.js";

/** A rider is `left` on a floor that its own floor sinks into. */
type Outcome = "free" | "held" | "left" | "crushed";

export type ItemEvent = { who: number } & (
  | ({ kind: "moved"; crushes: readonly number[]; shifts: readonly number[] } & Shift)
  | ({ kind: "carried" | "pushed"; by: number; outcome: Outcome } & Shift)
  | { kind: "crossed"; coin: number }
);

/** A step of a frame that is no leg of the body's own move. `places` says where everything is after it. */
export type ItemStep = ItemEvent & { places: readonly Vec[] };

export interface Shift {
  from: Vec;
  target: Vec;
  end: Vec;
  /** What stopped it short of its target. */
  contact: Met | null;
}

/** One call of `space.move`, and what its result lists. */
export interface ItemMove {
  who: number;
  to: Vec;
  position: Vec;
  grounded: boolean;
  carried: readonly number[];
  pushed: readonly number[];
  crushed: readonly number[];
  crossed: readonly { item: number; by: number }[];
}

export interface Frame {
  /** As the frame begins. */
  items: readonly Item[];
  /** The body's From and To. Its own move is the same motion, from wherever it has been carried or pushed to. */
  from: Vec;
  to: Vec;
  moves: readonly ItemMove[];
  /** The steps before and after the body's legs. */
  before: readonly ItemStep[];
  after: readonly ItemStep[];
  /** Where everything is when the frame is over. */
  ends: readonly Vec[];
}

/** The number of the step that is a move's first leg. */
export const firstLeg = ({ frame }: MoveRun): number => frame?.before.length ?? 0;

export const itemSteps = ({ frame }: MoveRun): ItemStep[] => (frame ? [...frame.before, ...frame.after] : []);

export const isCrushed = ({ frame }: MoveRun): boolean =>
  !!frame?.moves.some(({ crushed }) => crushed.includes(frame.items.length));

/** A body that is stuck or at rest has no legs, but among other steps it has one that says so. */
const legSteps = (run: MoveRun): number => run.legs.length || Number(itemSteps(run).length > 0);

export const stepCount = (run: MoveRun): number => legSteps(run) + itemSteps(run).length;

/** `undefined` at a leg of the body's own move. */
export function itemStepAt(run: MoveRun, index: number): ItemStep | undefined {
  return run.frame?.before[index] ?? run.frame?.after[index - firstLeg(run) - legSteps(run)];
}

/** The latest leg by a step. It is negative before the first. */
export const legAt = (run: MoveRun, index: number): number =>
  Math.min(index - firstLeg(run), Math.max(run.legs.length - 1, 0));

/** Where each item is after a step, and last the body. */
export function placesAt(run: MoveRun, index: number): readonly Vec[] {
  const body = run.legs.at(legAt(run, index))?.end ?? run.from;
  return itemStepAt(run, index)?.places ?? [...run.world.items.map(({ from }) => from), body];
}
