/** Presents the lesson's figures one at a time, in large type. They stay where they are in the document. */

import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fillScreen } from "../ui/fullscreen.js";
import { isTyping } from "../ui/shortcuts.js";

type FigureElement = HTMLElement & { step: (by: number) => boolean };

interface Slide {
  title: string;
  /** What fills the screen: the figure with its caption, and its code if that is beside it. */
  holder: HTMLElement;
  figure: FigureElement;
}

function findSlides(): Slide[] {
  return Array.from(document.querySelectorAll<FigureElement>("main figure > gridsweep-figure"), (figure) => ({
    title: figure.closest("section, main")?.querySelector("h1, h2")?.textContent ?? "",
    holder: figure.closest<HTMLElement>(".workbench") ?? figure.parentElement ?? figure,
    figure,
  }));
}

/** Puts a slide on screen, at its first step or its last, until the returned function is called. */
function show({ holder, figure }: Slide, towards: number): () => void {
  const panel = figure.getAttribute("panel");
  holder.classList.add("slide");
  figure.setAttribute("text", "large");
  // The figures that have steps are those without a view of their own. Their whole panel has the code.
  if (!figure.hasAttribute("view")) figure.setAttribute("panel", "full");
  while (figure.step(towards));
  return () => {
    holder.classList.remove("slide");
    figure.removeAttribute("text");
    if (panel === null) figure.removeAttribute("panel");
    else figure.setAttribute("panel", panel);
  };
}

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
  const [{ place, towards }, setShown] = useState({ place: start, towards: -1 });
  const [bar, latest] = [useRef<HTMLDivElement>(null), useRef(slides[start])];
  latest.current = slides[place];
  useLayoutEffect(() => show(slides[place], towards), [place]);
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("presenting");
    bar.current?.focus({ preventScroll: true });
    const leaveScreen = fillScreen(onLeave);
    return () => {
      leaveScreen();
      classList.remove("presenting");
      // The reader goes on from the figure that was shown last.
      const { holder } = latest.current;
      requestAnimationFrame(() => {
        holder.tabIndex = -1;
        holder.focus({ preventScroll: true });
        holder.scrollIntoView({ block: "center" });
      });
    };
  }, []);

  function advance(by: number): void {
    if (!slides[place].figure.step(by) && slides[place + by]) setShown({ place: place + by, towards: -by });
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
      <button type="button" onClick={() => advance(-1)}>
        Back
      </button>
      <span class="slide-count">
        {place + 1} of {slides.length}
      </span>
      <button type="button" onClick={() => advance(1)}>
        Next
      </button>
      <button type="button" aria-label="Stop presenting" onClick={onLeave}>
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
      <button type="button" title="Show the figures one at a time, in large type (P)" onClick={begin}>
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
