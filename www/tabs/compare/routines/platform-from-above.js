/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid, isPlatform) {
  const at = { ...from };
  // An overlap this small is rounding, and counts as touching.
  const TOUCH = 1e-9;

  /** Moves along `a`, up to the first tile that stops it. @param {Axis} a @param {Axis} b @param {TileTest} stops */
  function advance(a, b, stops) {
    const step = Math.sign(to[a] - at[a]);
    if (step === 0) return false;
    const edge = step > 0 ? box.max[a] : box.min[a];
    const first = Math.floor((at[b] + box.min[b]) / tile[b] + TOUCH);
    const last = Math.ceil((at[b] + box.max[b]) / tile[b] - TOUCH) - 1;
    // Only grid lines that the leading edge crosses count, so a tile that it is already in never stops it.
    let line = step * Math.ceil((step * (at[a] + edge)) / tile[a] - TOUCH);
    for (; step * line * tile[a] < step * (to[a] + edge); line += step) {
      const beyond = step > 0 ? line : line - 1;
      for (let beside = first; beside <= last; beside++) {
        if (a === "x" ? stops(beyond, beside) : stops(beside, beyond)) {
          at[a] = line * tile[a] - edge;
          return true;
        }
      }
    }
    at[a] = to[a];
    return false;
  }

  // A platform is solid to a fall, and to nothing else.
  const isFalling = to.y > from.y;
  advance("x", "y", isSolid);
  const isStopped = advance("y", "x", (x, y) => isSolid(x, y) || (isFalling && isPlatform(x, y)));
  return { ...at, grounded: isStopped && isFalling };
}
