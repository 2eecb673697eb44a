/** The lesson: its figures, and what its text gains from scripts. */

import { LESSON_VIEWS } from "../figures/lesson/views.js";
import { addCopyButton, unfoldForPrint } from "../learn/listings.js";
import { addPresenter } from "../learn/present.js";
import { createWorkbench } from "../learn/workbench.js";
import { defineFigure } from "./element.js";

const editable = document.getElementById("editable");
const routine = editable ? createWorkbench(editable) : undefined;
defineFigure({ tool: new URL("..", location.href).href, views: { ...LESSON_VIEWS, routine } });

const toolLink = document.querySelector(".masthead a:last-child");
if (toolLink) addPresenter(toolLink);

const folded = Array.from(document.querySelectorAll("details"));
for (const listing of folded) addCopyButton(listing, () => listing.querySelector("pre")?.textContent ?? "");
unfoldForPrint(folded);
