/** @type {MoveRoutine} */
export function move(from, to, box, tile, isSolid) {
  // Go all the way, then look at the tiles that the box is in.
  let { x, y } = to;
  let grounded = false;
  const lastRow = Math.ceil((to.y + box.max.y) / tile.y) - 1;
  const lastColumn = Math.ceil((to.x + box.max.x) / tile.x) - 1;
  for (let row = Math.floor((to.y + box.min.y) / tile.y); row <= lastRow; row++) {
    for (let column = Math.floor((to.x + box.min.x) / tile.x); column <= lastColumn; column++) {
      if (!isSolid(column, row)) continue;
      // How far the box must go in each direction to leave this tile.
      const left = x + box.max.x - column * tile.x;
      const right = (column + 1) * tile.x - (x + box.min.x);
      const up = y + box.max.y - row * tile.y;
      const down = (row + 1) * tile.y - (y + box.min.y);
      const least = Math.min(left, right, up, down);
      // An earlier push may have taken it out already.
      if (least <= 0) continue;
      if (least === up) {
        y -= up;
        grounded = true;
      } else if (least === down) y += down;
      else if (least === left) x -= left;
      else x += right;
    }
  }
  return { x, y, grounded };
}
