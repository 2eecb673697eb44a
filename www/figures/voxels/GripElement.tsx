import type { JSX } from "preact";
import { attempt } from "../../ui/notices.js";
import { scene } from "../../model/store.js";
import { arrowOf } from "../../stage/HandleButton.js";
import { nudged } from "../../stage/handles.js";
import { AXES, formatPoint } from "../../model/numerals.js";
import { END_NAMES, type Grip } from "./grips.js";
import type { Orbit } from "../../stage/orbit.js";
import { changeVoxels, voxels } from "./state.js";

const PAGE_KEYS: Record<string, [number, number] | undefined> = { PageUp: [2, 1], PageDown: [2, -1] };

/** The element over a grip: a focusable one for the dot, a tooltip for an arrow. The stage drags both. */
export function GripElement({ grip: { end, axes, pixel }, orbit }: { grip: Grip; orbit: Orbit }): JSX.Element {
  const [x, y] = pixel.map((at, axis) => Math.min(Math.max(at, -100), orbit.view.size[axis] + 100));
  const style = { transform: `translate(${x}px, ${y}px)` };
  if (axes.length === 1)
    return <span class="axis-grip" title={`${END_NAMES[end]} along ${AXES[axes[0]]}`} style={style} />;

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrowOf(event.key, true) ?? PAGE_KEYS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const lattice = { unit: voxels.value.tiles.tile_size, origin: [0, 0, 0] };
    const fraction = event.shiftKey ? 1 : event.altKey ? 0.01 : 0.1;
    attempt(() =>
      changeVoxels(
        { [end]: nudged(voxels.value[end], ...arrow, scene.value.snap, lattice, fraction) },
        { gesture: end },
      ),
    );
    orbit.reveal(voxels.value[end]);
  }

  return (
    <button
      type="button"
      class="handle"
      aria-label={`${END_NAMES[end]} handle`}
      aria-description={`At ${formatPoint(voxels.value[end])}. Left and Right change x, Up and Down y, Page Up and Page Down z.`}
      data-end={end}
      data-space-plays
      style={style}
      onKeyDown={onKeyDown}
      onFocus={() => orbit.reveal(voxels.value[end], 0)}
    />
  );
}
