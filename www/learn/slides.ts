/** A figure as a slide. A copy of it is shown, so that the reader's own stays as it was. */

import type { GridsweepFigure } from "../../js/figure.js";

export interface Slide {
  title: string;
  /** What fills the screen: the figure with its caption, and its code if that is beside it. */
  holder: HTMLElement;
  figure: GridsweepFigure;
}

export interface ShownSlide {
  /** Goes a step on or back, and says whether the slide had one. It waits for the figure to load. */
  step: (by: number) => Promise<boolean>;
  close: () => void;
}

/** The share of a listing's height that one step scrolls. The rest is seen twice. */
const PAGE = 0.85;

export function findSlides(): Slide[] {
  return Array.from(document.querySelectorAll<GridsweepFigure>("main figure > gridsweep-figure"), (figure) => ({
    title: figure.closest("section, main")?.querySelector("h1, h2")?.textContent ?? "",
    holder: figure.closest<HTMLElement>(".workbench") ?? figure.parentElement ?? figure,
    figure,
  }));
}

/** Settles when the figure shows its picture, or says why it cannot. */
function loaded(figure: GridsweepFigure): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!figure.shadowRoot?.querySelector(".pictures, [role=alert]")) return;
      observer.disconnect();
      resolve();
    });
    if (figure.shadowRoot) observer.observe(figure.shadowRoot, { childList: true, subtree: true });
  });
}

function scrollPage(pane: Element | null | undefined, by: number): boolean {
  if (!pane) return false;
  const before = pane.scrollTop;
  pane.scrollTop += by * PAGE * pane.clientHeight;
  return Math.abs(pane.scrollTop - before) >= 1;
}

/** Puts a slide on screen: at its first step if `towards` is −1, and at its last if that is 1. */
export function show({ holder, figure }: Slide, towards: number): ShownSlide {
  const copy = figure.cloneNode() as GridsweepFigure;
  copy.setAttribute("text", "large");
  // The figures without a view of their own have the code in their whole panel.
  if (!copy.hasAttribute("view")) copy.setAttribute("panel", "full");
  holder.classList.add("slide");
  figure.hidden = true;
  figure.after(copy);

  const listing = holder.querySelector(".routine");
  const stepNow = (by: number): boolean => copy.step(by) || scrollPage(listing, by);
  const ready = loaded(copy).then(() => {
    while (stepNow(towards));
  });
  return {
    step: (by) => ready.then(() => stepNow(by)),
    close() {
      copy.remove();
      figure.hidden = false;
      holder.classList.remove("slide");
    },
  };
}
