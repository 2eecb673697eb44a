export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What the page calls the core's arguments. The first that matches is taken. */
const PAGE_NAMES: readonly [RegExp, string][] = [
  [/^from$/, "From"],
  [/^to$/, "To"],
  [/^body\.box/, "the box"],
  [/^body/, "the body"],
  [/^[ab][01]$/, "the segment's end"],
  [/^(cell|point|position)$/, "that place"],
];

const pageName = (name: string): string =>
  PAGE_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? name.replaceAll("_", " ");

/** An error in the page's words, without the names and marks of code, to go on from other words. */
export const plainClauseOf = (error: unknown): string =>
  messageOf(error)
    .replace("`min` below `max`", "a size above 0")
    .replace(/`([^`]*)`/g, (_, name: string) => pageName(name));

/** The same, to begin a sentence. */
export const plainMessageOf = (error: unknown): string =>
  plainClauseOf(error).replace(/^the|^that/, (word) => `T${word.slice(1)}`);
