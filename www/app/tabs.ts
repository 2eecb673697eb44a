import type { ComponentType } from "preact";
import type { Example, TabId } from "../../common/scene/scene.js";
import { BODY_EXAMPLES } from "../tabs/body/examples.js";
import { BODY_TERRAIN_EXAMPLES } from "../tabs/body/terrain-examples.js";
import { SEGMENT_EXAMPLES } from "../tabs/segments/examples.js";
import { SegmentsTab } from "../tabs/segments/SegmentsTab.js";
import { SWEEP_EXAMPLES } from "../tabs/sweep/examples.js";
import { SweepTab } from "../tabs/sweep/SweepTab.js";
import { SWEEP_TERRAIN_EXAMPLES } from "../tabs/sweep/terrain-examples.js";
import { VOXEL_EXAMPLES } from "../tabs/voxels/examples.js";

export interface Tab {
  id: TabId;
  title: string;
  /** Part of the first load, or fetched when the tab opens. */
  view: { component: ComponentType } | { load: () => Promise<ComponentType> };
  examples: readonly Example[];
}

const sweep: Tab = {
  id: "sweep",
  title: "Sweep",
  view: { component: SweepTab },
  examples: [...SWEEP_EXAMPLES, ...SWEEP_TERRAIN_EXAMPLES],
};
const segments: Tab = {
  id: "segments",
  title: "Segments",
  view: { component: SegmentsTab },
  examples: SEGMENT_EXAMPLES,
};

const voxels: Tab = {
  id: "3d",
  title: "3D",
  view: { load: async () => (await import("../tabs/voxels/VoxelsTab.js")).VoxelsTab },
  examples: VOXEL_EXAMPLES,
};

const compare: Tab = {
  id: "compare",
  title: "Compare",
  view: { load: async () => (await import("../tabs/compare/load.js")).load() },
  examples: [],
};
const body: Tab = {
  id: "body",
  title: "Body",
  view: { load: async () => (await import("../tabs/body/BodyTab.js")).BodyTab },
  examples: [...BODY_EXAMPLES, ...BODY_TERRAIN_EXAMPLES],
};

export const TABS: readonly Tab[] = [sweep, segments, body, voxels, compare];

const replay = (dimension: 2 | 3) => async () => (await import("../tabs/replay/load.js")).load(dimension);

/** What stands in for a tab's own view while it replays a trail, by the trail's dimension. */
export const REPLAYS = { 2: { load: replay(2) }, 3: { load: replay(3) } };
