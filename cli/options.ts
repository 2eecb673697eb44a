/** The command line of `gridsweep check`. */

import { parseArgs } from "node:util";
import type { Plan } from "../common/judge/judge.js";
import { ALL_ASSUMPTIONS, ASSUMPTIONS, assumptionsFor, type Query } from "../common/judge/questions.js";
import { messageOf } from "../common/errors.js";
import { type Role, ROLES } from "../js/levels.js";
import type { LevelChoice } from "./level.js";
import { type Language, LANGUAGES, languageNamed } from "./starters.js";

const QUERIES = ["point", "box", "segments"] as const;

export const USAGE = `Usage: gridsweep check --query point|box|segments [OPTIONS] -- COMMAND...
       gridsweep check --starter LANGUAGE [--query point|box|segments]

Puts 10,000 cases to your program, and reports the smallest case of each fault.
The program reads one case a line as JSON, and prints one answer a line.

  --starter LANGUAGE  Write such a program, with one function to fill in:
                      ${LANGUAGES.join(", ")}
  --f32               The routine computes in 32-bit floats
  --level FILE        Try moves at the walls of this level (Tiled, LDtk, CSV or text)
  --layer NAME        The level's layer that holds the walls; repeat it for several
  --role NAME=ROLE    What a value of the level is, or a layer's unmarked values: solid, empty, …
  --tile-size N       The tile size of a CSV or text level (default 1)
  --seed N            Another set of cases (default 1)
  --timeout SECONDS   How long to wait for an answer (default 3, and 10 for the first)
  --json              Print only the report, as JSON

What the routine assumes; the cases then keep to it:
${ALL_ASSUMPTIONS.map((name) => `  --${name.padEnd(18)}${ASSUMPTIONS[name].title}`).join("\n")}

The exit status is 0 without a fault, 1 with one, and 2 when the check could not run.`;

export interface Check {
  task: "check";
  plan: Plan;
  command: string[];
  level?: LevelChoice;
  /** In seconds. */
  timeout?: number;
  json: boolean;
}

export type Request = Check | { task: "help" } | { task: "starter"; language: Language; query: Query };

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;

const OPTIONS = {
  ...{ query: text, starter: text, level: text, "tile-size": text, seed: text, timeout: text, f32: flag, json: flag },
  layer: { type: "string", multiple: true },
  role: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  ...(Object.fromEntries(ALL_ASSUMPTIONS.map((name) => [name, flag])) as Record<keyof typeof ASSUMPTIONS, typeof flag>),
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [cause] = messageOf(error).split(/\.\s/);
    throw new Error(`${cause}. Your program's own options go after "--". See gridsweep check --help.`, {
      cause: error,
    });
  }
}

function numberIn(name: string, given: string | undefined, least: number, most: number): number | undefined {
  if (given === undefined) return undefined;
  if (given.trim() !== "" && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new Error(`--${name} must be a number from ${least} to ${most}, not "${given}".`);
}

function queryIn(given: string | undefined): Query {
  const query = QUERIES.find((name) => name === given);
  if (query) return query;
  const problem = given === undefined ? "Say what the routine does" : `"${given}" is not a query. Choose one`;
  throw new Error(`${problem}: --query point (a ray), box (a mover) or segments (an intersection).`);
}

function roleIn(given: string): [string, Role] {
  const at = given.lastIndexOf("=");
  const role = ROLES.find((name) => name === given.slice(at + 1));
  if (role && at >= 0) return [given.slice(0, at), role];
  throw new Error(`--role must be a name, "=" and one of ${ROLES.join(", ")}; not "${given}".`);
}

export function readRequest(args: string[]): Request {
  const { values, positionals: command } = parse(args);
  if (values.help) return { task: "help" };
  if (args.length === 0) throw new Error(`There is nothing to check.\n\n${USAGE}`);
  if (values.starter !== undefined) {
    const language = languageNamed(values.starter);
    if (!language) throw new Error(`There is no starter for "${values.starter}". Choose from ${LANGUAGES.join(", ")}.`);
    return { task: "starter", language, query: queryIn(values.query ?? "point") };
  }

  const query = queryIn(values.query);
  if (!command[0]) throw new Error('Name the program to check after "--", as in: -- python3 check.py');
  const assumes = ALL_ASSUMPTIONS.filter((name) => values[name]);
  const misfit = assumes.find((name) => !assumptionsFor(query).includes(name));
  if (misfit) throw new Error(`--${misfit} does not apply to --query ${query}.`);
  const { level: file, layer: layers = [] } = values;
  const tileSize = numberIn("tile-size", values["tile-size"], 1e-6, 1e6);
  if (file !== undefined && query === "segments") throw new Error("--level does not apply to --query segments.");
  if (file === undefined && (layers.length > 0 || tileSize)) throw new Error("--layer and --tile-size need --level.");
  if (file === undefined && values.role) throw new Error("--role needs --level.");
  const roles = Object.fromEntries((values.role ?? []).map(roleIn));
  const seed = numberIn("seed", values.seed, 0, 2 ** 32 - 1) ?? 1;
  if (!Number.isInteger(seed)) throw new Error(`--seed must be a whole number, not "${values.seed}".`);
  return {
    task: "check",
    plan: { query, seed, precision: values.f32 ? "f32" : "f64", assumes },
    command,
    level: file === undefined ? undefined : { file, layers, roles, tileSize },
    timeout: numberIn("timeout", values.timeout, 0.1, 3600),
    json: values.json ?? false,
  };
}
