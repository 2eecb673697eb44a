// Rounds every result to 32 bits, as a float does.
const f = Math.fround;

/** @type {IntersectRoutine} */
export function intersect(a0, a1, b0, b1) {
  const a = { x: f(a1.x - a0.x), y: f(a1.y - a0.y) };
  const b = { x: f(b1.x - b0.x), y: f(b1.y - b0.y) };
  const gap = { x: f(b0.x - a0.x), y: f(b0.y - a0.y) };
  // Solve a0 + t a = b0 + s b. On one line this is 0 / 0.
  const t = f(cross(gap, b) / cross(a, b));
  const s = f(cross(gap, a) / cross(a, b));
  if (t >= 0 && t <= 1 && s >= 0 && s <= 1) {
    return { x: f(a0.x + f(t * a.x)), y: f(a0.y + f(t * a.y)) };
  }
  return null;
}

/** @type {(u: Vector, v: Vector) => number} */
const cross = (u, v) => f(f(u.x * v.y) - f(u.y * v.x));
