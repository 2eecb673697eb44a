import { SET_UP } from "../../../common/scene/scene.js";
import { sceneSweep, type Store } from "../../model/store.js";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import { drawItems } from "../items/draw.js";
import { drawSweep, drawVisited, pathFocus } from "./draw.js";
import { drawFan } from "./fan.js";
import { drawHops } from "./hops.js";

/** The scene's sweep at its current step, with From and To. */
export function sweepPicture(store: Store): Picture {
  const run = sceneSweep(store);
  const [index, { fan }] = [store.currentStep(run.steps.length, SET_UP), store.scene.value];
  // The hops picture tDelta, which only the details speak of.
  const showsHops = store.preferences.value.details;
  return {
    world: run.world,
    focus: () => pathFocus(run),
    handles: pathHandles(store),
    drawBelow: (figure) => {
      if (fan) drawFan(store, figure, run.world, run.from);
      drawVisited(figure, run, index);
    },
    draw: (figure) => {
      drawItems(figure, run.world.items);
      if (showsHops) drawHops(figure, run, index, [run.from, run.to]);
      drawSweep(figure, run, index);
    },
  };
}
