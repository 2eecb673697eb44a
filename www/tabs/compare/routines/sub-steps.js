/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  const STEPS = 4;
  let point = from;
  for (let step = 1; step <= STEPS; step++) {
    const t = step / STEPS;
    const next = {
      x: from.x + t * (to.x - from.x),
      y: from.y + t * (to.y - from.y),
    };
    const x = Math.floor(next.x / tile.x);
    const y = Math.floor(next.y / tile.y);
    // Stay at the last free sample.
    if (isSolid(x, y)) return { point, cell: { x, y } };
    point = next;
  }
  return null;
}
