// Routines that are right, each by its own convention, written without the core. They compute in
// integers: every float is a whole number of units of 2^-200.

function exactly(x) {
  return BigInt(x * 2 ** 200);
}

function quotient([top, bottom]) {
  return Number((top << 80n) / bottom) / 2 ** 80;
}

/** The sign of a - b, for fractions with positive denominators. */
function order(a, b) {
  return Math.sign(Number(a[0] * b[1] - b[0] * a[1]));
}

/** Half-open cells; a tie goes to y; a wall reached at the very end counts. */
function halfOpen(from, to, tile, isSolid) {
  const cell = {};
  const [step, end] = [{}, [1n, 1n]];
  for (const axis of "xy") {
    cell[axis] = Math.floor(from[axis] / tile[axis]) + 1;
    while (cell[axis] * tile[axis] > from[axis]) cell[axis]--;
    step[axis] = Math.sign(to[axis] - from[axis]);
  }
  if (isSolid(cell.x, cell.y)) return { point: from, cell };
  const exit = (axis) => {
    if (!step[axis]) return [2n, 1n];
    const [line, start] = [exactly((cell[axis] + (step[axis] > 0)) * tile[axis]), exactly(from[axis])];
    return [line - start, exactly(to[axis]) - start].map((part) => part * BigInt(step[axis]));
  };
  for (;;) {
    const axis = order(exit("x"), exit("y")) < 0 ? "x" : "y";
    if (order(exit(axis), end) > 0) return null;
    const t = quotient(exit(axis));
    cell[axis] += step[axis];
    if (isSolid(cell.x, cell.y)) {
      const point = { x: from.x + t * (to.x - from.x), y: from.y + t * (to.y - from.y) };
      return { point, cell, normal: { x: 0, y: 0, [axis]: -step[axis] } };
    }
  }
}

/** Closed cells: the first touch of any solid stops it. It gives only the point. */
function closed(from, to, tile, isSolid) {
  const range = (axis) => {
    const [a, b] = [from, to].map((end) => Math.floor(end[axis] / tile[axis]));
    return Array.from({ length: Math.abs(a - b) + 3 }, (_, index) => Math.min(a, b) - 1 + index);
  };
  let first;
  const rows = range("y");
  for (const x of range("x")) {
    for (const y of rows.filter((y) => isSolid(x, y))) {
      let [enters, leaves] = [0n, 1n].map((top) => [top, 1n]);
      for (const [axis, k] of Object.entries({ x, y })) {
        const speed = exactly(to[axis]) - exactly(from[axis]);
        const [low, high] = [k, k + 1].map((line) => exactly(line * tile[axis]) - exactly(from[axis]));
        if (speed === 0n) {
          if (low > 0n || high < 0n) leaves = [-1n, 1n];
          continue;
        }
        const [near, far] = (speed > 0n ? [low, high] : [-high, -low]).map((top) => [top, speed > 0n ? speed : -speed]);
        if (order(near, enters) > 0) enters = near;
        if (order(far, leaves) < 0) leaves = far;
      }
      if (order(enters, leaves) <= 0 && (!first || order(enters, first) < 0)) first = enters;
    }
  }
  return first && { x: from.x + quotient(first) * (to.x - from.x), y: from.y + quotient(first) * (to.y - from.y) };
}

/** Closed segments, yes or no. */
function orientations(a0, a1, b0, b1) {
  const side = (p, q, r) => {
    const [ux, uy, vx, vy] = [q, r].flatMap((end) => ["x", "y"].map((axis) => exactly(end[axis]) - exactly(p[axis])));
    return Math.sign(Number(ux * vy - uy * vx));
  };
  const boxesMeet = ["x", "y"].every(
    (axis) =>
      Math.min(a0[axis], a1[axis]) <= Math.max(b0[axis], b1[axis]) &&
      Math.min(b0[axis], b1[axis]) <= Math.max(a0[axis], a1[axis]),
  );
  return boxesMeet && side(a0, a1, b0) * side(a0, a1, b1) <= 0 && side(b0, b1, a0) * side(b0, b1, a1) <= 0;
}

const named = (entry, routine) => [exactly, quotient, order, String(routine).replace(routine.name, entry)].join("\n");

export const HALF_OPEN = named("sweep", halfOpen);
export const CLOSED = named("sweep", closed);
export const ORIENTATIONS = named("intersect", orientations);
