import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Plate, PlateOptionsContext } from "../figures/Plate.js";
import { VoxelsFigure } from "../figures/voxels/VoxelsFigure.js";
import { voxelRun } from "../model/store.js";
import { useStore } from "../ui/store-context.js";
import { RunPanel, StepControls } from "./run-parts.js";

export function VoxelView(): JSX.Element {
  const run = voxelRun(useStore());
  const { controls } = useContext(PlateOptionsContext);
  return (
    <Plate tall stage={<VoxelsFigure tools={controls === "all"} />} controls={<StepControls />}>
      <RunPanel run={run} />
    </Plate>
  );
}
