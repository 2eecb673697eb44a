/** A link that is short enough to send. */

import type { Scene } from "../model/scene.js";
import { cellCount, type Tiles } from "../model/tiles.js";
import { aroundEvents, aroundPaths, patched, sameAnswers } from "../model/crop.js";
import { writeFragment } from "./link.js";
import { answerOf, type Query, queryOf, voxelQuery } from "../model/query.js";

/** Browsers take far more, but mail, chat and issue trackers do not. */
export const LONGEST_LINK = 8000;
/** A grid this small is not what makes a link long. */
const MOST_UNCROPPED_CELLS = 4096;

export const linkTo = async (scene: Scene, page: string): Promise<string> => page + (await writeFragment(scene));

export interface CroppedLink {
  link: string;
  /** Whether the tiles along the path are gone too, except near its start and its contacts. */
  thinned: boolean;
}

function cropped(queries: Query[], margin: number, thinned: boolean): Tiles | undefined {
  if (cellCount(queries[0].tiles.size) <= MOST_UNCROPPED_CELLS) return queries[0].tiles;
  const frame = aroundPaths(queries, margin);
  const tiles = thinned ? patched(frame, aroundEvents(queries, margin)) : frame;
  return sameAnswers(queries)(tiles) ? tiles : undefined;
}

/** As much around the paths as fits, such that every tab's answer stays the same. */
export async function croppedLinkTo(scene: Scene, page: string): Promise<CroppedLink | undefined> {
  const queries = (["sweep", "body"] as const).map((tab) => queryOf({ ...scene, tab }));
  const { voxels } = scene;
  // Without an answer, there is no telling which tiles it depends on.
  const inVoxels = voxels ? [voxelQuery(voxels), { ...voxelQuery(voxels), body: null }] : [];
  if (![...queries, ...inVoxels].every(answerOf)) return undefined;
  for (const thinned of [false, true]) {
    for (const margin of [24, 8, 2]) {
      const tiles = cropped(queries, margin, thinned);
      const solids = voxels && cropped(inVoxels, margin, thinned);
      if (!tiles || solids === undefined) continue;
      const link = await linkTo({ ...scene, tiles, voxels: voxels && solids && { ...voxels, tiles: solids } }, page);
      if (link.length <= LONGEST_LINK) return { link, thinned };
    }
  }
  return undefined;
}
