/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid, isPlatform, slopeAt) {
  // An overlap this small is rounding, and counts as touching.
  const TOUCH = 1e-9;
  const at = { ...from };

  /** The columns or rows that the box is in. @param {Axis} a */
  function covered(a) {
    const first = Math.floor((at[a] + box.min[a]) / tile[a] + TOUCH);
    const end = Math.ceil((at[a] + box.max[a]) / tile[a] - TOUCH);
    return Array.from({ length: end - first }, (_, index) => first + index);
  }

  /** Moves less than a tile along `a`, up to the first wall. @param {Axis} a @param {number} by */
  function advance(a, by) {
    const step = Math.sign(by);
    const edge = step > 0 ? box.max[a] : box.min[a];
    const line = step * Math.ceil((step * (at[a] + edge)) / tile[a] - TOUCH);
    const beyond = step > 0 ? line : line - 1;
    // A side that a slope or another solid hides is no wall.
    const isSide = (/** @type {number} */ row) =>
      isSolid(beyond, row) && !slopeAt(beyond - step, row) && !isSolid(beyond - step, row);
    const isWall =
      a === "x"
        ? covered("y").some(isSide)
        : covered("x").some((column) => isSolid(column, beyond) && !isSolid(column, line));
    const room = isWall ? step * (line * tile[a] - edge - at[a]) : Infinity;
    at[a] += step * Math.min(Math.abs(by), room);
    return room < Math.abs(by) - TOUCH;
  }

  /** How far below the box the first floor is. One up to `climb` above its bottom counts too. @param {number} climb */
  function gapBelow(climb) {
    const bottom = at.y + box.max.y;
    const middle = (at.x + (box.min.x + box.max.x) / 2) / tile.x;
    const rows = [...covered("y"), Math.floor(bottom / tile.y + 0.25)];
    // At a slope it stands by the middle of its feet, and elsewhere by all of them.
    const isAtSlope = covered("x").some((column) => rows.some((row) => slopeAt(column, row)));
    let gap = Infinity;
    for (const column of isAtSlope ? [Math.floor(middle)] : covered("x")) {
      for (const row of [-1, 0, 1].map((step) => Math.floor(bottom / tile.y) + step)) {
        const slope = slopeAt(column, row);
        if (!slope && (!isSolid(column, row) || isSolid(column, row - 1) || slopeAt(column, row - 1))) continue;
        const along = Math.min(Math.max(middle - column, 0), 1);
        const height = slope ? slope.left + (slope.right - slope.left) * along : 1;
        const below = (row + 1 - height) * tile.y - bottom;
        if (below > -climb) gap = Math.min(gap, below);
      }
    }
    return gap;
  }

  // The move is taken in parts of at most a quarter of a tile.
  const parts = Math.ceil(4 * Math.max(Math.abs(to.x - from.x) / tile.x, Math.abs(to.y - from.y) / tile.y));
  const [across, down] = [(to.x - from.x) / parts, (to.y - from.y) / parts];
  const climb = (Math.abs(across) / tile.x + 1 / 16) * tile.y;
  let grounded = false;
  for (let part = 0; part < parts; part++) {
    const before = { ...at };
    advance("x", across);
    // It goes up the slope, unless its head would meet a ceiling.
    if (advance("y", Math.min(gapBelow(climb), 0))) Object.assign(at, before);
    const gap = gapBelow(climb);
    grounded = down >= 0 && gap <= down + TOUCH;
    if (down < 0) advance("y", down);
    else at.y += Math.min(gap, down);
  }
  return { ...at, grounded };
}
