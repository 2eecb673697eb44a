/** `--starter`: a small program that speaks the protocol, with one function to fill in. */

import type { Query } from "../common/judge/questions.js";
import cpp from "./starters/check.cpp?raw";
import csharp from "./starters/check.cs?raw";
import gdscript from "./starters/check.gd?raw";
import lua from "./starters/check.lua?raw";
import javascript from "./starters/check.mjs?raw";
import python from "./starters/check.py?raw";
import rust from "./starters/check.rs?raw";

const STARTERS = {
  python: { text: python, extension: "py", aliases: [] },
  csharp: { text: csharp, extension: "cs", aliases: ["c#"] },
  lua: { text: lua, extension: "lua", aliases: [] },
  gdscript: { text: gdscript, extension: "gd", aliases: ["godot"] },
  cpp: { text: cpp, extension: "cpp", aliases: ["c++"] },
  rust: { text: rust, extension: "rs", aliases: [] },
  javascript: { text: javascript, extension: "mjs", aliases: ["js", "node"] },
};

export type Language = keyof typeof STARTERS;

export const LANGUAGES = Object.keys(STARTERS) as Language[];

export function languageNamed(name: string): Language | undefined {
  const namesOf = (language: Language): string[] => [
    language,
    STARTERS[language].extension,
    ...STARTERS[language].aliases,
  ];
  return LANGUAGES.find((language) => namesOf(language).includes(name.toLowerCase()));
}

/**
 * One file serves all three queries. The lines between a comment `only: point box` and a comment `end only` are
 * kept for those queries alone, and QUERY stands for the query's name.
 */
export function starterFor(language: Language, query: Query): { name: string; text: string } {
  const section = /^.*\bonly: ([a-z ]+)\r?\n([^]*?)^.*\bend only\r?\n/gm;
  const text = STARTERS[language].text
    .replace(section, (_, queries: string, lines: string) => (queries.split(" ").includes(query) ? lines : ""))
    .replaceAll("QUERY", query);
  return { name: `check_${query}.${STARTERS[language].extension}`, text };
}
