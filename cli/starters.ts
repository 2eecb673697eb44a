/** `--starter`: a small program that speaks the protocol, with one function to fill in. */

import type { Plan } from "../common/judge/judge.js";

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

/** What a starter is for. */
export type Kind = Pick<Plan, "query" | "dimension" | "features">;

/**
 * One file serves every kind. The lines between a comment `only: point box` and a comment `end only` are kept for
 * those queries alone. `«3d:text»` is kept only in 3D, `«2d:text»` only in 2D, and `«shapes:text»` only for a box in
 * 2D; `shapes` may stand among the queries too. QUERY stands for the query's name, and FLAGS for the options.
 */
export function starterFor(language: Language, { query, dimension, features }: Kind): { name: string; text: string } {
  const tags = [query, `${dimension}d`, ...(query === "box" && dimension === 2 ? ["shapes"] : [])];
  const kept = (_: string, wanted: string, text: string): string =>
    wanted.split(" ").some((tag) => tags.includes(tag)) ? text : "";
  const flags = [`query ${query}`, ...features, ...(dimension === 3 ? ["3d"] : [])].map((name) => `--${name}`);
  const [extension] = STARTERS[language];
  const text = SOURCES[`./starters/check.${extension}.txt`]
    .replace(/^.*\bonly: ([a-z ]+)\r?\n([^]*?)^.*\bend only\r?\n/gm, kept)
    .replace(/«(\w+):([^»]*)»/g, kept)
    .replaceAll("FLAGS", flags.join(" "))
    .replaceAll("QUERY", query);
  return { name: `check_${query}.${extension}`, text };
}
