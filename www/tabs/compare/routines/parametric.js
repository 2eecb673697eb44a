/** @type {IntersectRoutine} */
export function intersect(a0, a1, b0, b1) {
  const a = { x: a1.x - a0.x, y: a1.y - a0.y };
  const b = { x: b1.x - b0.x, y: b1.y - b0.y };
  const gap = { x: b0.x - a0.x, y: b0.y - a0.y };
  // Solve a0 + t a = b0 + s b. On one line this is 0 / 0.
  const t = cross(gap, b) / cross(a, b);
  const s = cross(gap, a) / cross(a, b);
  if (t >= 0 && t <= 1 && s >= 0 && s <= 1) {
    return { x: a0.x + t * a.x, y: a0.y + t * a.y };
  }
  return null;
}

/** @type {(u: Vector, v: Vector) => number} */
const cross = (u, v) => u.x * v.y - u.y * v.x;
