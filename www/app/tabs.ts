import type { ComponentType } from "preact";
import type { TabId } from "../../common/scene/scene.js";
import { SweepTab } from "../tabs/sweep/SweepTab.js";
import { lazy } from "../ui/lazy.js";

export interface Tab {
  id: TabId;
  title: string;
  View: ComponentType;
}

const SegmentsTab = lazy("the Segments tab", async () => (await import("../tabs/segments/SegmentsTab.js")).SegmentsTab);
const BodyTab = lazy("the Body tab", async () => (await import("../tabs/body/BodyTab.js")).BodyTab);
const VoxelsTab = lazy("the 3D tab", async () => (await import("../tabs/voxels/VoxelsTab.js")).VoxelsTab);
const CompareTab = lazy("the Compare tab", async () => (await import("../tabs/compare/CompareTab.js")).load());

export const TABS: readonly Tab[] = [
  { id: "sweep", title: "Sweep", View: SweepTab },
  { id: "segments", title: "Segments", View: SegmentsTab },
  { id: "body", title: "Body", View: BodyTab },
  { id: "3d", title: "3D", View: VoxelsTab },
  { id: "compare", title: "Compare", View: CompareTab },
];
