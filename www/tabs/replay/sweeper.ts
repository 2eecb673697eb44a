/** Answers the judge's questions from the core. `wasm/compare/src/page_walls.rs` is the other end. */

import { move_body, push_out } from "../../../js/core.js";
import { boxShape, pointsShape, type Shape } from "../../../common/scene/shape.js";
import { spacingOfFaces } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";

export class Sweeper {
  #edge: number[] = [];

  constructor(
    readonly world: World,
    private shape: Shape,
  ) {}

  get isTerrain(): boolean {
    return this.world.hasEdges;
  }

  spacing(): Vec {
    return spacingOfFaces(this.world.tiles);
  }

  #pointsIn(numbers: Float64Array): Vec[] {
    const { dimension } = this.world;
    const points = [];
    for (let at = 0; at < numbers.length; at += dimension) {
      points.push(dimension === 2 ? [numbers[at], numbers[at + 1]] : [numbers[at], numbers[at + 1], numbers[at + 2]]);
    }
    return points;
  }

  reshape(offsets: Float64Array, isBox: boolean): void {
    const points = this.#pointsIn(offsets);
    this.shape = isBox ? boxShape(points[0], points[1]) : pointsShape(points);
  }

  sweep(ends: Float64Array, drop: boolean): number {
    const [from, to] = this.#pointsIn(ends);
    const met = this.world.dropping(drop).sweepBody(this.shape, from, to);
    if (!("edge" in met && met.edge)) return { clear: 0, inside: 1, hit: 2 }[met.kind];
    this.#edge = met.edge.flat();
    return 3;
  }

  edge(): number[] {
    return this.#edge;
  }

  walk(ends: Float64Array, max_slope: number): Vec {
    const [[from, to], { solids, filter, up }] = [this.#pointsIn(ends), this.world.dropping(false)];
    return move_body(solids, this.shape, from, to, { ...filter, up, max_slope, step_height: 0, recover: 0 }).position;
  }

  pushOut(position: Float64Array, reach: number): number[] {
    const { terrain, filter } = this.world;
    return (terrain && push_out(terrain, this.shape, [...position], reach, filter)) ?? [];
  }
}
