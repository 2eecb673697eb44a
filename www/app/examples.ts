/** Every tab's examples. They are fetched with the first of their menu or a presentation that is opened. */

import type { Example, TabId } from "../../common/scene/scene.js";
import { BODY_EXAMPLES } from "../tabs/body/examples.js";
import { BODY_ITEM_EXAMPLES } from "../tabs/body/item-examples.js";
import { BODY_ROUND_EXAMPLES } from "../tabs/body/round-examples.js";
import { BODY_TERRAIN_EXAMPLES } from "../tabs/body/terrain-examples.js";
import { SEGMENT_EXAMPLES } from "../tabs/segments/examples.js";
import { SWEEP_EXAMPLES } from "../tabs/sweep/examples.js";
import { SWEEP_TERRAIN_EXAMPLES } from "../tabs/sweep/terrain-examples.js";
import { VOXEL_BLOCK_EXAMPLES } from "../tabs/voxels/block-examples.js";
import { VOXEL_EXAMPLES } from "../tabs/voxels/examples.js";

/** Some examples of a tab, under one heading of the menu. */
export interface ExampleGroup {
  tab: TabId;
  title: string;
  examples: readonly Example[];
}

export const EXAMPLE_GROUPS: readonly ExampleGroup[] = [
  { tab: "sweep", title: "Sweep", examples: [...SWEEP_EXAMPLES, ...SWEEP_TERRAIN_EXAMPLES] },
  { tab: "segments", title: "Segments", examples: SEGMENT_EXAMPLES },
  { tab: "body", title: "Body", examples: [...BODY_EXAMPLES, ...BODY_TERRAIN_EXAMPLES] },
  { tab: "body", title: "Body: things that move", examples: BODY_ITEM_EXAMPLES },
  { tab: "body", title: "Body: balls, bounces and nudges", examples: BODY_ROUND_EXAMPLES },
  { tab: "3d", title: "3D", examples: VOXEL_EXAMPLES },
  { tab: "3d", title: "3D: slabs, stairs and fences", examples: VOXEL_BLOCK_EXAMPLES },
];

export const examplesOf = (tab: TabId): Example[] =>
  EXAMPLE_GROUPS.filter((group) => group.tab === tab).flatMap(({ examples }) => examples);
