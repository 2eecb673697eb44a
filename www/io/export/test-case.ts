/** What "Copy as test" writes, in any language: the open tab's query, the tiles that it needs and the answer. */

import { type Intersection, move_body, type MoveOptions, sweep_point } from "../../../js/core.js";
import { type BlockName, cellsByName, valueOfBlock } from "../../../common/scene/blocks.js";
import { rowsOf } from "../../../common/scene/cells.js";
import { aroundEvents, aroundPaths, patched, sameAnswers } from "../../model/crop.js";
import type { Frame, ItemMove } from "../../model/frame.js";
import { runFrame } from "../../model/frame-run.js";
import { allMeetings, nameOf } from "../../model/meetings.js";
import { moveOptions, tooMuchWork } from "../../model/move-run.js";
import { runSweep } from "../../model/sweep-run.js";
import { cornersOfItem, itemName } from "../../../common/scene/items.js";
import { answerOf, inWorld, type Query, queryOf } from "../../model/query.js";
import { type Scene, type Segment, showsSegments } from "../../../common/scene/scene.js";
import { partsOf } from "../../../common/scene/shape.js";
import { type Run, runsOf } from "../../../common/scene/shaped.js";
import { type TileKind, valueOfKind } from "../../../common/scene/terrain.js";
import { cellCount, type Tiles } from "../../../common/scene/tiles.js";
import { plus, type Vec } from "../../../common/scene/vec.js";

/** A picture of this many cells still fits on a screen. */
const MOST_DRAWN_CELLS = 1500;
const MOST_UNCROPPED_WALLS = 20;
const MOST_PATCHED_CELLS = 100_000;

/** Rows of `#` and `.` from the cell `corner` on; in 3D, of one z. */
export interface Drawing {
  corner: Vec;
  rows: string[];
}

interface Common {
  /** Lines that are safe in a `//` comment. */
  comments: string[];
  /** How far a coordinate may be from the answer's, by the rules. */
  tolerance: number;
}

export interface GridCase extends Common, Query {
  drawings: Drawing[];
  /** The last argument of the call. */
  options: MoveOptions;
  answer: NonNullable<ReturnType<typeof answerOf>>;
  /** Among items, all of the frame's moves. The last is the body's. */
  frame?: Frame;
}

export interface SegmentCase extends Common {
  segments: { name: string; ends: Segment }[];
  meetings: { names: string[]; result: Intersection }[];
}

/** Each kind of shaped tile that the test needs, with its value and its cells. */
export const kindsOf = ({ shaped }: Tiles): { kind: TileKind; value: number; runs: Run[] }[] =>
  runsOf(shaped).map((each) => ({ ...each, value: valueOfKind(shaped?.kinds.indexOf(each.kind) ?? 0) }));

/** The same for slabs, stairs and fences. */
export const blocksOf = ({ blocks }: Tiles): { name: BlockName; value: number; cells: Vec[] }[] =>
  cellsByName(blocks).map((each) => ({ ...each, value: valueOfBlock(each.name) }));

/** The variable that holds an item's id, such as `crate_2`. The index after the last item's is the body's. */
export const variableOf = ({ tiles: { items = [] } }: GridCase, index: number): string =>
  index < items.length ? itemName(items, index).replace(" ", "_") : "player";

/** Whether the body is an item of the test's space, which a body of points cannot be. */
export const hasPlayer = ({ frame, body }: GridCase): boolean => !!frame && body?.shape.kind !== "points";

/** The lists of others that a move's result has. Only an item's move has any. */
export const effectsOf = (test: GridCase, { who }: ItemMove): ("carried" | "pushed" | "crushed")[] =>
  who < (test.tiles.items?.length ?? 0) || hasPlayer(test) ? ["carried", "pushed", "crushed"] : [];

export const numeral = (x: number): string => (Object.is(x, -0) ? "-0" : String(x));

function toleranceFor(points: readonly Vec[]): number {
  const largest = points.flat().reduce((most, x) => Math.max(most, Math.abs(x)), 1e-100);
  // Both this answer and the tested one are within 1e-12 of the largest input from the true one.
  return Number(`1e${Math.ceil(Math.log10(2 * largest)) - 12}`);
}

/** Line breaks would end the comment, and Rust refuses marks that reorder text. */
const captionComment = ({ caption, level }: Scene): string[] =>
  caption || level ? [`Scene: ${(caption || level).slice(0, 200).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")}`] : [];

function drawingsOf(patch: Tiles): Drawing[] {
  const [rows, [, height, depth = 1]] = [rowsOf(patch), patch.size];
  return Array.from({ length: depth }, (_, z) => ({
    corner: plus(patch.first_cell, [0, 0, z]),
    rows: rows.slice(z * height, (z + 1) * height),
  })).filter((drawing) => drawing.rows.some((row) => row.includes("#")));
}

/** The grid's bounds, and as few of its tiles as give the same answer. */
function neededTiles(query: Query): { tiles: Tiles; patches: Tiles[] } {
  if (cellCount(query.tiles.size) <= MOST_DRAWN_CELLS && (query.tiles.walls?.length ?? 0) <= MOST_UNCROPPED_WALLS)
    return { tiles: query.tiles, patches: [query.tiles] };
  const answersTheSame = sameAnswers([query]);
  for (let margin = 2; ; margin *= 2) {
    const frame = aroundPaths([query], margin);
    const patches = cellCount(frame.size) <= MOST_DRAWN_CELLS ? [frame] : aroundEvents([query], margin);
    if (patches.reduce((cells, { size }) => cells + cellCount(size), 0) > MOST_PATCHED_CELLS) {
      throw new Error("A test of this move would need more than 100,000 tiles. Save the scene file instead.");
    }
    const tiles = patched(frame, patches);
    if (answersTheSame(tiles)) return { tiles, patches };
  }
}

/** The test's own call, and what that gives. */
function callOf(query: Query): Pick<GridCase, "options" | "answer" | "frame"> {
  const { body, from, to } = query;
  return inWorld(query, (world) => {
    if (world.items.length > 0) {
      if (!body) return { options: world.filter, answer: runSweep(world, from, to).result };
      const { result, frame } = runFrame(world, body, from, to);
      const { position, contacts, blocked, grounded, inside } = result;
      return { options: moveOptions(world, body), answer: { position, contacts, blocked, grounded, inside }, frame };
    }
    if (!body) return { options: world.filter, answer: sweep_point(world.solids, from, to, world.filter) };
    const options = moveOptions(world, body);
    return { options, answer: move_body(world.solids, body.shape, from, to, options) };
  });
}

function gridCase(scene: Scene): GridCase {
  const query = queryOf(scene);
  const { offset, from, to, body } = query;
  if (!answerOf(query)) throw tooMuchWork();
  const { tiles, patches } = neededTiles(query);
  const parts = [...(body ? partsOf(body.shape) : []), ...(tiles.items ?? []).flatMap(cornersOfItem)];
  const cropped = tiles === query.tiles ? [] : ["Tiles that play no part in the answer are left out."];
  return {
    ...query,
    tiles,
    comments: [...captionComment(scene), ...cropped],
    tolerance: toleranceFor([from, to, offset, tiles.tile_size, ...parts]),
    drawings: patches.flatMap(drawingsOf),
    ...callOf({ ...query, tiles }),
  };
}

function segmentCase(scene: Scene): SegmentCase {
  const variable = (index: number): string => nameOf(scene, index).toLowerCase();
  return {
    comments: captionComment(scene),
    tolerance: toleranceFor(scene.segments.flat()),
    segments: scene.segments.map((ends, index) => ({ name: variable(index), ends })),
    meetings: allMeetings(scene).map(({ pair, result }) => ({ names: pair.map(variable), result })),
  };
}

export const testCaseOf = (scene: Scene): GridCase | SegmentCase =>
  showsSegments(scene) ? segmentCase(scene) : gridCase(scene);

export const indented = (lines: readonly string[], indent: string): string[] =>
  lines.map((line) => line && indent + line);
