/** Makes the moves of a frame among items, and lists what the core says of each as steps. */

import { type Consequences, type Space, sweep_body } from "../../js/core.js";
import { type AnyMove, type Shove, trace_item_move, trace_move } from "../../js/internals.js";
import { SHORT_NUMERALS } from "../../common/numerals.js";
import type { BodySetup } from "../../common/scene/scene.js";
import type { Shape } from "../../common/scene/shape.js";
import { byIndex, inSpace } from "../../common/scene/space.js";
import { distance, minus, plus, same, type Vec } from "../../common/scene/vec.js";
import type { ItemEvent, ItemMove, ItemStep, Shift } from "./frame.js";
import { givenUp, HAIR, moveOptions, type MoveRun, runMove, withIndices } from "./move-run.js";
import type { World } from "./world.js";

type Shoved = Shift & { kind: Shove["why"]; who: number; by: number };

/** The moves so far. Everything goes by its index, and `ids` gives the core's id for that. */
class Journal {
  readonly moves: ItemMove[] = [];
  readonly steps: ItemStep[] = [];
  /** As of the latest step. */
  places: readonly Vec[];

  constructor(
    readonly space: Space,
    readonly ids: readonly number[],
    readonly movers: readonly { shape: Shape; from: Vec }[],
    /** The widest gap that counts as touching: twice the body's skin, and what cannot be seen. */
    readonly reach: number,
    readonly yUp: boolean,
  ) {
    this.places = movers.map(({ from }) => from);
  }

  /** A motion that was meant to start at `from` starts from wherever the mover has been taken since. */
  aim(who: number, from: Vec, to: Vec): Vec {
    return same(from, this.places[who]) ? to : plus(this.places[who], minus(to, from));
  }

  /** Notes a move that has been made. A body of points is no item, and so moves nothing else. */
  note(who: number, to: Vec, result: AnyMove & Partial<Consequences>): ItemMove {
    const indices = (ids: readonly number[] = []): number[] => ids.map((id) => this.ids.indexOf(id));
    const { position, grounded, carried, pushed, crushed, crossed = [] } = result;
    const move = {
      who,
      to,
      position,
      grounded,
      carried: indices(carried),
      pushed: indices(pushed),
      crushed: indices(crushed),
      crossed: crossed.map(({ item, by }) => ({
        item: this.ids.indexOf(item ?? NaN),
        by: by === null ? who : this.ids.indexOf(by),
      })),
    };
    this.moves.push(move);
    return move;
  }

  /** Makes an item's own move. */
  moveItem(who: number, to: Vec, falls: boolean): void {
    const [from, { result, shoves }] = [this.places[who], trace_item_move(this.space, this.ids[who], to)];
    const move = this.note(who, to, result);
    const [end, contact] = [move.position, byIndex(result.contacts.at(0) ?? null, this.ids)];
    const shifts = [...new Set([...move.carried, ...move.pushed])];
    // A crate that rests on its floor is not worth a step.
    if (!same(from, falls ? end : to))
      this.#add({ kind: "moved", who, from, target: to, end, contact, crushes: move.crushed, shifts });
    this.addShoves(shoves, move);
    this.addCrossings(move);
  }

  addShoves(shoves: readonly Shove[], move: ItemMove): void {
    const steps = shoves.map(({ item, by, why, from, target, end, held_by }): Shoved => {
      // A rider may slide on from the floor that it landed on, so the one that bears it is found below.
      const hasLanded = why === "carried" && held_by?.surface === "floor";
      const [who, contact] = [this.ids.indexOf(item), hasLanded ? null : byIndex(held_by, this.ids)];
      return { kind: why, who, by: this.ids.indexOf(by), from, target, end, contact };
    });
    // A solid that could not move at all has shoved nobody.
    for (const who of move.crushed.filter((crushed) => !steps.some((step) => step.who === crushed))) {
      const at = this.places[who];
      steps.push({ kind: "pushed", who, by: move.who, from: at, target: at, end: at, contact: null });
    }
    for (const step of steps) {
      const isCrushed = move.crushed.includes(step.who) && step === steps.findLast(({ who }) => who === step.who);
      const metBy = (motion: Vec): Shift["contact"] => step.contact ?? this.#ahead(step.who, step.end, motion);
      // A rider that a floor has taken over ends at another height than it was sent to.
      const short = step.kind === "carried" ? step.target[1] - step.end[1] : 0;
      if (isCrushed) {
        this.#add({ ...step, outcome: "crushed", contact: metBy(minus(move.to, move.position)) });
      } else if (step.contact || Math.abs(short) > this.reach) {
        const isLeft = !step.contact && (this.yUp ? short < 0 : short > 0);
        this.#add({ ...step, outcome: isLeft ? "left" : "held", contact: metBy([0, short]) });
      } else if (!same(step.from, step.end)) {
        this.#add({ ...step, outcome: "free" });
      }
    }
  }

  /** Only the body collects, so what a crate crosses is no step. */
  addCrossings({ crossed }: ItemMove): void {
    for (const { item, by } of crossed.filter((each) => each.by === this.places.length - 1))
      this.steps.push({ kind: "crossed", who: by, coin: item, places: this.places });
  }

  #add(step: Extract<ItemEvent, Shift>): void {
    this.places = this.places.with(step.who, step.end);
    this.steps.push({ ...step, places: this.places });
  }

  /** What an actor at `from` is up against, in the direction of `motion`. It only gives a step a name to say. */
  #ahead(who: number, from: Vec, motion: Vec): Shift["contact"] {
    const met = sweep_body(this.space, this.movers[who].shape, from, plus(from, motion), { ignore: this.ids[who] });
    const isAgainst = distance(met.position, from) <= this.reach;
    return met.kind === "hit" && isAgainst ? byIndex(met, this.ids) : null;
  }
}

/** `runMove`, after the moves of the world's items. */
export function runFrame(
  world: World,
  body: BodySetup,
  from: Vec,
  to: Vec,
  numerals = SHORT_NUMERALS,
  velocity?: Vec,
): MoveRun {
  const { items } = world;
  if (items.length === 0) return runMove(world, body, from, to, numerals, velocity);
  const [asked, options, own] = [{ world, body, from, to, numerals }, moveOptions(world, body), items.length];
  return inSpace(world.solids, items, options, (space, itemIds) => {
    const ids = body.shape.kind === "points" ? itemIds : [...itemIds, space.add(body.shape, from, options)];
    const all = [...items, { shape: body.shape, from }];
    const reach = 2 * body.skin + HAIR * Math.min(...world.tiles.tile_size);
    const journal = new Journal(space, ids, all, reach, world.yUp);
    for (const who of inOrderOfMoves(world)) {
      const { kind, from: start, to: goal = start } = items[who];
      journal.moveItem(who, journal.aim(who, start, goal), kind === "crate");
    }

    const [start, aim] = [journal.places[own], journal.aim(own, from, to)];
    const { traced, shoves } =
      body.shape.kind === "points"
        ? { traced: trace_move(space, body.shape, start, aim, { ...options, velocity }), shoves: [] }
        : trace_item_move(space, ids[own], aim, { ...options, velocity });
    if (!traced) return givenUp(asked);
    const move = journal.note(own, aim, traced.result);
    // What the body pushes has made way before it goes, and what stands on it follows.
    const firstRider = shoves.findIndex(({ by, why }) => by === ids[own] && why === "carried");
    const pushes = firstRider < 0 ? shoves : shoves.slice(0, firstRider);
    journal.addShoves(pushes, move);
    const [before, setOff] = [journal.steps.splice(0), world.withPlaces(journal.places)];
    journal.places = journal.places.with(own, move.position);
    journal.addShoves(shoves.slice(pushes.length), move);
    journal.addCrossings(move);

    const ends = journal.places.map((place, who) => (who < own ? space.position_of(ids[who]) : place));
    const frame = { items, from, to, moves: journal.moves, before, after: journal.steps, ends };
    return { ...asked, ...withIndices(world, traced, ids), world: setOff, from: start, to: aim, gaveUp: false, frame };
  });
}

/** The indices of the items that have a motion of their own, platforms first. */
function inOrderOfMoves({ items }: World): number[] {
  const moving = [...items.keys()].filter((who) => items[who].to);
  return moving.toSorted((a, b) => Number(items[b].kind === "platform") - Number(items[a].kind === "platform"));
}
