/** `--starter`: a small program that speaks the protocol, with one function to fill in. */

import type { Query } from "../common/judge/questions.js";

const SOURCES = import.meta.glob<string>("./starters/check.*", { query: "?raw", import: "default", eager: true });

/** Each language's file extension, and then its other names. */
const STARTERS = {
  python: ["py"],
  csharp: ["cs", "c#"],
  lua: ["lua"],
  gdscript: ["gd", "godot"],
  cpp: ["cpp", "c++"],
  rust: ["rs"],
  javascript: ["mjs", "js", "node"],
};

export type Language = keyof typeof STARTERS;

export const LANGUAGES = Object.keys(STARTERS) as Language[];

export function languageNamed(name: string): Language | undefined {
  return LANGUAGES.find((language) => [language, ...STARTERS[language]].includes(name.toLowerCase()));
}

/**
 * One file serves all three queries. The lines between a comment `only: point box` and a comment `end only` are
 * kept for those queries alone, and QUERY stands for the query's name.
 */
export function starterFor(language: Language, query: Query): { name: string; text: string } {
  const section = /^.*\bonly: ([a-z ]+)\r?\n([^]*?)^.*\bend only\r?\n/gm;
  const [extension] = STARTERS[language];
  const text = SOURCES[`./starters/check.${extension}`]
    .replace(section, (_, queries: string, lines: string) => (queries.split(" ").includes(query) ? lines : ""))
    .replaceAll("QUERY", query);
  return { name: `check_${query}.${extension}`, text };
}
