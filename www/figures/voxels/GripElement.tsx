import type { JSX } from "preact";
import { changeVoxels } from "../../model/edits.js";
import { latticeOf } from "../../model/lattice.js";
import { AXES } from "../../../common/numerals.js";
import { HandleButton, placedAt } from "../../stage/HandleButton.js";
import type { Handle } from "../../stage/handles.js";
import type { Box } from "../../stage/labels.js";
import { orbitOf } from "../../stage/orbit.js";
import { useStore } from "../../ui/store-context.js";
import { END_NAMES, type Grip } from "./grips.js";

/** The element over a grip: a focusable one for the dot, a tooltip for an arrow. The stage drags both. */
export function GripElement({
  grip: { end, axes, pixel },
  covered,
}: {
  grip: Grip;
  covered: readonly Box[];
}): JSX.Element {
  const store = useStore();
  const [orbit, voxels] = [orbitOf(store), store.voxels.value];
  if (axes.length === 1) {
    return (
      <span
        class="axis-grip"
        title={`${END_NAMES[end]} along ${AXES[axes[0]]}`}
        style={placedAt(pixel, orbit.view.size)}
      />
    );
  }
  const move: Handle["move"] = (point, gesture) => changeVoxels(store, { [end]: point }, { gesture });
  const handle = { name: `${END_NAMES[end]} handle`, at: voxels[end], move };
  return (
    <HandleButton
      handle={handle}
      camera={orbit}
      pixel={pixel}
      lattice={latticeOf(store.voxelWorld.value)}
      yUp
      covered={covered}
    />
  );
}
