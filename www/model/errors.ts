export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Without the marks of code, and with the path's ends called as the page calls them. */
export const plainMessageOf = (error: unknown): string =>
  messageOf(error).replace("`from`", "From").replace("`to`", "To").replaceAll("`", "");
