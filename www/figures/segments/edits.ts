/** Changes to the scene's segments, and the handles that make them. */

import { latticeOf, snapped } from "../../model/lattice.js";
import { ALPHABET, endName, nameOf } from "../../model/meetings.js";
import type { Scene, Segment } from "../../../common/scene/scene.js";
import type { Store } from "../../model/store.js";
import { minus, type Vec } from "../../../common/scene/vec.js";
import type { Handle } from "../../stage/handles.js";
import { segmentViewportOf } from "../../stage/viewport.js";
import { colourOf } from "./draw.js";

function setSegment({ scene, change }: Store, index: number, segment: Segment, gesture?: unknown): void {
  const { segments, pair } = scene.value;
  // The segment being moved is always one of the selected pair.
  const selected = pair.includes(index) ? pair : ([pair[0], index] as const);
  change({ segments: segments.with(index, segment), pair: selected }, { gesture });
}

/** Sets a segment to numbers that the user gave, and lets the view follow. */
export function typeSegment(store: Store, index: number, segment: Segment): void {
  setSegment(store, index, segment);
  segmentViewportOf(store).follow(segment);
}

export const segmentWith = ([start, finish]: Segment, end: number, point: Vec): Segment =>
  end === 0 ? [point, finish] : [start, point];

const lettersOf = ({ segments, letters }: Scene): string => letters || ALPHABET.slice(0, segments.length);

/** Adds a segment across the view, each at another angle. */
export function addSegment(store: Store): void {
  const { segments, pair, snap } = store.scene.value;
  const { view } = segmentViewportOf(store);
  const angle = segments.length * 2.4;
  const end = (turn: number): Vec => {
    const pixel = [Math.cos, Math.sin].map((wave, axis) => view.size[axis] * (0.5 + 0.33 * wave(angle + turn)));
    return snapped(view.toScene(pixel), snap, latticeOf(), 20 / view.camera.scale);
  };
  const taken = lettersOf(store.scene.value);
  const letter = [...ALPHABET].find((candidate) => !taken.includes(candidate)) ?? "";
  store.change({
    segments: [...segments, [end(0), end(2.6)]],
    letters: taken + letter,
    pair: [pair[0], segments.length],
  });
}

/** The others keep their letters. */
export function removeSegment({ scene, change }: Store, index: number): void {
  const { segments, pair } = scene.value;
  if (segments.length <= 2) return;
  const [first, second] = pair.filter((other) => other !== index).map((other) => (other > index ? other - 1 : other));
  const letters = [...lettersOf(scene.value)].toSpliced(index, 1).join("");
  change({ segments: segments.toSpliced(index, 1), letters, pair: [first, second ?? (first === 0 ? 1 : 0)] });
}

/** The handles of the segments at `indices`. */
export function segmentHandles(store: Store, indices: readonly number[]): Handle[] {
  const scene = store.scene.value;
  const { segments, pair } = scene;
  return indices.flatMap((index) =>
    segments[index].map((at, end): Handle => ({
      name: `${nameOf(scene, index)}${end} handle`,
      caption: endName(nameOf(scene, index), end),
      at,
      lean: minus(at, segments[index][1 - end]),
      colour: colourOf(index, pair),
      radius: pair.includes(index) ? 8 : 6,
      hollow: end === 1,
      move: (point, gesture) =>
        setSegment(store, index, segmentWith(store.scene.value.segments[index], end, point), gesture),
      remove: () => removeSegment(store, index),
    })),
  );
}

/** What Fit shows: the segments, with a little room around them. */
export function segmentFocus({ segments }: Scene): Vec[] {
  return segments.flat().flatMap((end) => [end.map((x) => x - 0.6), end.map((x) => x + 0.6)]);
}
