import { useLayoutEffect } from "preact/hooks";
import { allMeetings, scenePair } from "../../model/meetings.js";
import type { Store } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Picture } from "../../stage/picture.js";
import type { Viewport } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { areasOf, drawDerivation, drawNames } from "./arrows.js";
import { STEP, STEP_COUNT } from "./derivation.js";
import { drawBareSegments, drawSegments } from "./draw.js";
import { segmentFocus, segmentHandles } from "./edits.js";

/** All of the scene's segments at a step of the derivation. The last one marks every meeting. */
export function useSegmentsPicture(viewport: Viewport): Picture {
  const store = useStore();
  const [scene, step] = [store.scene.value, store.currentStep(STEP_COUNT)];
  const { segments, pair } = scene;
  const { a, b, meeting, lines } = scenePair(scene);
  const meetings = step === STEP.check && allMeetings(scene);
  // The areas reach past the segments, so the view makes room for them as stepping begins.
  useLayoutEffect(() => viewport.follow(farCorners(store)), [scene.step]);
  return {
    focus: () => [...segmentFocus(scene), ...farCorners(store)],
    handles: segmentHandles(store, [...segments.keys()]),
    draw: (figure) => {
      drawDerivation(figure, a, b, lines, step);
      drawNames(figure, a, b, lines);
      if (meetings) drawSegments(figure, segments, meetings, meeting, lines);
      else drawBareSegments(figure, segments, pair);
    },
  };
}

/** The corners of the areas that are not ends of segments, while the derivation is stepped through. */
function farCorners({ scene, currentStep }: Store): Vec[] {
  if (currentStep(STEP_COUNT) === STEP.check) return [];
  const { a, b } = scenePair(scene.value);
  const [whole, , part] = areasOf(a, b);
  return [whole[2], whole[3], part[2]];
}
