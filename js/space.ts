import * as wasm from "../wasm/core/pkg/core.js";
import { MOVE_KEYS, putMove, putOptions, putPath, readOptions } from "./arguments.js";
import { checkKeys, listOf, maskOf, numberOf, pointOf } from "./checks.js";
import { accepted, exchange, FACES } from "./exchange.js";
import { readItemMove, readPoint } from "./results.js";
import type { AmongItems, Consequences, ItemOptions } from "./space-types.js";
import { attachState, findState, hasState, State, stateOf } from "./state.js";
import type { In, StillWorld, TerrainMove } from "./terrain-types.js";
import type { Body, Contact, Move, MoveOptions, OnSurface, PointLike, RoundBody } from "./types.js";

const { Input, Output } = wasm;

const KINDS = ["actor", "solid", "trigger"];
const ITEM_KEYS = ["kind", "layers", "one_way", "pushable", "ignore", ...MOVE_KEYS];

/** What became of moving an item of a space over the world `W`. */
export type SpaceMove<W extends StillWorld = StillWorld> = AmongItems<In<W, Move<OnSurface<Contact>>, TerrainMove>> &
  Consequences;

/** Its `handle` is the world's, and `space` is the key of its items. */
class SpaceState extends State {
  readonly #world: State;
  #items: wasm.SpaceHandle | undefined;
  /** The move options that items were added with, for a move that replaces only some of them. */
  readonly defaults = new Map<number, MoveOptions>();

  constructor(world: State) {
    super(world.handle, world.dimension, world.hasShapes, world.is_solid);
    this.#world = world;
    this.#items = new wasm.SpaceHandle(world.dimension);
    this.space = this.#items.key();
  }

  /** Ask for it after reading the arguments, since a getter among them may free the space. */
  get key(): number {
    if (this.#items === undefined) throw new TypeError("`space` has been freed");
    return this.space;
  }

  override get handle(): wasm.WorldHandle {
    void this.key;
    return this.#world.handle;
  }

  override free(): void {
    this.#items?.free();
    this.#items = undefined;
    this.defaults.clear();
  }
}

const stateOfSpace = (space: object) => stateOf(space) as SpaceState;

function putId(id: number): void {
  exchange()[Input.Item] = id;
}

/** Puts the arguments of a move in the buffer. @internal */
export function putItemMove(space: Space, id: unknown, to: unknown, options: unknown): State & { key: number } {
  const state = stateOfSpace(space);
  const item = numberOf("id", id);
  const own = options === undefined ? undefined : readOptions(options, state, state.defaults.get(item));
  const end = listOf("to", to, state.dimension);
  putPath(end, end, state.dimension, "to")[Input.Item] = item;
  if (own) putOptions(own);
  return state;
}

/**
 * A world with items in it: platforms, doors, crates, enemies and coins. Every query takes it in place of its world, and
 * sees the items too. No move leaves an actor in a solid or takes it through a wall, at any speed and in any order.
 */
export class Space<W extends StillWorld = StillWorld> {
  /** The world. The space sees later edits of it. */
  readonly world: W;

  constructor(world: W) {
    if (!hasState(world) || world instanceof Space)
      throw new TypeError("`world` must be a Grid, a GridView or a Terrain");
    const state = stateOf(world);
    this.world = world;
    attachState(this, new SpaceState(state));
  }

  /** Adds an item, wherever it is put, and returns its id. That is never used for another item. */
  add(body: Body<PointLike> | RoundBody<PointLike>, position: PointLike, options: ItemOptions = {}): number {
    const state = stateOfSpace(this);
    checkKeys("options", options, ITEM_KEYS);
    const { kind = "actor", layers = 1, one_way, pushable = false } = options;
    if (!KINDS.includes(kind)) throw new RangeError(`\`kind\` must be one of ${KINDS.join(" ")}`);
    const face = one_way === undefined ? -1 : FACES.indexOf(one_way);
    if (one_way !== undefined && face < 0) throw new RangeError(`\`one_way\` must be one of ${FACES.join(" ")}`);
    if (typeof pushable !== "boolean") throw new TypeError("`pushable` must be true or false");
    const mask = maskOf("layers", layers);
    const given = ITEM_KEYS.slice(ITEM_KEYS.indexOf("ignore")).map((key) => [key, options[key as keyof MoveOptions]]);
    const own = Object.fromEntries(given.filter(([, value]) => value !== undefined)) as MoveOptions;
    if (own.velocity) throw new TypeError("`velocity` is an option of `move`, not of `add`");

    const at = pointOf("position", position, state.dimension).slice(0, state.dimension);
    const count = putMove(body, at, at, own, state);
    accepted(wasm.add_item(state.handle, state.key, count, KINDS.indexOf(kind), mask, face, pushable));
    const id = exchange()[Output.Item];
    if (Object.keys(own).length > 0) state.defaults.set(id, own);
    return id;
  }

  /** Removes an item. */
  remove(id: number): void {
    const state = stateOfSpace(this);
    putId(numberOf("id", id));
    accepted(wasm.remove_item(state.key, state.dimension));
    state.defaults.delete(id);
  }

  /** Where an item is. */
  position_of(id: number): number[] {
    const state = stateOfSpace(this);
    putId(numberOf("id", id));
    accepted(wasm.position_of_item(state.key, state.dimension));
    return readPoint(exchange(), Output.Position, state.dimension);
  }

  /** Teleports an item. It meets nothing, and takes nothing along. */
  place(id: number, position: PointLike): void {
    const at = pointOf("position", position, stateOfSpace(this).dimension);
    const state = putItemMove(this, id, at.slice(0, stateOfSpace(this).dimension), undefined);
    accepted(wasm.place_item(state.handle, state.key));
  }

  /** Moves an item as its kind says, and with it all that it carries and pushes. A refused move changes nothing. */
  move(id: number, to: PointLike, options?: MoveOptions): SpaceMove<W> {
    const state = putItemMove(this, id, to, options);
    return readItemMove(wasm.move_item(state.handle, state.key, options !== undefined), state) as SpaceMove<W>;
  }

  /** Releases the items' memory now, but not the world's. Optional: the garbage collector does it too. */
  free(): void {
    findState(this).free();
  }
}
