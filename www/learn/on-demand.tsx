/** A chapter's figures, each of whose code is fetched when it comes near the screen. */

import type { ComponentType } from "preact";
import { lazy } from "../ui/lazy.js";

/** How to fetch each figure, by the name in its `view` attribute. */
export type Views = Record<string, () => Promise<ComponentType>>;

/**
 * Printing cannot wait for code. So at the reader's first sign of life, the code of the figures that are printed is
 * fetched too: all but those marked `on-demand`.
 */
export function viewsOnDemand(views: Views): (name: string) => ComponentType {
  const byName = new Map(Object.entries(views).map(([name, load]) => [name, lazy("the figure", load)]));
  const listening = new AbortController();
  function preloadPrinted(): void {
    listening.abort();
    for (const figure of Array.from(document.querySelectorAll("figure:not(.on-demand) > gridsweep-figure"))) {
      void byName.get(figure.getAttribute("view") ?? "")?.preload();
    }
  }
  for (const event of ["scroll", "keydown", "pointermove"])
    addEventListener(event, preloadPrinted, { signal: listening.signal });

  return (name) => {
    const found = byName.get(name);
    if (!found) throw new Error(`This chapter has no figure named “${name}”.`);
    return found;
  };
}
