import type { JSX } from "preact";
import { meet_lines } from "../../../js/internals.js";
import { allMeetings, meet } from "../../model/meetings.js";
import type { Store } from "../../model/store.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { segmentViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { drawSegments } from "./draw.js";
import { segmentFocus, segmentHandles } from "./edits.js";

/** All of the scene's segments, with every meeting marked. */
export function segmentsPicture(store: Store): Picture {
  const scene = store.scene.value;
  const { segments, pair } = scene;
  const [meetings, selected] = [allMeetings(scene), meet(scene, pair)];
  const lines = meet_lines(...segments[pair[0]], ...segments[pair[1]]);
  return {
    handles: segmentHandles(store, [...segments.keys()]),
    draw: (figure) => drawSegments(figure, segments, meetings, selected, lines),
  };
}

export function SegmentsStage(): JSX.Element {
  const store = useStore();
  return (
    <Stage
      picture={segmentsPicture(store)}
      viewport={segmentViewportOf(store)}
      focus={() => segmentFocus(store.scene.value)}
    />
  );
}
