// Helpers for the tests of embedded figures and of the lesson.

import { settled, textOf } from "./support.mjs";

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
