/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid) {
  const at = { ...from };
  // The corners are pulled in a little, so that a box on a floor is not in it.
  const inset = tile.x / 1000;
  const hitsWall = () =>
    [box.min.x + inset, box.max.x - inset].some((x) =>
      [box.min.y + inset, box.max.y - inset].some((y) =>
        isSolid(Math.floor((at.x + x) / tile.x), Math.floor((at.y + y) / tile.y)),
      ),
    );

  /** Jumps along one axis. If a corner lands in a wall, backs up to that tile's edge. @param {Axis} a */
  function advance(a) {
    at[a] = to[a];
    if (to[a] === from[a] || !hitsWall()) return false;
    if (to[a] > from[a]) at[a] = Math.floor((at[a] + box.max[a] - inset) / tile[a]) * tile[a] - box.max[a];
    else at[a] = (Math.floor((at[a] + box.min[a] + inset) / tile[a]) + 1) * tile[a] - box.min[a];
    return true;
  }

  advance("x");
  const grounded = advance("y") && to.y > from.y;
  return { ...at, grounded };
}
