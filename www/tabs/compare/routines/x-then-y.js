/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid) {
  const at = { ...from };
  // An overlap this small is rounding, and counts as touching.
  const TOUCH = 1e-9;

  /** Moves along `a`, up to the first wall. Returns whether there was one. @param {Axis} a @param {Axis} b */
  function advance(a, b) {
    const step = Math.sign(to[a] - at[a]);
    if (step === 0) return false;
    const edge = step > 0 ? box.max[a] : box.min[a];
    const first = Math.floor((at[b] + box.min[b]) / tile[b] + TOUCH);
    const last = Math.ceil((at[b] + box.max[b]) / tile[b] - TOUCH) - 1;
    // Every grid line that the leading edge would cross, in order.
    let line = step * Math.ceil((step * (at[a] + edge)) / tile[a] - TOUCH);
    for (; step * line * tile[a] < step * (to[a] + edge); line += step) {
      const beyond = step > 0 ? line : line - 1;
      for (let beside = first; beside <= last; beside++) {
        if (a === "x" ? isSolid(beyond, beside) : isSolid(beside, beyond)) {
          at[a] = line * tile[a] - edge;
          return true;
        }
      }
    }
    at[a] = to[a];
    return false;
  }

  advance("x", "y");
  const grounded = advance("y", "x") && to.y > from.y;
  return { ...at, grounded };
}
