import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Plate, PlateOptionsContext } from "../figures/Plate.js";
import { voxelRun, VoxelsFigure } from "../figures/voxels/VoxelsFigure.js";
import { useStore } from "../ui/store-context.js";
import { RunControls, RunPanel } from "./run-parts.js";

export function VoxelView(): JSX.Element {
  const run = voxelRun(useStore());
  const { controls } = useContext(PlateOptionsContext);
  return (
    <Plate tall stage={<VoxelsFigure tools={controls === "all"} />} controls={<RunControls run={run} />}>
      <RunPanel run={run} />
    </Plate>
  );
}
