/** A stage's camera: fitted to its picture until the user moves it. */

import { signal } from "@preact/signals";
import { minus, type Vec } from "../model/scene.js";
import { framing } from "../model/store.js";
import { type Camera, fitting, View } from "./view.js";

/** Pixels for one tile. */
const LEAST_TILE = 1e-7;
const LARGEST_TILE = 1e7;
const HANDLE_WIDTH = 16;

export class Viewport {
  /** `null` while the view follows the fitted points. */
  readonly #camera = signal<Camera | null>(null);
  readonly #fits = signal(0);
  #fitted: { key: string; points: readonly Vec[] } | undefined;
  #unit: Vec = [1, 1];
  #view = new View({ center: [0, 0], scale: 1 }, [0, 0], false);

  /** The view last worked out by `update`. */
  get view(): View {
    return this.#view;
  }

  /** Call while rendering. `focus` is asked only for a new fit, so a drag does not move the view. */
  update(size: Vec, yUp: boolean, unit: Vec, focus: () => readonly Vec[], whole: readonly Vec[] = []): View {
    const key = `${framing.value} ${this.#fits.value}`;
    if (this.#fitted?.key !== key) {
      const points = focus();
      // Fit, pressed where it would change nothing, widens the view to the whole level.
      const again =
        this.#fitted?.key.startsWith(`${framing.value} `) &&
        !this.#camera.value &&
        String(this.#fitted.points) === String(points);
      this.#fitted = { key, points: again ? [...points, ...whole] : points };
      this.#camera.value = null;
    }
    this.#unit = unit;
    return (this.#view = new View(this.#camera.value ?? fitting(this.#fitted.points, unit, size, yUp), size, yUp));
  }

  fit(): void {
    this.#fits.value++;
  }

  /** Fits again if one of `points` is out of sight or hides another, unless the user has chosen the view. */
  follow(points: readonly Vec[]): void {
    const [first, ...others] = points.map((point) => this.#view.toScreen(point));
    const gaps = others.map((pixel) => Math.hypot(...minus(pixel, first)));
    const isCrowded = gaps.some((gap) => gap > 0 && gap < HANDLE_WIDTH);
    if (!this.#camera.peek() && (isCrowded || ![first, ...others].every((pixel) => this.#view.shows(pixel))))
      this.fit();
  }

  /** Shows `point` at `pixel`, magnified by `factor`. */
  place(point: Vec, pixel: Vec, factor = 1): void {
    const { camera, size, yUp } = this.#view;
    const tile = Math.min(...this.#unit);
    // A fitted view may be beyond the limits already.
    const [least, most] = [Math.min(LEAST_TILE / tile, camera.scale), Math.max(LARGEST_TILE / tile, camera.scale)];
    const placed = this.#view.placing(point, pixel, Math.min(Math.max(camera.scale * factor, least), most));
    this.#view = new View(placed, size, yUp);
    this.#camera.value = placed;
  }

  zoom(factor: number, pixel: Vec = this.#view.size.map((n) => n / 2)): void {
    this.place(this.#view.toScene(pixel), pixel, factor);
  }

  /** Pans just enough to bring `point` at least `margin` pixels inside the edges. */
  reveal(point: Vec, margin = 48): void {
    const pixel = this.#view.toScreen(point);
    const inside = pixel.map((at, axis) => {
      const room = Math.min(margin, this.#view.size[axis] / 2);
      return Math.min(Math.max(at, room), this.#view.size[axis] - room);
    });
    if (inside.some((at, axis) => at !== pixel[axis])) this.place(point, inside);
  }
}

/** Shared by the tabs that show the scene's tiles, so that switching between them keeps the view. */
export const tileViewport = new Viewport();
