import type { JSX } from "preact";
import { inTiles } from "../../../../common/scene/tiles.js";
import type { MoveRun } from "../../../model/move-run.js";
import { minus } from "../../../../common/scene/vec.js";
import { FRAMES_PER_SECOND } from "../../../model/item-motion.js";
import { Numbers } from "../../../ui/Numbers.js";

/** `showsEnd` is off while the steps have yet to get there. */
export function FrameNumbers({ run, showsEnd = true }: { run: MoveRun; showsEnd?: boolean }): JSX.Element {
  const [{ world, result }, { from, to }] = [run, run.frame ?? run];
  const tiles = Math.hypot(...inTiles(minus(to, from), world.tiles));
  const rows = {
    From: run.numerals.point(from),
    To: run.numerals.point(to),
    "Ends at": showsEnd ? run.numerals.point(result.position) : "?",
    Length: `${run.numerals.number(tiles)} tiles in 1/${FRAMES_PER_SECOND} s`,
  };
  return <Numbers rows={rows} />;
}
