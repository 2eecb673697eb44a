import type { JSX } from "preact";
import { Dialog } from "../ui/Dialog.js";
import { KeyList } from "../ui/KeyList.js";

const KEYS = [
  ["← → or , .", "Step back, step forward"],
  ["Home End", "First step, last step"],
  ["Space", "Play or pause"],
  ["[ ]", "Slower, faster"],
  ["P", "Present in large type; PageDown and PageUp then go on and back"],
  ["+ − F", "Zoom in, zoom out, fit (twice: the whole level)"],
  ["Tab", "Reach a handle; arrows then nudge it (Shift: a whole tile, Alt: finely)"],
  ["PgUp PgDn", "In 3D: nudge a handle along z"],
  ["Enter", "On the picture: paint or erase the tile chosen with the arrows"],
  ["Ctrl+Z Ctrl+Y", "Undo, redo"],
  ["Ctrl+V", "Paste coordinates, a whole log, a level or a link"],
];

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How it works" onClose={onClose}>
      <p>
        A point moves from <b>From</b> (time t = 0) to <b>To</b> (t = 1). To find the first wall in its way, DDA (the
        digital differential analyser) visits just the tiles that the path passes. It keeps the time of the next
        vertical and the next horizontal grid line, <b>tMax</b>, and crosses whichever comes first. The line after that
        is always <b>tDelta</b> later.
      </p>
      <p>
        One rule settles every close call: the point is always in an empty tile, and passes to the next only through a
        side that they share.
      </p>
      <p>
        Drag a handle to move it, and drag anywhere else to paint or erase. The first button in the picture's corner has
        slopes, platforms and walls. Pan with Shift, the right button or two fingers.
      </p>
      <p>
        <b>Segments</b> shows where two segments meet, <b>Body</b> slides a character, <b>3D</b> does the same among
        voxels, and <b>Compare</b> checks common routines, or yours, against the exact answer.
      </p>
      <p>
        New to this? <a href="./learn/">The lesson</a> derives it all in fifteen minutes, and its{" "}
        <a href="./learn/player/">second chapter</a> builds a platformer's player.
      </p>
      <KeyList keys={KEYS} />
    </Dialog>
  );
}
