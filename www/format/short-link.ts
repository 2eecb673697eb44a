/** A link that is short enough to send. */

import type { Scene } from "../../common/scene/scene.js";
import { cellCount, type Tiles } from "../../common/scene/tiles.js";
import { aroundEvents, aroundPaths, patched, sameAnswers } from "../model/crop.js";
import { frameCount, frameWithin, slicedTrail, type Trail, trailBounds } from "../../common/scene/trail.js";
import { writeFragment } from "../../common/format/link.js";
import { answerOf, type Query, queryOf, voxelQuery } from "../model/query.js";

/** Browsers take far more, but mail, chat and issue trackers do not. */
export const LONGEST_LINK = 8000;
/** A grid this small is not what makes a link long. */
const MOST_UNCROPPED_CELLS = 4096;
/** More frames than this never fit. */
const MOST_LINKED_FRAMES = 1000;

export const linkTo = async (scene: Scene, page: string): Promise<string> => page + (await writeFragment(scene));

export interface CroppedLink {
  link: string;
  /** Whether the tiles along the path are gone too, except near its start and its contacts. */
  thinned: boolean;
  /** What is left of the trail, if that is not all of it. */
  trail?: Trail;
}

/** The paths whose tiles a trail needs: across all of it, and up by a step. They only mark out an area. */
function areaOf(trail: Trail | null, query: Query): Query[] {
  if (trail?.dimension !== query.from.length) return [];
  const [from, to] = trailBounds(trail);
  return [{ ...query, from, to }];
}

/** The whole trail, then fewer and fewer of the frames around the shown one. */
function* trailsWithin({ trail, frame }: Scene): Generator<Pick<Scene, "trail" | "frame">> {
  if (!trail || frameCount(trail) <= MOST_LINKED_FRAMES) yield { trail, frame };
  for (let count = MOST_LINKED_FRAMES; trail && count >= 2; count >>= 1) {
    const [shown, all] = [frameWithin(trail, frame), frameCount(trail)];
    const first = Math.max(Math.min(shown - (count >> 1), all - count), 0);
    if (count < all) yield { trail: slicedTrail(trail, first, first + count), frame: shown - first };
  }
}

function cropped(queries: Query[], areas: Query[], margin: number, thinned: boolean): Tiles | undefined {
  if (cellCount(queries[0].tiles.size) <= MOST_UNCROPPED_CELLS && !queries[0].tiles.walls?.length)
    return queries[0].tiles;
  const frame = aroundPaths([...queries, ...areas], margin);
  const patches = thinned && [...aroundEvents(queries, margin), ...areas.map((area) => aroundPaths([area], margin))];
  const tiles = patches ? patched(frame, patches) : frame;
  return sameAnswers(queries)(tiles) ? tiles : undefined;
}

/** As much around the paths as fits, such that every tab's answer stays the same, and every frame's mark. */
export async function croppedLinkTo(scene: Scene, page: string): Promise<CroppedLink | undefined> {
  for (const kept of trailsWithin(scene)) {
    const link = await linkOnFewerTiles({ ...scene, ...kept }, page);
    if (link) return kept.trail && kept.trail !== scene.trail ? { ...link, trail: kept.trail } : link;
  }
  return undefined;
}

async function linkOnFewerTiles(scene: Scene, page: string): Promise<CroppedLink | undefined> {
  const queries = (["sweep", "body"] as const).map((tab) => queryOf({ ...scene, tab }));
  const { voxels } = scene;
  // Without an answer, there is no telling which tiles it depends on.
  const inVoxels = voxels ? [voxelQuery(voxels), { ...voxelQuery(voxels), body: null }] : [];
  if (![...queries, ...inVoxels].every(answerOf)) return undefined;
  for (const thinned of [false, true]) {
    for (const margin of [24, 8, 2]) {
      const tiles = cropped(queries, areaOf(scene.trail, queries[1]), margin, thinned);
      const solids = voxels && cropped(inVoxels, areaOf(scene.trail, inVoxels[0]), margin, thinned);
      if (!tiles || solids === undefined) continue;
      const link = await linkTo({ ...scene, tiles, voxels: voxels && solids && { ...voxels, tiles: solids } }, page);
      if (link.length <= LONGEST_LINK) return { link, thinned };
    }
  }
  return undefined;
}
