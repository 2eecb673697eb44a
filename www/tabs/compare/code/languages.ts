/** Recognises code that is not JavaScript, so that the page can point to the command line. */

export interface Language {
  title: string;
  /** Its name for `gridsweep check --starter`. */
  starter: string;
}

/** In order: the earlier signs are the more telling. */
const SIGNS: [RegExp, string, string][] = [
  [/^\s*(static )?func \w+\(.*:\s*$|^extends \w+\s*$/m, "GDScript", "gdscript"],
  [/^\s*def \w+\(/m, "Python", "python"],
  [/^\s*(pub(\(\w+\))? )?fn \w+/m, "Rust", "rust"],
  [/^\s*(local \w|end\s*$)/m, "Lua", "lua"],
  [/^\s*#include\b|\bstd::|\bconst \w+ ?&/m, "C++", "cpp"],
  [/^\s*using \w[\w.]*;|\bMathf?\.[A-Z][a-z]|^\s*(public|private|internal) (static )?[\w<>?]+ \w+\(/m, "C#", "csharp"],
  [/^\s*(static |inline )*(bool|void|int|float|double|auto|[A-Z]\w*) \w+\([^)]*\b\w+ [&*]?\w+[,)]/m, "C or C++", "cpp"],
];

/** Ask only about code that does not parse, since a comment or a string in JavaScript can hold any of the signs. */
export function languageOf(source: string): Language | undefined {
  const [, title, starter] = SIGNS.find(([sign]) => sign.test(source)) ?? [];
  return title && starter ? { title, starter } : undefined;
}
