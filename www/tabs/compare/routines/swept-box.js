/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid) {
  const at = { ...from };
  const rest = { x: to.x - from.x, y: to.y - from.y };
  let grounded = false;

  /** When the box starts and stops overlapping tile number k on one axis. @param {Axis} a @param {number} k */
  function times(a, k) {
    const near = k * tile[a] - (at[a] + box.max[a]);
    const far = (k + 1) * tile[a] - (at[a] + box.min[a]);
    if (rest[a] === 0) return near <= 0 && far >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
    return [near / rest[a], far / rest[a]].sort((p, q) => p - q);
  }

  /** The tiles that the move passes on one axis, and one more on each side. @param {Axis} a */
  const span = (a) => [
    Math.floor((Math.min(from[a], to[a]) + box.min[a]) / tile[a]) - 1,
    Math.floor((Math.max(from[a], to[a]) + box.max[a]) / tile[a]),
  ];

  // Each contact takes the motion off one axis, so there are at most two.
  for (let contact = 0; contact < 2; contact++) {
    let [first, blocked] = [1, ""];
    for (let [row, lastRow] = span("y"); row <= lastRow; row++) {
      for (let [column, lastColumn] = span("x"); column <= lastColumn; column++) {
        if (!isSolid(column, row)) continue;
        const [[inX, outX], [inY, outY]] = [times("x", column), times("y", row)];
        const enters = Math.max(inX, inY);
        // A start that rounding has put a hair inside still counts.
        if (enters > -1e-9 && enters < first && enters < Math.min(outX, outY)) {
          [first, blocked] = [enters, inX > inY ? "x" : "y"];
        }
      }
    }
    at.x += first * rest.x;
    at.y += first * rest.y;
    if (!blocked) break;
    grounded ||= blocked === "y" && rest.y > 0;
    rest.x *= blocked === "x" ? 0 : 1 - first;
    rest.y *= blocked === "y" ? 0 : 1 - first;
  }
  return { ...at, grounded };
}
