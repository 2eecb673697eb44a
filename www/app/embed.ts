/** The page for an iframe: the scene is in the address's fragment, and the options are in its query. */

import { prepare, viewOf } from "../embed/views.js";
import { OPTIONS } from "../figures/Plate.js";
import { defineFigure } from "./element.js";

defineFigure({ tool: new URL("..", location.href).href, viewOf, prepare });

const figure = document.createElement("gridsweep-figure");
const query = new URLSearchParams(location.search);
for (const name of Object.keys(OPTIONS)) figure.setAttribute(name, query.get(name) ?? "");
// An address must not be able to point the link at another site.
if (query.get("tool") === "none") figure.setAttribute("tool", "none");

const showScene = (): void => figure.setAttribute("scene", location.hash);
addEventListener("hashchange", showScene);
showScene();
document.querySelector("main")?.append(figure);
