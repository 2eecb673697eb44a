/** A figure's scene, and every way in which it can change. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { checkScene } from "../../common/scene/check.js";
import { noteEdit, trimmed, type Turn, wentBack, Work } from "./history.js";
import type { Scene, SceneView } from "../../common/scene/scene.js";

export interface ChangeOptions {
  /** Changes in a row with the same gesture, such as one drag, are undone together. */
  gesture?: unknown;
  /** Fits the view to the new scene. */
  reframe?: boolean;
}

/** Each function that takes a patch throws, and changes nothing, if the core refuses the result. */
export interface SceneDocument {
  readonly scene: ReadonlySignal<Scene>;
  /** The user's own scene that is being edited, or `null` while an example or a link is only looked at. */
  readonly work: ReadonlySignal<Work | null>;
  /** Counts the times that the picture was replaced. Views fit themselves to it again. */
  readonly framing: ReadonlySignal<number>;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** An edit by the user. It can be undone, and it ends the caption. */
  readonly change: (patch: Partial<Scene>, options?: ChangeOptions) => void;
  /** Looks at another scene, such as an example. It can be undone, and is no edit. */
  readonly visit: (patch: Partial<Scene>, gesture?: unknown) => void;
  /** Opens a scene as the user's own, apart from the one before: a level, a file or a stored scene. */
  readonly adopt: (patch: Partial<Scene>, work?: Work) => void;
  /** Looks at the same scene differently, which is nothing to undo. */
  readonly show: (view: Partial<SceneView>) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Whether the next change with this gesture joins the one before it. */
  readonly isOpen: (gesture: unknown) => boolean;
  /** The scene that undoing the gesture would bring back, or the current one if the gesture is not open. */
  readonly sceneBefore: (gesture: unknown) => Scene;
  /** Takes back, without a trace, a gesture that turned out to be something else, such as the start of a pinch. */
  readonly cancelGesture: (gesture: unknown) => void;
  /** The work that is being edited, or else the last one that Undo would lead back to. */
  readonly lastWork: () => Work | undefined;
}

export function createDocument(first: Scene, firstWork: Work | null): SceneDocument {
  checkScene(first);
  const [scene, work, framing] = [signal(first), signal(firstWork), signal(0)];
  const [past, future] = [signal<readonly Turn[]>([]), signal<readonly Turn[]>([])];
  /** The gesture of the latest change, and what could be redone before it began. */
  let open: { gesture: unknown; future: readonly Turn[] } | undefined;

  const isOpen = (gesture: unknown): boolean => gesture !== undefined && gesture === open?.gesture;

  function commit(after: Scene, nextWork: Work | null, { gesture, reframe = false }: ChangeOptions): void {
    const before = scene.peek();
    checkScene(after, before);
    const joined = isOpen(gesture) ? past.peek().at(-1) : undefined;
    if (!joined) open = { gesture, future: future.peek() };
    batch(() => {
      past.value = joined
        ? past.peek().with(-1, { ...joined, after })
        : trimmed([...past.peek(), { before, after, work: work.peek(), reframes: reframe }]);
      if (future.peek().length > 0) future.value = [];
      [scene.value, work.value] = [after, nextWork];
      if (reframe) framing.value++;
    });
  }

  function change(patch: Partial<Scene>, options: ChangeOptions = {}): void {
    const before = scene.peek();
    if (Object.entries(patch).every(([key, value]) => before[key as keyof Scene] === value)) return;
    const after = { ...before, caption: "", ...patch };
    const edited = work.peek() ?? new Work(after, "nudged");
    batch(() => {
      commit(after, edited, options);
      noteEdit(edited, before, after);
    });
  }

  function travel(source: typeof past, target: typeof past): void {
    const turn = source.peek().at(-1);
    if (!turn) return;
    const [left, reached] = [scene.peek(), wentBack(turn, scene.peek())];
    open = undefined;
    batch(() => {
      source.value = source.peek().slice(0, -1);
      target.value = [...target.peek(), { before: left, after: reached, work: work.peek(), reframes: turn.reframes }];
      // Going back within one work edits it. Leaving a work keeps it as it is.
      if (turn.work && turn.work === work.peek()) turn.work.latest.value = reached;
      [scene.value, work.value] = [reached, turn.work];
      if (turn.reframes) framing.value++;
    });
  }

  function cancelGesture(gesture: unknown): void {
    if (!open || !isOpen(gesture)) return;
    const [redoable, edited] = [open.future, work.peek()];
    batch(() => {
      travel(past, future);
      future.value = redoable;
      if (edited && edited !== work.peek()) edited.latest.value = undefined;
    });
  }

  return {
    scene,
    work,
    framing,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    change,
    visit: (patch, gesture) => commit({ ...scene.peek(), caption: "", ...patch }, null, { gesture, reframe: true }),
    adopt(patch, adopted) {
      const after = { ...scene.peek(), caption: "", ...patch };
      commit(after, adopted ?? new Work(after, "opened", after.tab), { reframe: true });
    },
    show: (view) => void (scene.value = { ...scene.peek(), ...view }),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    isOpen,
    sceneBefore: (gesture) => (isOpen(gesture) && past.peek().at(-1)?.before) || scene.peek(),
    cancelGesture,
    lastWork: () => work.peek() ?? past.peek().findLast((turn) => turn.work)?.work ?? undefined,
  };
}
