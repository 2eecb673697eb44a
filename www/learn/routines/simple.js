// The first and last tile from low to high, on one axis.
/** @param {number} low @param {number} high @param {number} size */
function tilesCovered(low, high, size) {
  const first = Math.floor(low / size);
  const last = Math.ceil(high / size) - 1;
  return [first, last];
}

// Moves the box along one axis, and returns its new position.
/** @param {Vector} at @param {"x" | "y"} axis @param {number} distance @param {BoxOffsets} box @param {TileLevel} level */
function moveAlong(at, axis, distance, box, level) {
  const size = level.tile[axis];
  const skin = size / 1000;
  const across = axis === "x" ? "y" : "x";
  // Test a box that is smaller by the skin.
  const low = at[across] + box.min[across] + skin;
  const high = at[across] + box.max[across] - skin;
  const [first, last] = tilesCovered(low, high, level.tile[across]);

  const step = distance > 0 ? 1 : -1;
  const front = step > 0 ? box.max[axis] : box.min[axis];
  const start = at[axis] + front;
  const end = start + distance;
  /** @param {number} edge */
  const lineAhead = (edge) =>
    step * Math.ceil((step * edge - skin) / size);

  // Test the strip at each line that is crossed.
  let line = lineAhead(start);
  for (; (end - line * size) * step > 0; line += step) {
    const strip = step > 0 ? line : line - 1;
    for (let k = first; k <= last; k++) {
      const [x, y] = axis === "x" ? [strip, k] : [k, strip];
      if (level.shapeAt(x, y))
        return { ...at, [axis]: line * size - front };
    }
  }
  return { ...at, [axis]: at[axis] + distance };
}

/** @param {Vector} from @param {Vector} to @param {BoxOffsets} box @param {TileLevel} level */
export function move(from, to, box, level) {
  const d = { x: to.x - from.x, y: to.y - from.y };
  const beside = moveAlong(from, "x", d.x, box, level);
  const at = moveAlong(beside, "y", d.y, box, level);

  const reach = (3 * level.tile.y) / 1000; // Three skins.
  /** @param {number} dy */
  const isBlocked = (dy) =>
    moveAlong(at, "y", dy, box, level).y !== at.y + dy;
  // Look for a floor just below.
  const grounded = d.y >= 0 && isBlocked(reach);
  const bumped = d.y < 0 && isBlocked(-reach);
  return { position: at, grounded, bumped };
}
