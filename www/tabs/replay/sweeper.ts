/** Answers the judge's questions from the core. `wasm/compare/src/page_walls.rs` is the other end. */

import { push_out } from "../../../js/core.js";
import { boxShape, pointsShape, type Shape } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";

export class Sweeper {
  #edge: number[] = [];

  constructor(
    readonly world: World,
    private shape: Shape,
  ) {}

  #pointsIn(numbers: Float64Array): Vec[] {
    const { dimension } = this.world;
    const points = [];
    for (let at = 0; at < numbers.length; at += dimension) {
      points.push(dimension === 2 ? [numbers[at], numbers[at + 1]] : [numbers[at], numbers[at + 1], numbers[at + 2]]);
    }
    return points;
  }

  reshape(offsets: Float64Array): void {
    const points = this.#pointsIn(offsets);
    this.shape = this.shape.kind === "box" ? boxShape(points[0], points[1]) : pointsShape(points);
  }

  sweep(ends: Float64Array): number {
    const [from, to] = this.#pointsIn(ends);
    const met = this.world.sweepBody(this.shape, from, to);
    if (!("edge" in met)) return { clear: 0, inside: 1, hit: 2 }[met.kind];
    this.#edge = met.edge.flat();
    return 3;
  }

  edge(): number[] {
    return this.#edge;
  }

  pushOut(position: Float64Array, reach: number): number[] {
    const { terrain, filter } = this.world;
    return (terrain && push_out(terrain, this.shape, [...position], reach, filter)) ?? [];
  }
}
