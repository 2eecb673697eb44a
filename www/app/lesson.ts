/** Chapter one of the lesson. */

import { POINT_VIEWS } from "../learn/views.js";
import { startChapter } from "./chapter.js";

startChapter(POINT_VIEWS);
