/** The judge in `check/`, with types. The page and the `check` command both call it through this file. */

import * as wasm from "../../wasm/compare/pkg/compare.js";
import { formatList } from "../numerals.js";
import { packedWords } from "../scene/cells.js";
import type { Assumption, Case, Feature, Precision, Query, Reply } from "./questions.js";
import { shapesIn } from "./shapes.js";
import type { Tiles } from "../scene/tiles.js";
import type { Vec } from "../scene/vec.js";

export const TOTAL_CASES = 10_000;
/** The limits of `tile_size` and `map_size`. A smaller map has no room for a hill. */
export const SIZES = { tile: [1e-6, 1e6], map: [16, 2 ** 20] } as const;

export interface Terms {
  precision: Precision;
  assumes: readonly Assumption[];
  features: readonly Feature[];
}

export interface Plan extends Terms {
  query: Query;
  seed: number;
  dimension: number;
  /** The size of every tile, if the routine knows only one. */
  tile_size?: number;
  /** How many cells its map has on each axis, from cell 0. */
  map_size?: number;
}

export type Grade = "right" | "convention" | "rounding" | "fault";

/** The names of the parts of a routine's answers that were judged, and of those that mean nothing to the judge. */
export interface Parts {
  judged: string[];
  ignored: string[];
}

/** The verdict on one case. */
export interface Verdict extends Parts {
  /** As the routine received it, and so rounded to f32 for some. */
  case: Case;
  /** The case in words. */
  input: string;
  replies: Reply[];
  /** Such as "tunnels". `check/src/verdict.rs` lists them. */
  kind: string;
  grade: Grade;
  title: string;
  words: string;
  /** The cell that was missed, or wrongly blamed. */
  cell: Vec | null;
  /** Where the routine leaves the point or the box, or puts the intersection. */
  stop: Vec | null;
  /** What became of a box in each frame. */
  trail: { from: Vec; to: Vec; end: Vec; grounded: boolean | null; grade: Grade; words: string }[];
}

export interface Counts {
  everyday: number;
  hard: number;
}

export const total = ({ everyday, hard }: Counts): number => everyday + hard;

/** All the cases that got one kind of verdict. */
export interface Finding {
  counts: Counts;
  found: Verdict;
  shrunk: Verdict | null;
}

export const isFaultFound = ({ found }: Finding): boolean => found.grade === "fault";
export const casesIn = (findings: readonly Finding[]): number =>
  findings.reduce((sum, { counts }) => sum + total(counts), 0);

export interface Report extends Parts {
  stage: "trying" | "shrinking" | "done";
  tried: Counts;
  /** Whether the cases ended early, because the routine had to be stopped or kept hanging. */
  cut_short: boolean;
  /** The tile sizes that were tried, and those of them that showed no fault. */
  tile_sizes: Vec[];
  sound_tile_sizes: Vec[];
  /** Once the cases have been tried, the most important come first. */
  findings: Finding[];
}

const PART_NAMES: Record<string, string | undefined> = {
  hit: "whether it hits",
  grounded: "whether it is grounded",
};

/** Says what the verdicts rest on, since an answer may leave parts out. */
export function describeParts({ judged, ignored }: Parts): string {
  const parts = formatList(judged.map((name) => PART_NAMES[name] ?? `its ${name}`));
  return [parts && `Judged on ${parts}.`, ignored.length > 0 && `Not judged: ${formatList(ignored)}.`]
    .filter(Boolean)
    .join(" ");
}

/** Rust refuses half of a surrogate pair, which a routine's message can hold once it has been cut short. */
const json = (value: unknown): string => JSON.stringify(value).replace(/\\ud[89a-f][\da-f]{2}/g, "\\ufffd");

/** The caller frees it. */
export function levelOf(tiles: Tiles, features: readonly Feature[] = []): wasm.Level {
  const shape = Float64Array.from([...tiles.size, ...tiles.first_cell, ...tiles.tile_size]);
  const level = new wasm.Level(shape, tiles.outside === "solid", packedWords(tiles));
  const { platforms = [], slopes = [] } = shapesIn(tiles, features);
  level.set_shapes(json(platforms), json(slopes));
  return level;
}

/**
 * Yields each question that a case leads to, is sent the reply, and returns the verdict. With an `offset`, the case is
 * in the scene's coordinates. The questions and the verdict's places have it taken off.
 */
export function* trialOf(
  given: Case,
  terms: Terms,
  level: wasm.Level,
  wording: { offset?: Vec; full_precision?: boolean } = {},
): Generator<Case, Verdict, Reply> {
  const trial = new wasm.Trial(json(given), json(terms), json(wording.offset ?? [0, 0]), level);
  try {
    for (let question; (question = JSON.parse(trial.question()) as Case | null);) {
      trial.take(json(yield question), level);
    }
    return JSON.parse(trial.outcome(json(wording))) as Verdict;
  } finally {
    trial.free();
  }
}

/** Runs a trial to its end, for a routine that answers at once. */
export function decide(trial: ReturnType<typeof trialOf>, ask: (question: Case) => Reply): Verdict {
  try {
    let step = trial.next();
    while (!step.done) step = trial.next(ask(step.value));
    return step.value;
  } finally {
    trial.return(undefined as never);
  }
}

/**
 * Brings the replies to some questions, in order. They may end early, at one that is `stopped`.
 * `isGuess` marks tries at a smaller case, which deserve less time than others.
 */
export type Ask = (questions: Case[], isGuess: boolean) => Promise<Reply[]>;

interface SearchOptions {
  /** Places the moves at the walls of these tiles. */
  tiles?: Tiles;
  /** Leaves conventions and rounding errors unshrunk. */
  onlyFaults?: boolean;
  onProgress?: (report: Report) => void;
}

export async function search(plan: Plan, ask: Ask, options: SearchOptions = {}): Promise<Report> {
  const { tiles, onlyFaults = false, onProgress } = options;
  const searching = new wasm.Search(
    json(plan),
    plan.dimension === 3,
    tiles && levelOf(tiles, plan.features),
    onlyFaults,
  );
  const report = (): Report => JSON.parse(searching.report()) as Report;
  try {
    for (let questions; (questions = JSON.parse(searching.questions()) as Case[]).length > 0;) {
      searching.take(json(await ask(questions, searching.is_guessing())));
      onProgress?.(report());
    }
    return report();
  } finally {
    searching.free();
  }
}

/** The cases of a search, each with `family`, `borderline` and its exact `answer`. */
export function solvedCases(plan: Plan, tiles?: Tiles): Case[] {
  return JSON.parse(wasm.solved_cases(json(plan), tiles && levelOf(tiles, plan.features))) as Case[];
}
