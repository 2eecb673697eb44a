import type { JSX } from "preact";
import type { Trail } from "../../../common/scene/trail.js";
import type { Vec } from "../../../common/scene/vec.js";
import { Checkbox } from "../../ui/choices.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import type { Replayed } from "./draw.js";
import { flipped, placingOf, shiftedIn, withPlacing } from "./placing.js";

/** Lays a log on the level, where its game has other coordinates. */
export function PlacingFields({ replayed: { trail, world, marks } }: { replayed: Replayed }): JSX.Element {
  const store = useStore();
  const placing = placingOf(trail);
  const lay = (laid: Trail): void => store.change({ trail: laid }, { reframe: true });
  function shift(typed: Vec): void {
    if (!typed.every((x) => Math.abs(x) <= 1e100)) throw new RangeError("Use a shift from -1e100 to 1e100.");
    lay(withPlacing(trail, { ...placing, shift: typed }));
  }
  return (
    <>
      <div class="row spread">
        <Checkbox checked={placing.flipsY} onChange={() => lay(flipped(trail, world))}>
          Flip y
        </Checkbox>
        {marks && marks.outside > 0 && (
          <button onClick={() => lay(shiftedIn(trail, world))}>Shift it into the level</button>
        )}
      </div>
      <PointField label="Shift" value={placing.shift} onCommit={shift} />
    </>
  );
}
