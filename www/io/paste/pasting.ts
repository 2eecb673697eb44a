/** Where pasted points and logs go in the scene. Each function throws, and changes nothing, if the core refuses them. */

import { voxelsMoving } from "../../model/edits.js";
import { endName, nameOf } from "../../model/meetings.js";
import { type Scene, type Segment, showsSegments, type TabId } from "../../../common/scene/scene.js";
import type { Store } from "../../model/store.js";
import type { Trail } from "../../../common/scene/trail.js";
import type { Vec } from "../../../common/scene/vec.js";
import { certainMove, certainSegments } from "../../parse/certain.js";
import { LONGEST_LINE } from "../../parse/line.js";

export const dimensionShown = ({ tab }: Scene): number => (tab === "3d" ? 3 : 2);

const takesSegment = (scene: Scene, dimension: number): boolean => dimension === 2 && showsSegments(scene);

/** What the points that a paste sets are called: From and To, or the ends of both selected segments. */
export function endNames(scene: Scene, dimension: number): string[] {
  if (!takesSegment(scene, dimension)) return ["From", "To"];
  return scene.pair.flatMap((segment) => [endName(nameOf(scene, segment), 0), endName(nameOf(scene, segment), 1)]);
}

/** Every digit, since the point is to replay a frame exactly. */
const inFull = (point: Vec): string => `(${point.join(", ")})`;

/** In the order of `endNames`. An end that is `undefined` stays as it is. */
export type Ends = readonly (Vec | undefined)[];

const dimensionOf = (ends: Ends): number => ends.find(Boolean)?.length ?? 2;

export function describeEnds(scene: Scene, ends: Ends): string {
  const names = endNames(scene, dimensionOf(ends));
  return ends.flatMap((end, at) => (end ? `${names[at]} ${inFull(end)}` : [])).join(", ");
}

function segmentsWith({ segments, pair }: Scene, ends: Ends): Segment[] {
  return segments.map((segment, index) => {
    const at = pair.indexOf(index);
    return at < 0 ? segment : [ends[2 * at] ?? segment[0], ends[2 * at + 1] ?? segment[1]];
  });
}

/** Points of the other dimension open a tab that can show them. */
export function setEnds({ scene, voxels, change }: Store, ends: Ends): void {
  const [[from, to], { tab }] = [ends, scene.value];
  const path = { ...(from && { from }), ...(to && { to }) };
  const patch: Partial<Scene> =
    dimensionOf(ends) === 3
      ? { tab: "3d", voxels: { ...voxels.value, ...path } }
      : showsSegments(scene.value)
        ? { segments: segmentsWith(scene.value, ends) }
        : { tab: tab === "3d" ? "sweep" : tab, ...path };
  change({ ...patch, replaying: false }, { reframe: true });
}

/** Sets what a text says for certain, and gives that in words. It leaves any other text for the user to read out. */
export function setIfCertain(store: Store, text: string): string | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const scene = store.scene.value;
  const ends = certainMove(text, dimensionShown(scene)) ?? (showsSegments(scene) ? certainSegments(text) : undefined);
  if (ends) setEnds(store, ends);
  return ends && describeEnds(scene, ends);
}

/** Opens the tab that judges the log as a point's or as the body's. */
export function setTrail({ voxels, change }: Store, trail: Trail, isBody: boolean): void {
  const tab: TabId = trail.dimension === 3 ? "3d" : isBody ? "body" : "sweep";
  const world = tab === "3d" && { voxels: voxelsMoving(voxels.value, isBody) };
  change({ trail, replaying: true, frame: null, tab, step: null, ...world }, { reframe: true });
}
