// The seeded inputs that the native and the package benchmarks share.

export function random(seed) {
  let state = seed;
  const word = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  };
  return () => (word() * 2 ** 21 + (word() >>> 11)) / 2 ** 53;
}

const indexOf = (size, point) => point.reduceRight((index, x, axis) => index * size[axis] + Math.floor(x), 0);
const anywhere = (size, next) => size.map((n) => next() * n);

/** `count` paths that start in an empty cell and end inside the grid. */
function withPaths(name, size, cells, count, makePath) {
  const [from, to] = [[], []];
  while (from.length < count) {
    const [start, end] = makePath();
    const isStill = start.every((x, axis) => x === end[axis]);
    if (isStill || cells[indexOf(size, start)] || end.some((x, axis) => x <= 0 || x >= size[axis])) continue;
    from.push(start);
    to.push(end);
  }
  return { name, size, cells, from: Float64Array.from(from.flat()), to: Float64Array.from(to.flat()) };
}

function scattered(name, density, longest, place = (x) => x) {
  const [size, next] = [[256, 256], random(longest)];
  const cells = Uint8Array.from({ length: 256 * 256 }, () => next() < density);
  return withPaths(name, size, cells, 100_000, () => {
    const [start, angle, length] = [anywhere(size, next), next() * 2 * Math.PI, next() * longest];
    const end = [start[0] + length * Math.cos(angle), start[1] + length * Math.sin(angle)];
    return [start.map(place), end.map(place)];
  });
}

export const short = () => scattered("short", 0.2, 2);
export const mid = () => scattered("mid", 0.05, 64);
/** As `mid`, from one tile's centre to another's, where exact ties are common. */
export const ties = () => scattered("ties", 0.05, 64, (x) => Math.floor(x) + 0.5);

/** 200 blocks of 16² on 4096², and as densely on other sizes. */
export function long(side = 4096) {
  const [size, next] = [[side, side], random(3)];
  const cells = new Uint8Array(side * side);
  for (let block = 0; block < 200 * (side / 4096) ** 2; block++) {
    const corner = indexOf(size, anywhere([side - 16, side - 16], next));
    for (let row = 0; row < 16; row++) cells.fill(1, corner + row * side, corner + row * side + 16);
  }
  return withPaths("long", size, cells, 10_000, () => [anywhere(size, next), anywhere(size, next)]);
}

/** The number of solid cells in the terrain's column at x, z: up to a third of the height. */
export const groundAt = (x, z, side = 128) =>
  Math.floor((side / 128) * (28 + 8 * Math.sin(x / 11) * Math.cos(z / 13) + 6 * Math.sin((x + z) / 23)));

export function terrain(side = 128) {
  const [size, next] = [[side, side, side], random(4)];
  const cells = new Uint8Array(side ** 3);
  for (let z = 0; z < side; z++) {
    for (let x = 0; x < side; x++) {
      for (let y = groundAt(x, z, side) - 1; y >= 0; y--) cells[(z * side + y) * side + x] = 1;
    }
  }
  return withPaths("3D", size, cells, 50_000, () => [anywhere(size, next), anywhere(size, next)]);
}

/** Pairs of segments in a square, eight numbers each. */
export function segments() {
  const next = random(5);
  return Float64Array.from({ length: 8 * 100_000 }, () => next() * 1000);
}
