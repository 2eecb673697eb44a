/** All that is visible from a point, as thousands of rays swept in one call. */

import { sweep_points, type Sweeps } from "../../../js/core.js";
import { sweep_work } from "../../../js/internals.js";
import { perFigure, type Store } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import type { Figure } from "../../stage/figure.js";

export const RAY_COUNT = 4096;
const DRAWN_EVERY = 32;
/** The core's domain, in tiles from zero. */
const FARTHEST = 2 ** 30;

/** Reused from frame to frame, since a drag sweeps them all each time. */
const raysOf = perFigure((): { starts: Float64Array; ends: Float64Array; into?: Sweeps; kind?: string } => ({
  starts: new Float64Array(2 * RAY_COUNT),
  ends: new Float64Array(2 * RAY_COUNT),
}));
const DIRECTIONS = Float64Array.from({ length: 2 * RAY_COUNT }, (_, index) =>
  (index % 2 ? Math.sin : Math.cos)((2 * Math.PI * (index >> 1)) / RAY_COUNT),
);

/** The work of all the rays is judged from one in this many. */
const SAMPLED_EVERY = 128;
/** In the unit of `sweep_work`. */
const MOST_WORK = 2 ** 22;

function isTooMuchWork({ terrain, filter }: World, origin: Vec, ends: Float64Array): boolean {
  let left = MOST_WORK;
  for (let ray = 0; terrain && ray < RAY_COUNT && left > 0; ray += SAMPLED_EVERY) {
    // A ray along an axis or a diagonal may follow a whole floor, so it stands only for itself.
    const end = [ends[2 * ray], ends[2 * ray + 1]];
    const weight = ray % (RAY_COUNT / 8) === 0 ? 1 : SAMPLED_EVERY;
    left -= weight * sweep_work(terrain, origin, end, filter, Math.ceil(left / weight));
  }
  return left <= 0;
}

export function drawFan(store: Store, figure: Figure, world: World, from: Vec): void {
  const scratch = raysOf(store);
  const { starts, ends } = scratch;
  const { view, pen } = figure;
  const [low, high] = view.visible();
  const pastTheScreen = Math.hypot(...from.map((x, axis) => Math.max(x - low[axis], high[axis] - x)));
  const room = from.map((x, axis) => (FARTHEST - 1) * world.tiles.tile_size[axis] - Math.abs(x));
  const reach = Math.max(0, Math.min(pastTheScreen, ...room));
  for (let index = 0; index < starts.length; index++) {
    starts[index] = from[index & 1];
    ends[index] = from[index & 1] + reach * DIRECTIONS[index];
  }
  if (isTooMuchWork(world, from, ends))
    return figure.label(from, "Fan is too much work here. Zoom in.", { colour: "ink", strong: true, rank: 3 });
  // Each kind of world has arrays of its own in its answers.
  const kind = [!!world.terrain, world.items.length > 0].join();
  const into = scratch.kind === kind ? scratch.into : undefined;
  const sweeps = world.ask((solids) => sweep_points(solids, starts, ends, { ...world.filter, into }));
  const { position } = sweeps;
  [scratch.into, scratch.kind] = [sweeps, kind];

  const centre = view.toScreen(from);
  const outline: Vec[] = [];
  for (let ray = 0; ray < RAY_COUNT; ray++) {
    outline.push([view.pixel(0, position[2 * ray]), view.pixel(1, position[2 * ray + 1])]);
  }
  pen.paths([outline], true, figure.ink({ fill: "fan", alpha: 0.22 }));
  const rays = outline.filter((_, ray) => ray % DRAWN_EVERY === 0).map((end) => [centre, end]);
  pen.paths(rays, false, figure.ink({ stroke: "fan", alpha: 0.4 }));
}
