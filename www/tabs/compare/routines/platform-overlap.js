/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid, isPlatform) {
  // One pixel. Where tiles are not measured in pixels, a sixteenth of one.
  const pixel = Math.min(1, tile.x / 16, tile.y / 16);

  /** Whether any tile of this row that is under the box passes the test. @type {RowTest} */
  function inRow(row, x, test) {
    for (let column = Math.floor((x + box.min.x) / tile.x); column * tile.x < x + box.max.x; column++) {
      if (test(column, row)) return true;
    }
    return false;
  }

  /** @param {Vector} at */
  function overlaps({ x, y }) {
    for (let row = Math.floor((y + box.min.y) / tile.y); row * tile.y < y + box.max.y; row++) {
      if (inRow(row, x, isSolid)) return true;
    }
    return false;
  }

  let at = from;
  /** Steps along one axis until the next step would overlap. @param {Axis} a */
  function advance(a) {
    while (at[a] !== to[a]) {
      const left = to[a] - at[a];
      const next = { ...at, [a]: Math.abs(left) <= pixel ? to[a] : at[a] + Math.sign(left) * pixel };
      if (overlaps(next)) return;
      at = next;
    }
  }

  advance("x");
  advance("y");
  // If it is falling and its feet are in a platform's tile, it lands there.
  const row = Math.floor((at.y + box.max.y) / tile.y);
  if (to.y > from.y && inRow(row, at.x, isPlatform)) {
    return { x: at.x, y: row * tile.y - box.max.y, grounded: true };
  }
  return { ...at, grounded: overlaps({ x: at.x, y: at.y + pixel }) };
}
