/** Frees something that holds the core's memory, once `use` has returned or thrown. */
export function freeing<Held extends { free(): void }, Result>(held: Held, use: (held: Held) => Result): Result {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
