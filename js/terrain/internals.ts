/** What only the page needs of a terrain. `../internals.ts` exports it. */

import { accepted, writePath } from "../exchange.js";
import type { Body, Point } from "../types.js";
import { filterOf, runMove } from "./queries.js";
import { CONTACT_LENGTH, EDGE_LENGTH, pairAt, readContact, readEdge, readList, readMove } from "./results.js";
import { ShapePacker } from "./shapes.js";
import { type Terrain, terrainStateOf } from "./terrain.js";
import type { Shape, TerrainContact, TerrainEdge, TerrainFilter, TerrainMove, TerrainMoveOptions } from "./types.js";

const LEG_LENGTH = 12;
const KINDS = ["slide", "skin", "rise", "settle", "recover", "follow", "leave", "deflect", "snap"] as const;
const SURFACES = ["floor", "steep", "wall", "ceiling"] as const;
const REASONS = ["dropped", "from_behind", "partly_through", "from_side", "joint"] as const;

/** One straight part of a move. See `Leg` in `src/terrain/moving/route.rs`. */
export interface TerrainLeg {
  kind: (typeof KINDS)[number];
  from: number[];
  target: number[];
  t: number;
  reached: number[];
  end: number[];
  contact: TerrainContact | null;
  /** What `contact` is to this move. */
  surface: (typeof SURFACES)[number] | null;
  /** The one-way edges that did not stop this leg. */
  passed: (TerrainEdge & { reason: (typeof REASONS)[number] })[];
}

/** `move_body`, with the legs of the path taken. It gives up, with `null`, on a move that would freeze the page. */
export function trace_terrain_move(
  terrain: Terrain,
  body: Body,
  from: Point,
  to: Point,
  options?: TerrainMoveOptions,
): { result: TerrainMove; legs: TerrainLeg[] } | null {
  const status = runMove(terrainStateOf(terrain), body, from, to, options, true);
  if (status > 0) return null;
  const result = readMove(status);
  const list = readList();
  const legs: TerrainLeg[] = [];
  for (let at = 0; at < list.length;) {
    const [start, target, reached, end] = [0, 2, 4, 6].map((offset) => pairAt(list, at + offset));
    const [t, kind, surface, count] = list.subarray(at + 8, (at += LEG_LENGTH));
    const contact = surface < 0 ? null : readContact(list, at);
    if (contact) at += CONTACT_LENGTH;
    const passed: TerrainLeg["passed"] = [];
    for (; passed.length < count; at += EDGE_LENGTH + 1) {
      passed.push({ ...readEdge(list, at), reason: REASONS[list[at + EDGE_LENGTH]] });
    }
    legs.push({
      kind: KINDS[kind],
      from: start,
      target,
      t,
      reached,
      end,
      contact,
      surface: contact && SURFACES[surface],
      passed,
    });
  }
  return { result: { ...result, contacts: legs.flatMap((leg) => leg.contact ?? []) }, legs };
}

/** The work of `sweep_point`, in cells, shapes and edges looked at. It stops counting at `most`. */
export function sweep_work(terrain: Terrain, from: Point, to: Point, filter: TerrainFilter, most: number): number {
  const { mask, drop } = filterOf(filter);
  writePath(from, to);
  return accepted(terrainStateOf(terrain).handle.sweep_work(mask, drop, most));
}

/** Gives a terrain other free shapes, without copying its cells. A refusal changes nothing. */
export function replace_shapes(terrain: Terrain, shapes: readonly Shape[]): void {
  const numbers = new ShapePacker().shapes(shapes);
  terrainStateOf(terrain).handle.replace_shapes(numbers);
}
