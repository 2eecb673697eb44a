/** Where pasted points and logs go in the scene. Each function throws, and changes nothing, if the core refuses them. */

import { voxelsMoving } from "../../model/edits.js";
import { endName, nameOf } from "../../model/meetings.js";
import { formatCount } from "../../../common/numerals.js";
import { type Scene, showsSegments, type TabId } from "../../../common/scene/scene.js";
import type { Store } from "../../model/store.js";
import { frameCount } from "../../../common/scene/trail.js";
import type { Vec } from "../../../common/scene/vec.js";
import { LONGEST_LINE } from "../../ui/groups.js";
import { certainMove, certainPoints, isBare } from "../../ui/points.js";
import type { ReadLog } from "./read-log.js";

export const dimensionShown = ({ tab }: Scene): number => (tab === "3d" ? 3 : 2);

const takesSegment = (scene: Scene, dimension: number): boolean => dimension === 2 && showsSegments(scene);

/** What the two points that a paste sets are called. */
export function endNames(scene: Scene, dimension: number): [string, string] {
  const segment = nameOf(scene, scene.pair[0]);
  return takesSegment(scene, dimension) ? [endName(segment, 0), endName(segment, 1)] : ["From", "To"];
}

/** Every digit, since the point is to replay a frame exactly. */
export const inFull = (point: Vec): string => `(${point.join(", ")})`;

export interface Ends {
  from?: Vec;
  to?: Vec;
}

export function describeEnds(scene: Scene, { from, to }: Ends): string {
  const names = endNames(scene, (from ?? to)?.length ?? 2);
  return [from, to].flatMap((end, at) => (end ? `${names[at]} ${inFull(end)}` : [])).join(", ");
}

export function describeSegments(scene: Scene, points: readonly Vec[]): string {
  return points
    .map((point, at) => `${endName(nameOf(scene, scene.pair[at >> 1]), at % 2)} ${inFull(point)}`)
    .join(", ");
}

/** Points of the other dimension open a tab that can show them. */
export function setEnds({ scene, voxels, change }: Store, { from, to }: Ends): void {
  const { tab, segments, pair } = scene.value;
  const [dimension, ends] = [(from ?? to)?.length ?? 2, { ...(from && { from }), ...(to && { to }) }];
  const [start, end] = segments[pair[0]];
  const patch: Partial<Scene> =
    dimension === 3
      ? { tab: "3d", voxels: { ...voxels.value, ...ends } }
      : takesSegment(scene.value, dimension)
        ? { segments: segments.with(pair[0], [from ?? start, to ?? end]) }
        : { tab: tab === "3d" ? "sweep" : tab, ...ends };
  change({ ...patch, replaying: false }, { reframe: true });
}

export function setSegments({ scene, change }: Store, [a0, a1, b0, b1]: readonly Vec[]): void {
  const { tab, segments, pair } = scene.value;
  const patch = { segments: segments.with(pair[0], [a0, a1]).with(pair[1], [b0, b1]) };
  change({ ...patch, tab: showsSegments(scene.value) ? tab : "segments" }, { reframe: true });
}

/** Sets what a text says for certain, and gives that in words. It leaves any other text for the user to read out. */
export function setIfCertain(store: Store, text: string): string | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const scene = store.scene.value;
  const [from, to] = certainMove(text, dimensionShown(scene)) ?? [];
  if (to) {
    setEnds(store, { from, to });
    return describeEnds(scene, { from, to });
  }
  // Words among four points may say that they come in another order, or that some are directions.
  const four = showsSegments(scene) && isBare(text) ? certainPoints(text, 2, 4) : undefined;
  if (four) setSegments(store, four);
  return four && describeSegments(scene, four);
}

/** Opens the tab that judges the log as a point's or as the body's. */
export function setTrail({ voxels, change }: Store, { trail, notes }: ReadLog, isBody: boolean): void {
  const tab: TabId = trail.dimension === 3 ? "3d" : isBody ? "body" : "sweep";
  const caption = notes.length > 0 ? [`Read ${formatCount(frameCount(trail), "frame")}.`, ...notes].join(" ") : "";
  const world = tab === "3d" && { voxels: voxelsMoving(voxels.value, isBody) };
  change({ trail, replaying: true, frame: null, tab, step: null, caption, ...world }, { reframe: true });
}
