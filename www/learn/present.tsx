/** Presents the lesson's figures one at a time, in large type. */

import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fillScreen } from "../ui/fullscreen.js";
import { isTyping } from "../ui/shortcuts.js";
import { findSlides, show, type ShownSlide, type Slide } from "./slides.js";

function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey, { capture: true });
    return () => document.removeEventListener("keydown", onKey, { capture: true });
  });
}

interface BarProps {
  slides: readonly Slide[];
  start: number;
  onLeave: () => void;
}

function SlideBar({ slides, start, onLeave }: BarProps): JSX.Element {
  const [place, setPlace] = useState(start);
  const bar = useRef<HTMLDivElement>(null);
  const current = useRef<{ place: number; slide: ShownSlide }>(undefined);
  /** Presses take turns, so that none is lost while a figure loads. */
  const presses = useRef(Promise.resolve());

  function goTo(next: number, towards: number): void {
    current.current?.slide.close();
    current.current = { place: next, slide: show(slides[next], towards) };
    setPlace(next);
    bar.current?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("presenting");
    goTo(start, -1);
    const leaveScreen = fillScreen(onLeave);
    return () => {
      leaveScreen();
      classList.remove("presenting");
      // The reader goes on from the figure that was shown last.
      const { holder } = slides[current.current?.place ?? start];
      current.current?.slide.close();
      current.current = undefined;
      requestAnimationFrame(() => {
        holder.tabIndex = -1;
        holder.focus({ preventScroll: true });
        holder.scrollIntoView({ block: "center" });
      });
    };
  }, []);

  function advance(by: number): void {
    presses.current = presses.current.then(async () => {
      const shown = current.current;
      if (!shown || (await shown.slide.step(by))) return;
      if (current.current === shown && slides[shown.place + by]) goTo(shown.place + by, -by);
    });
  }
  useKeys((event) => {
    const act = { PageDown: () => advance(1), PageUp: () => advance(-1), Escape: onLeave }[event.key];
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  });
  return (
    <div class="slide-bar" ref={bar} tabIndex={-1}>
      <h1 aria-live="polite">{slides[place].title}</h1>
      <span class="slide-keys">PageDown goes on, and Esc leaves.</span>
      <button onClick={() => advance(-1)}>Back</button>
      <span class="slide-count">
        {place + 1} of {slides.length}
      </span>
      <button onClick={() => advance(1)}>Next</button>
      <button aria-label="Stop presenting" onClick={onLeave}>
        Stop
      </button>
    </div>
  );
}

function Presenter({ slides }: { slides: readonly Slide[] }): JSX.Element {
  const [start, setStart] = useState<number>();
  /** Begins with the figure that the reader has scrolled to. */
  function begin(): void {
    const place = slides.findIndex(({ holder }) => holder.getBoundingClientRect().bottom > 0);
    setStart(start ?? (place < 0 ? slides.length - 1 : place));
  }
  useKeys((event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || isTyping(event.composedPath()[0]));
    if (isPlain && event.key.toLowerCase() === "p") begin();
  });
  return (
    <>
      <button title="Show the figures one at a time, in large type (P)" onClick={begin}>
        Present
      </button>
      {start !== undefined && <SlideBar slides={slides} start={start} onLeave={() => setStart(undefined)} />}
    </>
  );
}

/** Adds the Present button before `neighbour`. */
export function addPresenter(neighbour: Element): void {
  const holder = Object.assign(document.createElement("div"), { className: "presenter" });
  neighbour.before(holder);
  render(<Presenter slides={findSlides()} />, holder);
}
