/** A figure as a value: its scene, undo, view, caches and keys. Any number of them can live in one document. */

import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { keepingLatest } from "../../common/cache.js";
import { createDocument, type SceneDocument } from "./document.js";
import type { Work } from "./history.js";
import { runFrame } from "./frame-run.js";
import type { MoveRun } from "./move-run.js";
import { voxelRules } from "./query.js";
import { FULL_NUMERALS, type Numerals, SHORT_NUMERALS } from "../../common/numerals.js";
import { OPENING_SCENE, voxelsOf } from "../../common/scene/opening.js";
import type { BodySetup, Scene, Voxels } from "../../common/scene/scene.js";
import { runSweep, type SweepRun } from "./sweep-run.js";
import type { Vec } from "../../common/scene/vec.js";
import { WorldKeeper } from "./world-keeper.js";
import type { World } from "./world.js";

/** How the reader likes things shown. None of it is in a scene. */
export interface Preferences {
  /** Whether panels show their sums, code, tables and fields, or only the answer and the step. */
  readonly details: boolean;
  readonly fullPrecision: boolean;
  /** Steps a second. */
  readonly speed: number;
  /** Tiles a second, in play mode. */
  readonly runSpeed: number;
  /** Whether the path and the body keep their place on the tiles when the tile size changes, or keep their numbers. */
  readonly scalesWithTiles: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  details: false,
  fullPrecision: false,
  speed: 2,
  runSpeed: 8,
  scalesWithTiles: true,
};

export interface StoreOptions {
  scene?: Scene;
  /** Given if the first scene is one of the user's own. */
  work?: Work;
  /** A figure in someone's page leaves the wheel and swipes to that page, and folds nothing away. */
  embedded?: boolean;
}

export interface Store extends SceneDocument {
  readonly embedded: boolean;
  readonly preferences: ReadonlySignal<Preferences>;
  readonly prefer: (patch: Partial<Preferences>) => void;
  readonly numerals: ReadonlySignal<Numerals>;
  /** The scene's 2D tiles, ready for queries. */
  readonly world: ReadonlySignal<World>;
  readonly voxels: ReadonlySignal<Voxels>;
  readonly voxelWorld: ReadonlySignal<World>;
  /** The traced queries. Stepping asks for the same run again and again, so each keeps its latest. */
  readonly sweepIn: (world: World, from: Vec, to: Vec) => SweepRun;
  readonly moveIn: (world: World, body: BodySetup, from: Vec, to: Vec) => MoveRun;
  /** Which of a tab's `count` steps is shown. `first` is 0, or `SET_UP` where there is one. */
  readonly currentStep: (count: number, first?: number) => number;
  readonly goToStep: (index: number, count: number, first?: number) => void;
  /** What `create` made for this figure, the first time that it was asked for. See `perFigure`. */
  readonly part: <Part>(create: (store: Store) => Part) => Part;
  readonly onDispose: (release: () => void) => void;
  /** Frees the figure's grids and stops its work. It cannot be used afterwards. */
  readonly dispose: () => void;
}

/**
 * Declares state that each figure has its own of, such as a camera. The store holds it, so it
 * outlives the components that use it, and the layers after `model/` can add to it.
 */
export function perFigure<Part>(create: (store: Store) => Part): (store: Store) => Part {
  return (store) => store.part(create);
}

/** Throws if the core refuses the first scene. */
export function createStore({ scene: first = OPENING_SCENE, work, embedded = false }: StoreOptions = {}): Store {
  const document = createDocument(first, work ?? null);
  const { scene, show } = document;
  const preferences = signal({ ...DEFAULT_PREFERENCES, details: embedded });
  const numerals = computed(() => (preferences.value.fullPrecision ? FULL_NUMERALS : SHORT_NUMERALS));
  const voxels = computed(() => voxelsOf(scene.value));
  const voxelSnap = computed(() => voxels.value.snap);
  const rulesIn3d = computed(() => voxelRules(voxelSnap.value));
  const [flat, solid] = [new WorldKeeper(), new WorldKeeper()];
  const [sweep, move] = [keepingLatest(runSweep), keepingLatest(runFrame)];
  const parts = new Map<unknown, unknown>();
  const releases = [() => flat.free(), () => solid.free()];

  const store: Store = {
    ...document,
    embedded,
    preferences,
    prefer: (patch) => void (preferences.value = { ...preferences.peek(), ...patch }),
    numerals,
    world: computed(() => flat.update(scene.value.tiles, scene.value.offset, scene.value.y_up, scene.value.rules)),
    voxels,
    voxelWorld: computed(() => solid.update(voxels.value.tiles, [0, 0, 0], true, rulesIn3d.value)),
    sweepIn: (world, from, to) => sweep(world, from, to, numerals.value),
    moveIn: (world, body, from, to) => move(world, body, from, to, numerals.value),
    currentStep: (count, first = 0) => Math.max(first, Math.min(scene.value.step ?? Infinity, count - 1)),
    // The last step stays the last while a drag changes their number.
    goToStep: (index, count, first = 0) =>
      show({ step: Math.max(index, first) >= count - 1 ? null : Math.max(index, first) }),
    part<Part>(create: (store: Store) => Part): Part {
      if (!parts.has(create)) untracked(() => parts.set(create, create(store)));
      return parts.get(create) as Part;
    },
    onDispose: (release) => void releases.unshift(release),
    dispose: () => releases.splice(0).forEach((release) => release()),
  };
  return store;
}

/** The sweep of the scene's point through its 2D tiles and items. */
export const sceneSweep = ({ scene, world, sweepIn }: Store): SweepRun =>
  sweepIn(world.value.withOwnItems, scene.value.from, scene.value.to);

/** The move of the scene's body through its 2D tiles and items. */
export const sceneMove = ({ scene, world, moveIn }: Store): MoveRun =>
  moveIn(world.value.withOwnItems, scene.value.body, scene.value.from, scene.value.to);

/** The run of the scene's 3D world: a body's move, or without a body a point's sweep. */
export function voxelRun({ voxels, voxelWorld, moveIn, sweepIn }: Store): MoveRun | SweepRun {
  const { from, to, body } = voxels.value;
  return body ? moveIn(voxelWorld.value, body, from, to) : sweepIn(voxelWorld.value, from, to);
}
