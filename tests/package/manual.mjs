import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/run.mjs";

/** The code blocks of one language in a page of the manual. */
export function blocksOf(file, language) {
  const fenced = new RegExp(`^\`\`\`${language}\\r?\\n([^]*?)^\`\`\``, "gm");
  return [...readFileSync(inRoot(file), "utf8").matchAll(fenced)].map(([, code]) => code);
}
