/** A first path in a new level: from the player's spawn, or else from open space near its middle, into a wall. */

import { sweep_point } from "../../../js/core.js";
import type { LevelObject } from "../../../js/levels.js";
import { extentOf } from "../../../common/scene/shape.js";
import { isOnSolidLayer } from "../../../common/scene/terrain.js";
import { silhouetteOf, solidCells } from "../../../common/scene/cells.js";
import type { BodySetup, Scene } from "../../../common/scene/scene.js";
import { hasCell, type Tiles } from "../../../common/scene/tiles.js";
import { distance, lerp, minus, plus, tidy, type Vec } from "../../../common/scene/vec.js";
import { inWorld } from "../../model/query.js";
import type { World } from "../../model/world.js";

type Ends = Pick<Scene, "from" | "to">;

const MOST_SAMPLED_RUNS = 200;
/** A body may have thousands of points, so it is tried on the first few paths only. */
const MOST_BODY_TRIALS = 500;
/** Against x, and then along it. */
const bothWays = (x: number, y: number): Vec[] => [-x, x].map((across) => [across, y]);

/** From a tile to a start, in tiles: long falls first, then any side. No path from these has a tie. */
const APPROACHES = [
  [...bothWays(5, -3), ...bothWays(3, -2)],
  [...bothWays(3, 2), ...bothWays(2, -1)],
  [[0, -1], ...bothWays(1, 0), [0, 1]],
];

/** Solid cells from all over the level, nearest to its middle first. */
function sampleOfSolids(tiles: Tiles): Vec[] {
  const { first_cell, size } = tiles;
  const middle = first_cell.map((k, axis) => k + size[axis] / 2);
  const cellAt = (point: Vec): Vec => point.map((x, axis) => Math.floor(x / tiles.tile_size[axis]));
  const walls = tiles.walls?.filter(isOnSolidLayer).slice(0, MOST_SAMPLED_RUNS) ?? [];
  const onWalls = walls.map(({ points }) => cellAt(lerp(points[0], points[1], 0.5)));
  return [...solidCells(silhouetteOf(tiles), MOST_SAMPLED_RUNS), ...onWalls]
    .map((cell) => ({ cell, distance: distance(cell, middle) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ cell }) => cell);
}

function choosePath(world: World, { shape }: BodySetup): Vec[] {
  const { tiles, grid } = world;
  const inCell = (cell: Vec, within: Vec): Vec => plus(cell, within).map((k, axis) => tidy(world.line(axis, k)));
  const solids = sampleOfSolids(tiles);
  let [fallback, trials]: [Vec[] | undefined, number] = [undefined, 0];
  for (const approaches of APPROACHES) {
    for (const solid of solids) {
      for (const approach of approaches) {
        const start = plus(solid, approach);
        if (!hasCell(tiles, start) || grid.is_solid(start)) continue;
        const [from, to] = [inCell(start, [0.5, 0.375]), inCell(solid, [0.5 - approach[0] / 4, 0.75])];
        const sweep = sweep_point(world.solids, from, to);
        if (sweep.kind !== "hit" || sweep.t < 0.5) continue;
        fallback ??= [from, to];
        if (world.sweepBody(shape, from, to).kind !== "inside") return [from, to];
        if (++trials > MOST_BODY_TRIALS) return fallback;
      }
    }
  }
  // All empty or all solid: come in from above.
  const middle = solids[0] ?? tiles.first_cell.map((k, axis) => k + Math.floor(tiles.size[axis] / 2));
  const start = solids.length > 0 ? [middle[0] - 1, tiles.first_cell[1] - 2] : minus(middle, [2, 1]);
  return fallback ?? [inCell(start, [0.5, 0.375]), inCell(middle, [0.75, 0.75])];
}

/** In tiles: the ways to try from a spawn, forwards and down first. */
const DEPARTURES = [...bothWays(-4, 3), ...bothWays(-5, 12), ...bothWays(-16, 1), [1, -16]];

/** Gives `undefined` if the body fits nowhere at the spawn. */
function pathFromSpawn(world: World, { shape }: BodySetup, { position, size }: LevelObject): Vec[] | undefined {
  const [[low, high], { tile_size }] = [extentOf(shape), world.tiles];
  // Games put a body on its spawn by its feet, its middle or its top left corner.
  const starts = [
    [0.5, 1],
    [0.5, 0.5],
    [0, 0],
  ].map((anchor) =>
    anchor.map((share, axis) => position[axis] + share * size[axis] - (low[axis] + share * (high[axis] - low[axis]))),
  );
  const from = starts.find((start) => world.sweepBody(shape, start, start).kind !== "inside");
  if (!from) return undefined;
  const ends = DEPARTURES.map((way) => from.map((x, axis) => x + way[axis] * tile_size[axis]));
  return [from, ends.find((to) => world.sweepBody(shape, from, to).kind === "hit") ?? ends[0]];
}

export function placePath(tiles: Tiles, offset: Vec, body: BodySetup, spawn: LevelObject | null): Ends {
  const pathIn = (world: World): Vec[] => (spawn && pathFromSpawn(world, body, spawn)) ?? choosePath(world, body);
  const [from, to] = inWorld({ tiles, offset, y_up: false }, pathIn).map((end) => end.map(tidy));
  return { from, to };
}

/** A path in a 3D model: from above and in front, through a solid voxel near its middle. */
export function placeRay(tiles: Tiles): Ends {
  const [target, height] = [sampleOfSolids(tiles)[0], tiles.size[1]];
  const to = plus(target, [0.5, 0.5, 0.25]);
  const rise = height + 1.75 - to[1];
  return { from: plus(to, [-0.625 * rise, rise, 0.375 * rise]).map(tidy), to };
}
