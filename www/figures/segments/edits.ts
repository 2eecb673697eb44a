/** Changes to the scene's segments, and the handles that make them. */

import { minus, type Segment, type Vec } from "../../model/scene.js";
import { change, scene } from "../../model/store.js";
import { type Handle, snapped } from "../../stage/handles.js";
import { latticeOf } from "../../stage/picture.js";
import { Viewport } from "../../stage/viewport.js";
import { colourOf } from "./draw.js";
import { endName, nameOf } from "../../model/meetings.js";

export const segmentViewport = new Viewport();

function setSegment(index: number, segment: Segment, gesture?: unknown): void {
  const { segments, pair } = scene.value;
  // The segment being moved is always one of the selected pair.
  change(
    { segments: segments.with(index, segment), pair: pair.includes(index) ? pair : [pair[0], index] },
    { gesture },
  );
}

/** Sets a segment to numbers that the user gave, and lets the view follow. */
export function typeSegment(index: number, segment: Segment): void {
  setSegment(index, segment);
  segmentViewport.follow(segment);
}

function setEnd(index: number, end: number, point: Vec, gesture?: unknown): void {
  const [start, finish] = scene.value.segments[index];
  setSegment(index, end === 0 ? [point, finish] : [start, point], gesture);
}

/** Adds a segment across the view, each at another angle. */
export function addSegment(): void {
  const { segments, pair, snap } = scene.value;
  const { view } = segmentViewport;
  const angle = segments.length * 2.4;
  const end = (turn: number): Vec => {
    const pixel = [Math.cos, Math.sin].map((wave, axis) => view.size[axis] * (0.5 + 0.33 * wave(angle + turn)));
    return snapped(view.toScene(pixel), snap, latticeOf(), 20 / view.camera.scale);
  };
  change({ segments: [...segments, [end(0), end(2.6)]], pair: [pair[0], segments.length] });
}

export function removeSegment(index: number): void {
  const { segments, pair } = scene.value;
  if (segments.length <= 2) return;
  const [first, second] = pair.filter((other) => other !== index).map((other) => (other > index ? other - 1 : other));
  change({ segments: segments.toSpliced(index, 1), pair: [first, second ?? (first === 0 ? 1 : 0)] });
}

/** The handles of the segments at `indices`. */
export function segmentHandles(indices: readonly number[]): Handle[] {
  const { segments, pair } = scene.value;
  return indices.flatMap((index) =>
    segments[index].map((at, end): Handle => ({
      name: `${nameOf(index)}${end} handle`,
      caption: endName(index, end),
      at,
      lean: minus(at, segments[index][1 - end]),
      colour: colourOf(index, pair),
      radius: pair.includes(index) ? 8 : 6,
      hollow: end === 1,
      move: (point, gesture) => setEnd(index, end, point, gesture),
      remove: () => removeSegment(index),
    })),
  );
}

/** What Fit shows: the segments, with a little room around them. */
export function segmentFocus(): Vec[] {
  return scene.value.segments.flat().flatMap((end) => [end.map((x) => x - 0.6), end.map((x) => x + 0.6)]);
}
