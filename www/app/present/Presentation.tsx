/** A tab in large type. It runs on a copy of the scene, so an edit made meanwhile is stored as a scene of its own. */

import { batch, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { stepBy, storyOf } from "../../figures/steps/story.js";
import { sessionOf } from "../../io/storage/session.js";
import type { Work } from "../../model/history.js";
import { openExample } from "../../model/edits.js";
import type { Scene } from "../../../common/scene/scene.js";
import { createStore, type Store } from "../../model/store.js";
import { fillScreen } from "../../ui/fullscreen.js";
import { IconButton } from "../../ui/IconButton.js";
import { attempt, noticeOf, notify } from "../../ui/notices.js";
import { listenForKeys, useShortcuts } from "../../ui/shortcuts.js";
import { StoreContext, useStore } from "../../ui/store-context.js";
import { examplesOf } from "../examples.js";
import type { Tab } from "../tabs.js";
import { TabView } from "../TabView.js";
import { presentedOf, returnOf } from "./presenting.js";
import { type Slides, slidesFor } from "./slides.js";

function rewind(store: Store): void {
  const { first, count } = storyOf(store);
  store.goToStep(first, count, first);
}

function SlideBar({ slides, start, tab, onLeave }: Slides & { tab: Tab; onLeave: () => void }): JSX.Element {
  const [store, bar] = [useStore(), useRef<HTMLElement>(null)];
  // Keys can come faster than renders, so they read and write the place at once.
  const place = useRef(start);
  const [shown, setShown] = useState(start);

  function advance(by: number): void {
    const slide = slides[place.current + by];
    if (stepBy(store, by) || !slide) return;
    const next = place.current + by;
    attempt(store, () =>
      batch(() => {
        setShown((place.current = next));
        openExample(store, tab.id, slide);
        if (by > 0) rewind(store);
        else store.show({ step: null });
      }),
    );
  }
  useShortcuts({ PageDown: () => advance(1), PageUp: () => advance(-1), Escape: onLeave, p: onLeave });
  // Undo takes back edits, and stops short of the slide before.
  useShortcuts({ "mod+z": () => store.work.value && store.undo(), "mod+shift+z": store.redo, "mod+y": store.redo });
  useLayoutEffect(() => bar.current?.focus(), []);
  return (
    <header class="slide-bar" ref={bar} tabIndex={-1}>
      <h1 aria-live="polite">{slides[shown].title}</h1>
      <span class="slide-keys">PageDown goes on, and Esc leaves.</span>
      <IconButton icon="back" label="Previous" keys="PageUp" onClick={() => advance(-1)} />
      <span class="slide-count">
        {shown + 1} of {slides.length}
      </span>
      <IconButton icon="forward" label="Next" keys="PageDown" onClick={() => advance(1)} />
      <IconButton icon="close" label="Stop presenting" keys="Esc" onClick={onLeave} />
    </header>
  );
}

function copyOf(own: Store, scene: Scene): Store {
  const copy = createStore({ scene });
  copy.prefer({ ...own.preferences.peek(), details: true });
  // A step that the user chose stays. From the last one there would be nothing left to present.
  if (scene.step === null) rewind(copy);
  return copy;
}

export function Presentation({ scene, tab }: { scene: Scene; tab: Tab }): JSX.Element {
  const own = useStore();
  const [copy, slides] = useMemo(() => {
    const order = slidesFor(scene, examplesOf(tab.id));
    return [copyOf(own, { ...scene, caption: order.slides[order.start].notice }), order] as const;
  }, [own, scene]);
  const edited = useRef<Work | undefined>(undefined);

  function leave(): void {
    returnOf(own).isDue = true;
    presentedOf(own).value = null;
    const [work, last] = [edited.current, edited.current?.latest.peek()];
    if (!last) return;
    const run = (): void => {
      own.adopt({ ...last, step: null }, work);
      noticeOf(own).value = null;
    };
    notify(own, "Your scene is as it was before you presented it.", "offer", { label: "Open the changed one", run });
  }
  useLayoutEffect(() => {
    const stops = [
      listenForKeys(copy, document.documentElement),
      effect(() => void (copy.work.value?.latest.value && (edited.current = copy.work.value))),
      sessionOf(own).current?.watch(copy),
      fillScreen(leave),
      // The tab's components go after this one, and may use the grids until then.
      () => queueMicrotask(copy.dispose),
    ];
    return () => stops.forEach((stop) => stop?.());
  }, [copy]);
  // A link that is opened meanwhile is what the user wants to see.
  const framing = own.framing.value;
  const firstFraming = useRef(framing);
  useEffect(() => void (framing !== firstFraming.current && leave()), [framing]);

  return (
    <StoreContext.Provider value={copy}>
      <SlideBar {...slides} tab={tab} onLeave={leave} />
      <main class="presentation large-type">
        <TabView tab={tab} />
      </main>
    </StoreContext.Provider>
  );
}
