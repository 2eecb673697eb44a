/** The current scene, and its history. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { checkScene } from "./check.js";
import { OPENING_SCENE } from "./opening.js";
import type { Scene } from "./scene.js";
import { worldKeeper } from "./world.js";

const MOST_UNDO_STEPS = 200;
const MOST_UNDO_BYTES = 32 * 2 ** 20;

interface Entry {
  scene: Scene;
  /** Whether the change replaced the picture, so that going back over it needs a new view too. */
  reframes: boolean;
  /** Whether the change was a detour. */
  detours: boolean;
}

const current = signal(OPENING_SCENE);
const past = signal<readonly Entry[]>([]);
const future = signal<readonly Entry[]>([]);
let openGesture: unknown;

export const scene: ReadonlySignal<Scene> = current;
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);
/** Counts the times that the picture was replaced. Views fit themselves to it again. */
export const framing = signal(0);

const keepWorld = worldKeeper();
/** The scene's 2D tiles, ready for queries. */
export const world = computed(() => keepWorld(scene.value.tiles, scene.value.offset, scene.value.y_up));

export interface ChangeOptions {
  /** Changes in a row with the same gesture, such as one drag, are undone together. */
  gesture?: unknown;
  /** Fits the view to the new scene. */
  reframe?: boolean;
  /** The new scene is not the user's own, as an example is not. Its caption holds until it is edited. */
  detour?: boolean;
}

/** The user's own scene, while only detours have followed it. */
export function sceneBeforeDetours(): Scene | undefined {
  return past.peek()[past.peek().findLastIndex(({ detours }) => !detours) + 1]?.scene;
}

/** The newest entries that fit the limits, and always the last one. */
function trimmed(entries: readonly Entry[]): readonly Entry[] {
  const counted = new Set<Uint32Array | undefined>();
  let bytes = 0;
  const overflow = entries.findLastIndex(({ scene }) => {
    for (const bits of [scene.tiles.bits, scene.voxels?.tiles.bits]) {
      if (!counted.has(bits)) bytes += bits?.byteLength ?? 0;
      counted.add(bits);
    }
    return bytes > MOST_UNDO_BYTES;
  });
  return entries.slice(Math.min(overflow + 1, entries.length - 1)).slice(-MOST_UNDO_STEPS);
}

/** An undoable change. If the core refuses the result, this throws and nothing changes. */
export function change(patch: Partial<Scene>, { gesture, reframe = false, detour = false }: ChangeOptions = {}): void {
  const before = current.peek();
  if (Object.entries(patch).every(([key, value]) => before[key as keyof Scene] === value)) return;
  const caption = past.peek().at(-1)?.detours ? "" : before.caption;
  const after = { ...before, caption, ...patch };
  checkScene(after, before);
  batch(() => {
    if (gesture === undefined || gesture !== openGesture) {
      past.value = trimmed([...past.peek(), { scene: before, reframes: reframe, detours: detour }]);
    }
    if (future.peek().length > 0) future.value = [];
    openGesture = gesture;
    current.value = after;
    if (reframe) framing.value++;
  });
}

export const VIEW_KEYS = ["tab", "step", "caption", "snap", "pair", "compared"] as const;

/** Looks at the same scene differently, which is nothing to undo. */
export function show(view: Partial<Pick<Scene, (typeof VIEW_KEYS)[number]>>): void {
  current.value = { ...current.peek(), ...view };
}

/** Sets the scene that the page starts with, and the one that it is a detour from. Throws if the core refuses it. */
export function startWith(first: Scene, before?: Scene): void {
  checkScene(first);
  if (before) past.value = [{ scene: before, reframes: true, detours: true }];
  current.value = first;
}

function travel(source: typeof past, target: typeof past): void {
  const entry = source.peek().at(-1);
  if (!entry) return;
  batch(() => {
    source.value = source.peek().slice(0, -1);
    target.value = [...target.peek(), { ...entry, scene: current.peek() }];
    openGesture = undefined;
    current.value = entry.scene;
    if (entry.reframes) framing.value++;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Whether the next change with this gesture replaces the current scene without keeping it for undo. */
export const isOpen = (gesture: unknown): boolean => gesture === openGesture;

/** The scene that undoing the gesture would bring back, or the current one if the gesture is not open. */
export const sceneBefore = (gesture: unknown): Scene =>
  (isOpen(gesture) && past.peek().at(-1)?.scene) || current.peek();

/** Takes back a gesture that turned out to be something else, such as the first finger of a pinch. */
export function cancelGesture(gesture: unknown): void {
  if (!isOpen(gesture)) return;
  undo();
  future.value = [];
}
