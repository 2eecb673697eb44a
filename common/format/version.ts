/** The two fields with which every file of gridsweep's says what it is. */

import { integer, oneOf, openObject, parse } from "./schema.js";

export const newerVersion = (version: number): Error =>
  new Error(`It comes from a newer gridsweep (format version ${version}). Reload or update this page.`);

/** Goes before any other check, because a newer file may hold anything. */
export function checkVersion(file: unknown, format: string, newest: number): void {
  const { version } = parse(openObject({ format: oneOf([format]), version: integer(1, 2 ** 31) }), file);
  if (version > newest) throw newerVersion(version);
}
