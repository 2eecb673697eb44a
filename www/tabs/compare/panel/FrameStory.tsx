/** One frame of a run, as each routine played it. */

import type { JSX } from "preact";
import { plus, same } from "../../../../common/scene/vec.js";
import { useStore } from "../../../ui/store-context.js";
import { Result } from "../../../ui/Workspace.js";
import type { Trace } from "../outcomes.js";
import { typeset } from "./Verdict.js";

/** The traces as they stood after a frame. A run ends at its fault, so only its last frame has the verdict. */
export function tracesAt(traces: readonly Trace[], index: number): Trace[] {
  return traces.map((trace) => {
    const trail = trace.verdict.trail.slice(0, index + 1);
    if (trail.length === trace.verdict.trail.length) return trace;
    const { end, grade } = trail[index];
    const title = `Frame ${index + 1}`;
    return { ...trace, verdict: { ...trace.verdict, trail, stop: end, cell: null, kind: "frame", grade, title } };
  });
}

interface Props {
  traces: readonly Trace[];
  index: number;
  count: number;
}

export function FrameStory({ traces, index, count }: Props): JSX.Element {
  const { scene, numerals } = useStore();
  function tell({ verdict: { trail } }: Trace): string {
    const frame = trail.at(index);
    if (!frame) return `Its run ended in frame ${Math.max(trail.length, 1)}.`;
    const [to, end] = [frame.to, frame.end].map((at) => numerals.value.point(plus(at, scene.value.offset)));
    const grounded = frame.grounded === null ? "" : frame.grounded ? ", grounded" : ", not grounded";
    const isStill = same(frame.from, frame.end);
    // One frame without progress is not a fault yet, and nor is it another way to slide.
    const words = isStill && frame.grade === "convention" ? "" : typeset(frame.words);
    return `Aimed at ${to}, it ${isStill ? "stays at" : "goes to"} ${end}${grounded}. ${words}`;
  }
  const hasFault = traces.some(({ verdict }) => verdict.trail.at(index)?.grade === "fault");
  const lines = traces.map((trace) => (
    <span key={trace.routine.id} class="frame-story">
      <b>{trace.routine.letter}:</b> {tell(trace)}
    </span>
  ));
  return (
    <Result tone={hasFault ? "hit" : "neutral"} detail={<>{lines}</>}>
      {`Frame ${index + 1} of ${count}${index === count - 1 ? ", which turns back" : ""}.`}
    </Result>
  );
}
