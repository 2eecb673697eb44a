/** A chapter of the lesson: its figures, and what its text gains from scripts. */

import { addCopyButton, unfoldForPrint } from "../learn/listings.js";
import { type Views, viewsOnDemand } from "../learn/on-demand.js";
import { addPresenter } from "../learn/present.js";
import { defineFigure } from "./element.js";

export function startChapter(views: Views): void {
  const toolLink = document.querySelector<HTMLAnchorElement>(".masthead a:last-child");
  const viewNamed = viewsOnDemand(views);
  defineFigure({ tool: toolLink?.href, viewOf: (_, name) => viewNamed(name) });
  if (toolLink) addPresenter(toolLink);

  for (const listing of Array.from(document.querySelectorAll(".routine"))) addCopyButton(listing);
  unfoldForPrint(Array.from(document.querySelectorAll("details")));
}
