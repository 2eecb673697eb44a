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
import { lazy } from "../ui/lazy.js";

export interface Tab {
  id: TabId;
  title: string;
  View: ComponentType;
  examples: readonly Example[];
}

const BodyTab = lazy("the Body tab", async () => (await import("../tabs/body/BodyTab.js")).BodyTab);
const VoxelsTab = lazy("the 3D tab", async () => (await import("../tabs/voxels/VoxelsTab.js")).VoxelsTab);
const CompareTab = lazy("the Compare tab", async () => (await import("../tabs/compare/CompareTab.js")).load());

export const TABS: readonly Tab[] = [
  { id: "sweep", title: "Sweep", View: SweepTab, examples: [...SWEEP_EXAMPLES, ...SWEEP_TERRAIN_EXAMPLES] },
  { id: "segments", title: "Segments", View: SegmentsTab, examples: SEGMENT_EXAMPLES },
  { id: "body", title: "Body", View: BodyTab, examples: [...BODY_EXAMPLES, ...BODY_TERRAIN_EXAMPLES] },
  { id: "3d", title: "3D", View: VoxelsTab, examples: VOXEL_EXAMPLES },
  { id: "compare", title: "Compare", View: CompareTab, examples: [] },
];
