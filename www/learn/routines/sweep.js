/** @param {Vector} from @param {Vector} to @param {Vector} tile @param {(x: number, y: number) => boolean} isSolid */
export function sweep(from, to, tile, isSolid) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  let x = Math.floor(from.x / tile.x);
  let y = Math.floor(from.y / tile.y);
  let t = 0;
  let normal = { x: 0, y: 0 };

  while (!isSolid(x, y)) {
    const lineX = (dx > 0 ? x + 1 : x) * tile.x;
    const lineY = (dy > 0 ? y + 1 : y) * tile.y;
    const tMaxX = dx ? (lineX - from.x) / dx : Infinity;
    const tMaxY = dy ? (lineY - from.y) / dy : Infinity;
    t = Math.min(tMaxX, tMaxY);
    if (t >= 1) return null;

    // At a tie, step in x unless that tile is solid.
    const tie = tMaxX === tMaxY;
    if (tie ? !isSolid(x + stepX, y) : tMaxX < tMaxY) {
      x += stepX;
      normal = { x: -stepX, y: 0 };
    } else {
      y += stepY;
      normal = { x: 0, y: -stepY };
    }
  }
  const point = { x: from.x + t * dx, y: from.y + t * dy };
  return { t, point, cell: { x, y }, normal };
}
