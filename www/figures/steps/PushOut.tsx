import type { JSX } from "preact";
import { push_out } from "../../../js/core.js";
import type { MoveRun } from "../../model/move-run.js";
import { formatCount } from "../../../common/numerals.js";
import { minus, type Vec } from "../../../common/scene/vec.js";
import { attempt, notify } from "../../ui/notices.js";
import { useStore } from "../../ui/store-context.js";

/** In tiles, by their shortest side. */
const REACH = 24;

interface Props {
  run: MoveRun;
  onPush: (from: Vec) => void;
}

/** Offers to move a body that starts in a solid to the nearest free position. */
export function PushOut({ run: { world, body, from, numerals }, onPush }: Props): JSX.Element {
  const store = useStore();
  function push(): void {
    const reach = REACH * Math.min(...world.tiles.tile_size);
    const position = world.ask((solids) => push_out(solids, body.shape, from, reach, world.filter));
    if (!position) return notify(store, `The body fits nowhere within ${formatCount(REACH, world.noun)} of From.`);
    // The depth tells a rounding error from a real overlap, so it never shows as 0.
    const distance = Math.hypot(...minus(position, from));
    const shown = distance < 0.001 ? distance.toExponential(1) : numerals.number(distance);
    onPush(position);
    notify(store, `Pushed out by ${shown}. A move does this by itself, as far as Recover allows.`, "done");
  }
  return (
    <button
      class="push-out"
      title="Move From to the nearest position at which the body is free"
      onClick={() => attempt(store, push)}
    >
      Push out
    </button>
  );
}
