/** Seeded numbers from 0 up to 1: the generator of `tests/common/random.rs`. */
export function dice(seed) {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}
