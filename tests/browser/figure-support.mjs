// Helpers for the tests of embedded figures and of the lesson.

import assert from "node:assert/strict";
import { centreOf, drag, settled, textOf } from "./support.mjs";

export const readout = (figure) => textOf(figure.locator(".readout"));

/** Scrolls to a figure and waits until it has drawn. */
export async function started(figure) {
  await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await figure.locator("canvas[role]").waitFor();
  await settled(figure.page());
  await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await settled(figure.page());
  return figure;
}

export const figureOf = (page, view) => started(page.locator(`gridsweep-figure[view=${view}]`).first());
export const slide = (figure, name, value) => figure.getByRole("slider", { name, exact: true }).fill(String(value));

/** Waits until a figure's status line holds `text`. */
export const says = (figure, text) => figure.getByRole("status").filter({ hasText: text }).waitFor();

/** Starts each figure of a chapter, drags its first handle, and looks for its link to the tool at `url`. */
export async function useEveryFigure(page, url) {
  for (const figure of await page.locator("gridsweep-figure").all()) {
    const [view, handle] = [await figure.getAttribute("view"), (await started(figure)).locator(".handle").first()];
    if (!(await figure.getAttribute("tool"))) await figure.locator(`a[href^="${url}#scene1."]`).waitFor();
    // A quiz has no handle, which would take the taps that answer it.
    if (view?.endsWith("quiz")) continue;
    const start = await centreOf(handle);
    await drag(page, start, [start[0] + 30, start[1] - 25], 2);
    assert.notDeepEqual(await centreOf(handle), start, view);
  }
}
