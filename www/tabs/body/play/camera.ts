/** The view during play: a small world is shown whole, and in a large one the camera follows the body. */

import { extentAt, type Shape } from "../../../../common/scene/shape.js";
import { lerp, minus, plus, type Vec } from "../../../../common/scene/vec.js";
import type { World } from "../../../model/world.js";
import type { Camera } from "../../../stage/view.js";
import type { Viewport } from "../../../stage/viewport.js";

// In tiles.
const LARGEST_WHOLE_VIEW = [32, 20];
const SIGHT = [10, 6];
/** A narrow screen shows less, or the body would be a speck. */
const NARROW = { pixels: 600, largestWholeView: [16, 20], sight: [6, 6] };
const MARGIN = [0.5, 1];

const inScene = (world: World, tiles: Vec): Vec => tiles.map((count, axis) => count * world.tiles.tile_size[axis]);

export class PlayCamera {
  #showsWhole = false;
  /** The camera as fitted or as the user left it, and as `follow` left it. */
  #home: Camera | undefined;
  #followed: Camera | undefined;

  constructor(readonly viewport: Viewport) {}

  /** What Fit shows. */
  focus(world: World, shape: Shape, position: Vec): Vec[] {
    const [[low, high], [first, last]] = [extentAt(shape, position), world.bounds()];
    const isNarrow = innerWidth < NARROW.pixels;
    const [sight, margin] = [inScene(world, isNarrow ? NARROW.sight : SIGHT), inScene(world, MARGIN)];
    this.#showsWhole = position.every(
      (x, axis) =>
        world.tiles.size[axis] <= (isNarrow ? NARROW.largestWholeView : LARGEST_WHOLE_VIEW)[axis] &&
        x > first[axis] - sight[axis] &&
        x < last[axis] + sight[axis],
    );
    if (!this.#showsWhole) return [minus(low, sight), plus(high, sight)];
    return [minus(low, margin), plus(high, margin), minus(first, margin), plus(last, margin)];
  }

  /** Keeps the body in sight. The view of a whole world goes back as soon as it can. */
  follow(shape: Shape, position: Vec): void {
    const { viewport } = this;
    const { camera, size } = viewport.view;
    if (size[0] === 0) return;
    if (camera !== this.#followed) this.#home = camera;
    if (this.#showsWhole && this.#home && this.#home !== camera)
      viewport.place(this.#home.center, lerp([0, 0], size, 0.5));
    viewport.reveal(lerp(...extentAt(shape, position), 0.5), Math.min(...size) * (this.#showsWhole ? 0.13 : 0.35));
    this.#followed = viewport.view.camera;
  }
}
