/** `figure.js`, for other people's pages. */

import { prepare, viewOf } from "../embed/views.js";
import { defineFigure } from "./element.js";

// The tool is beside this script, unless a bundler has taken the script out of the site.
const [here] = import.meta.url.split("?");
defineFigure({ tool: here.endsWith("/figure.js") ? here.slice(0, -"figure.js".length) : undefined, viewOf, prepare });
