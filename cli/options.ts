/** The command line of `gridsweep check`. */

import { parseArgs } from "node:util";
import { type Plan, SIZES } from "../common/judge/judge.js";
import {
  ALL_ASSUMPTIONS,
  ALL_FEATURES,
  type Assumption,
  ASSUMPTIONS,
  assumptionsFor,
  type Feature,
  FEATURES,
  featuresFor,
  type Query,
} from "../common/judge/questions.js";
import { messageOf } from "../common/errors.js";
import { type Role, ROLES } from "../js/levels.js";
import type { LevelChoice } from "./level.js";
import { type Kind, type Language, LANGUAGES, languageNamed } from "./starters.js";

const QUERIES = ["point", "box", "segments"] as const;

export const USAGE = `Usage: gridsweep check --query point|box|segments [OPTIONS] -- COMMAND...
       gridsweep check --starter LANGUAGE [--query point|box|segments] [--3d]

Puts 10,000 cases to your program, and reports the smallest case of each fault.
The program reads one case a line as JSON, and prints one answer a line.

  --starter LANGUAGE  Write such a program, with one function to fill in:
                      ${LANGUAGES.join(", ")}
  --f32               The routine computes in 32-bit floats
  --level FILE        Try moves at the walls of this level (Tiled, LDtk, CSV or text)
  --layer NAME        The level's layer that holds the walls; repeat it for several
  --role NAME=ROLE    What a value of the level is, or a layer's unmarked values: solid, empty, …
  --tile-size N       Give every case this tile size, and a CSV or text level too
  --map-size N        Keep every case within cells 0 to N - 1 on each axis
  --seed N            Another set of cases (default 1)
  --timeout SECONDS   How long to wait for an answer (default 3, and 10 for the first)
  --json              Print only the report, as JSON

What the routine copes with; each adds to the cases:
${ALL_FEATURES.map((name) => `  --${name.padEnd(18)}${FEATURES[name].title}`).join("\n")}
  --3d                Three coordinates, with y up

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

export type Request = Check | { task: "help" } | { task: "starter"; language: Language; kind: Kind };

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;

const OPTIONS = {
  ...{ query: text, starter: text, level: text, "tile-size": text, seed: text, timeout: text, f32: flag, json: flag },
  layer: { type: "string", multiple: true },
  role: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  "map-size": text,
  "3d": flag,
  ...(Object.fromEntries([...ALL_ASSUMPTIONS, ...ALL_FEATURES].map((name) => [name, flag])) as Record<
    Assumption | Feature,
    typeof flag
  >),
} as const;

/** The options end at "--", which PowerShell's npx drops, or else at the first other word. */
function parse(args: string[]) {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const end = tokens.find(({ kind }) => kind !== "option")?.index ?? args.length;
  try {
    const { values } = parseArgs({ args: args.slice(0, end), options: OPTIONS, allowPositionals: true });
    return { values, command: args.slice(args[end] === "--" ? end + 1 : end) };
  } catch (error) {
    const [cause] = messageOf(error).split(/\.\s/);
    throw new Error(`${cause}. Your program's own options go after its name. See gridsweep check --help.`, {
      cause: error,
    });
  }
}

function wholeIn(name: string, given: string | undefined, least: number, most: number): number | undefined {
  const number = numberIn(name, given, least, most);
  if (number === undefined || Number.isInteger(number)) return number;
  throw new Error(`--${name} must be a whole number, not "${given}".`);
}

function kindIn(values: ReturnType<typeof parse>["values"], query: Query): Kind {
  const dimension = values["3d"] ? 3 : 2;
  if (values["3d"] && query === "segments") throw new Error("--3d does not apply to --query segments.");
  const misfit = ALL_FEATURES.find((name) => values[name] && !featuresFor(query, dimension).includes(name));
  if (misfit) throw new Error(`--${misfit} does not apply to ${query === "box" ? "--3d" : `--query ${query}`}.`);
  const features = ALL_FEATURES.filter((name) => values[name] || (name === "slopes" && values.feet));
  return { query, dimension, features };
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
  const { values, command } = parse(args);
  if (values.help) return { task: "help" };
  if (args.length === 0) throw new Error(`There is nothing to check.\n\n${USAGE}`);
  if (values.starter !== undefined) {
    const language = languageNamed(values.starter);
    if (!language) throw new Error(`There is no starter for "${values.starter}". Choose from ${LANGUAGES.join(", ")}.`);
    return { task: "starter", language, kind: kindIn(values, queryIn(values.query ?? "point")) };
  }

  const query = queryIn(values.query);
  if (!command[0]) throw new Error('Name the program to check after "--", as in: -- python3 check.py');
  const assumes = ALL_ASSUMPTIONS.filter((name) => values[name]);
  const misfit = assumes.find((name) => !assumptionsFor(query).includes(name));
  if (misfit) throw new Error(`--${misfit} does not apply to --query ${query}.`);
  const { level: file, layer: layers = [] } = values;
  const tileSize = numberIn("tile-size", values["tile-size"], ...SIZES.tile);
  const forTiles = (["level", "tile-size", "map-size"] as const).find((name) => values[name] !== undefined);
  if (forTiles && query === "segments") throw new Error(`--${forTiles} does not apply to --query segments.`);
  if (file !== undefined && values["3d"]) throw new Error("--level does not apply to --3d.");
  if (file === undefined && (layers.length > 0 || values.role)) throw new Error("--layer and --role need --level.");
  if (values["uneven-tiles"] && (tileSize || file !== undefined)) {
    throw new Error(`--uneven-tiles does not go with --${tileSize ? "tile-size" : "level"}, which sets the size.`);
  }
  const roles = Object.fromEntries((values.role ?? []).map(roleIn));
  const seed = wholeIn("seed", values.seed, 0, 2 ** 32 - 1) ?? 1;
  const sizes = { tile_size: tileSize, map_size: wholeIn("map-size", values["map-size"], ...SIZES.map) };
  return {
    task: "check",
    plan: { ...kindIn(values, query), ...sizes, seed, precision: values.f32 ? "f32" : "f64", assumes },
    command,
    level: file === undefined ? undefined : { file, layers, roles, tileSize },
    timeout: numberIn("timeout", values.timeout, 0.1, 3600),
    json: values.json ?? false,
  };
}
