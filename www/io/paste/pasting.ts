/** What pasted text is, and where pasted points go. */

import { changeVoxels } from "../../model/edits.js";
import { endName, nameOf } from "../../model/meetings.js";
import { type Scene, showsSegments } from "../../model/scene.js";
import type { Store } from "../../model/store.js";
import type { Vec } from "../../model/vec.js";
import { parsePoints } from "../../ui/parse.js";

export type Pasted =
  { kind: "link"; fragment: string } | { kind: "points"; points: Vec[] } | { kind: "file" } | { kind: "unknown" };

export const dimensionShown = ({ tab }: Scene): number => (tab === "3d" ? 3 : 2);

export function classify(pasted: string, dimension: number): Pasted {
  const text = pasted.trim();
  const isDocument = /^(<[?!]|<(map|tileset)\b)|"(format|layers|levels|layerInstances)"\s*:/.test(text);
  const fragmentAt = isDocument ? -1 : text.search(/#scene\d/);
  if (fragmentAt >= 0) return { kind: "link", fragment: text.slice(fragmentAt).split(/(?<![\r\n])[ \t]/)[0] };
  const lines = text.split(/\s*[\r\n]\s*/, 3).length;
  const isDrawing = lines > 1 && /##|\.{4}/.test(text);
  const points = isDrawing || isDocument ? undefined : parsePoints(text, dimension);
  if (points) return { kind: "points", points };
  const isLog = /[([{:=]\s*-?\d/.test(text.slice(0, 1000)) && !isDrawing;
  return isDocument || (lines > 1 && !isLog) ? { kind: "file" } : { kind: "unknown" };
}

/** What the open tab calls the two points that a paste sets. */
export function endNames(scene: Scene): [string, string] {
  const segment = nameOf(scene, scene.pair[0]);
  return showsSegments(scene) ? [endName(segment, 0), endName(segment, 1)] : ["From", "To"];
}

/** Every digit, since the point is to replay a frame exactly. */
export const inFull = (point: Vec): string => `(${point.join(", ")})`;

export function describeEnds(scene: Scene, [from, to]: readonly Vec[]): string {
  const [first, second] = endNames(scene);
  return `${first} ${inFull(from)}, ${second} ${inFull(to)}`;
}

/** Throws if the core refuses them. */
export function setEnds(store: Store, ends: { from?: Vec; to?: Vec }): void {
  const { scene, change } = store;
  const { tab, segments, pair } = scene.value;
  if (tab === "3d") return changeVoxels(store, ends, { reframe: true });
  if (!showsSegments(scene.value)) return change(ends, { reframe: true });
  const [start, end] = segments[pair[0]];
  change({ segments: segments.with(pair[0], [ends.from ?? start, ends.to ?? end]) }, { reframe: true });
}
