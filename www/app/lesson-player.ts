/** Chapter two of the lesson. */

import { PLAYER_VIEWS } from "../learn/player/views.js";
import { startChapter } from "./chapter.js";

startChapter(PLAYER_VIEWS);
