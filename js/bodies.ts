import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkNoOptions, numberOf } from "./checks.js";
import { accepted, exchange, FACES, HEADER, readContact, readPoint, readSweep } from "./exchange.js";
import { putMove } from "./shape.js";
import { type State, stateOf, TerrainState } from "./state.js";
import * as terrain from "./terrain/queries.js";
import type { Terrain } from "./terrain/terrain.js";
import type { TerrainFilter, TerrainMove, TerrainMoveOptions, TerrainSweep } from "./terrain/types.js";
import type { Body, Contact, Move, MoveOptions, PointLike, Sweep, World } from "./types.js";

const OPTIONS = ["up", "skin", "step_height", "recover"];
const DEFAULTS = { up: -1, skin: 0, step_height: 0, recover: 0 };

/** Moves a body, and stops it at its first contact. A box may touch shapes, and its interior never meets one. */
export function sweep_body(
  terrain: Terrain,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: TerrainFilter,
): TerrainSweep;
/** Moves a body from `from` to `to`, and stops it at the first contact of any part. */
export function sweep_body(grid: World, body: Body<PointLike>, from: PointLike, to: PointLike): Sweep;
export function sweep_body(
  grid: World | Terrain,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: unknown,
): Sweep | TerrainSweep {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.sweep_body(state, body, from, to, options);
  const { dimension } = state;
  checkNoOptions(options);
  const count = putMove(body, from, to, dimension);
  return readSweep(wasm.sweep_body(state.handle, count), dimension);
}

/** A private copy of a move's options, with `up` as the index of a face. */
function settingsOf(options: MoveOptions): typeof DEFAULTS {
  checkKeys("options", options, OPTIONS);
  const { up, skin = 0, step_height = 0, recover = 0 } = options;
  if (up !== undefined && !FACES.includes(up)) throw new RangeError(`\`up\` must be one of ${FACES.join(" ")}`);
  return {
    up: up === undefined ? DEFAULTS.up : FACES.indexOf(up),
    skin: numberOf("skin", skin),
    step_height: numberOf("step_height", step_height),
    recover: numberOf("recover", recover),
  };
}

/** Runs one of the two exports that move a body, and returns its count. @internal */
export function runMove(
  query: typeof wasm.move_body,
  state: State,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: MoveOptions,
): number {
  const { dimension } = state;
  const { up, skin, step_height, recover } = options === undefined ? DEFAULTS : settingsOf(options);
  const count = putMove(body, from, to, dimension);
  const buffer = exchange();
  buffer[6] = skin;
  buffer[7] = step_height;
  buffer[8] = recover;
  return accepted(query(state.handle, count, up));
}

export function readMove(numbers: Float64Array, contacts: Contact[], dimension: number): Move {
  const x = numbers[3] === 1;
  const y = numbers[4] === 1;
  return {
    position: readPoint(numbers, 0, dimension),
    contacts,
    blocked: dimension === 2 ? [x, y] : [x, y, numbers[5] === 1],
    grounded: numbers[6] === 1,
    inside: numbers[7] === 1,
  };
}

/** Moves a body, which follows floors at its full sideways speed and is deflected by other surfaces. */
export function move_body(
  terrain: Terrain,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: TerrainMoveOptions,
): TerrainMove;
/** Moves a body to its first contact, drops the motion on that axis, and slides on with the rest. */
export function move_body(
  grid: World,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: MoveOptions,
): Move;
export function move_body(
  grid: World | Terrain,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: unknown,
): Move | TerrainMove {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.move_body(state, body, from, to, options);
  const { dimension } = state;
  const count = runMove(wasm.move_body, state, body, from, to, options as MoveOptions | undefined);
  const numbers = exchange();
  // A first `push` would reserve room for many more contacts than most moves have.
  const contacts = count === 0 ? [] : [readContact(numbers, HEADER, dimension)];
  for (let index = 1; index < count; index++) contacts.push(readContact(numbers, HEADER + 4 * index, dimension));
  return readMove(numbers, contacts, dimension);
}
