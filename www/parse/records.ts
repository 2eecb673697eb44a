/** A log with a JSON object on each line. Its numbers are placed by their keys, since a list or a `null` may come before them. */

import { gapsOf, type Line } from "./line.js";

const SEARCHED_LINES = 30;
const RECORD = /^[\s[]*\{\s*".*\}[\s,\]]*$/;
/** A key, any other string, or a bracket. */
const TOKENS = /"([^"]*)"\s*:|"[^"]*"|[[\]{}]/g;

export function holdsRecords(lines: string[]): boolean {
  const opening = lines.slice(0, SEARCHED_LINES);
  return opening.filter((line) => RECORD.test(line)).length > opening.length / 2;
}

/** `places` has the place of each path of keys in the log's earlier lines, and gets those that are new. */
export function placedByKeys(line: Line, places: Map<string, number>): Line {
  const [gaps, keys, counts] = [gapsOf(line), [""], new Map<string, number>()];
  const numbers = line.numbers.map((number, at) => {
    for (const [token, key] of gaps[at].matchAll(TOKENS)) {
      if (key !== undefined) keys.splice(-1, 1, key);
      else if ("[{".includes(token)) keys.push("");
      else if ("]}".includes(token)) keys.pop();
    }
    const path = keys.filter(Boolean).join(".");
    counts.set(path, (counts.get(path) ?? 0) + 1);
    const name = `${path} ${counts.get(path)}`;
    if (!places.has(name)) places.set(name, places.size);
    return { ...number, place: places.get(name) ?? 0 };
  });
  return { ...line, numbers };
}
