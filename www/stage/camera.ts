/** Pan, zoom and fit, for 2D and 3D. A camera follows the fitted points until the user moves it. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { perFigure, type Store } from "../model/store.js";
import { clamp, distance, same, type Vec } from "../../common/scene/vec.js";

interface Scaled {
  /** Pixels for one unit of the scene. */
  readonly scale: number;
}

/** The way between a scene's coordinates and CSS pixels, as one camera sees it. */
export interface Lens<Camera extends Scaled> {
  readonly camera: Camera;
  readonly size: Vec;
  toScreen(point: Vec): Vec;
  toScene(pixel: Vec): Vec;
  /** The camera at `scale` that shows `point` at `pixel`. */
  placing(point: Vec, pixel: Vec, scale: number): Camera;
}

/** What a stage tells its camera each time that it renders. */
interface Framing<Camera extends Scaled, View extends Lens<Camera>> {
  /** The size of a tile. */
  unit: Vec;
  /** The points that Fit shows. It is asked only for a new fit, so a drag does not move the view. */
  focus: (isNewScene: boolean) => readonly Vec[];
  /** What Fit adds when it is pressed where it would change nothing. */
  whole: readonly Vec[];
  fitting: (points: readonly Vec[]) => Camera;
  viewOf: (camera: Camera) => View;
}

/** Pixels for one tile. */
const LEAST_TILE = 1e-7;
const HANDLE_WIDTH = 16;
/** A fit that is no closer than this is not worth moving the view for. */
const MUCH_CLOSER = 2;

/** The cameras that the user has chosen, by their controllers' names, each with the `framing` of its picture. */
const chosenCamerasOf = perFigure(() => new Map<string, { scene: number; camera: Scaled }>());

/** Plain data, by which a reload comes back to the same views. */
export type Cameras = Record<string, Scaled>;

export function camerasOf(store: Store): Cameras {
  const current = [...chosenCamerasOf(store)].filter(([, { scene }]) => scene === store.framing.peek());
  return Object.fromEntries(current.map(([name, { camera }]) => [name, camera]));
}

/** Gives the picture these views in place of fitted ones. Call it before the picture is first shown. */
export function restoreCameras(store: Store, cameras: Cameras): void {
  const scene = store.framing.peek();
  for (const [name, camera] of Object.entries(cameras)) chosenCamerasOf(store).set(name, { scene, camera });
}

/** A controller of either kind, as pointers, keys and buttons use it. */
export type AnyCamera = Pick<
  CameraController<Scaled, Lens<Scaled>>,
  "view" | "fit" | "refit" | "slide" | "zoom" | "reveal"
>;

export abstract class CameraController<Camera extends Scaled, View extends Lens<Camera>> {
  /** `null` while the view follows the fitted points. */
  readonly #chosen = signal<Camera | null>(null);
  readonly #fits = signal(0);
  /** Asks the next render, which knows the new points, to fit them if that is much closer. */
  readonly #mayCloseIn = signal(false);
  readonly #scenes: ReadonlySignal<number>;
  readonly #cameras: ReturnType<typeof chosenCamerasOf>;
  #fitted: { scene: number; fit: number; points: readonly Vec[]; isWhole: boolean } | undefined;
  #framing: Framing<Camera, View> | undefined;
  #view: View;

  /** `largestTile` is in pixels. A camera with a `name` outlasts a reload. */
  constructor(
    store: Store,
    first: View,
    readonly largestTile: number,
    readonly name?: string,
  ) {
    [this.#scenes, this.#cameras, this.#view] = [store.framing, chosenCamerasOf(store), first];
  }

  /** The view as it was last rendered or moved. */
  get view(): View {
    return this.#view;
  }

  protected frame(framing: Framing<Camera, View>): View {
    const [scene, fit, before] = [this.#scenes.value, this.#fits.value, this.#fitted];
    const mayCloseIn = this.#mayCloseIn.value;
    let points = before?.points ?? [];
    if (before?.scene !== scene || before.fit !== fit) {
      points = framing.focus(before?.scene !== scene);
      const changesNothing = before?.scene === scene && !this.#chosen.value && String(before.points) === String(points);
      if (changesNothing) points = [...points, ...framing.whole];
      this.#fitted = { scene, fit, points, isWhole: changesNothing };
      const waiting = before?.scene === scene ? undefined : this.#cameras.get(this.name ?? "");
      this.#chosen.value = waiting?.scene === scene ? (waiting.camera as Camera) : null;
      if (!this.#chosen.value) this.#cameras.delete(this.name ?? "");
    } else if (mayCloseIn) {
      const latest = framing.focus(false);
      if (framing.fitting(latest).scale > MUCH_CLOSER * framing.fitting(points).scale) before.points = points = latest;
    }
    this.#mayCloseIn.value = false;
    this.#framing = framing;
    return (this.#view = framing.viewOf(this.#chosen.value ?? framing.fitting(points)));
  }

  protected set(camera: Camera): void {
    if (this.#framing) this.#view = this.#framing.viewOf(camera);
    this.#chosen.value = camera;
    this.remember(camera);
  }

  protected remember(camera: Camera): void {
    if (this.name) this.#cameras.set(this.name, { scene: this.#scenes.peek(), camera });
  }

  fit(): void {
    this.#fits.value++;
  }

  /** Fits the points that matter now, even if they are those that it shows already. */
  refit(): void {
    if (this.#fitted) this.#fitted.points = [];
    this.fit();
  }

  /** Fits again if one of `points` is out of sight or hides another, or if the view is far too wide, unless the user has chosen the view. */
  follow(points: readonly Vec[]): void {
    const pixels = points.map((point) => this.#view.toScreen(point));
    const isCrowded = pixels.map((pixel) => distance(pixel, pixels[0])).some((gap) => gap > 0 && gap < HANDLE_WIDTH);
    const isLost = pixels.some((pixel) => !same(this.#inside(pixel, 0), pixel));
    if (this.#chosen.peek()) return;
    if (isCrowded || isLost) this.fit();
    else if (!this.#fitted?.isWhole) this.#mayCloseIn.value = true;
  }

  /** Shows `point` at `pixel`, magnified by `factor`. */
  place(point: Vec, pixel: Vec, factor = 1): void {
    const { scale } = this.#view.camera;
    const tile = Math.min(...(this.#framing?.unit ?? [1]));
    // A fitted view may be beyond the limits already.
    const [least, most] = [Math.min(LEAST_TILE / tile, scale), Math.max(this.largestTile / tile, scale)];
    this.set(this.#view.placing(point, pixel, clamp(scale * factor, least, most)));
  }

  /** Moves what is at one pixel to another, magnified by `factor`. */
  slide(from: Vec, to: Vec, factor = 1): void {
    this.place(this.#view.toScene(from), to, factor);
  }

  zoom(factor: number, pixel: Vec = this.#view.size.map((n) => n / 2)): void {
    this.slide(pixel, pixel, factor);
  }

  /** Pans just enough to bring `point` at least `margin` pixels inside the edges. */
  reveal(point: Vec, margin = 48): void {
    const pixel = this.#view.toScreen(point);
    const inside = this.#inside(pixel, margin);
    if (!same(inside, pixel)) this.place(point, inside);
  }

  #inside(pixel: Vec, margin: number): Vec {
    return this.#view.size.map((size, axis) => {
      const room = Math.min(margin, size / 2);
      return clamp(pixel[axis], room, size - room);
    });
  }
}
