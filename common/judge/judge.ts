/** The judge in `check/`, with types. The page and the `check` command both call it through this file. */

import * as wasm from "../../wasm/compare/pkg/compare.js";
import { packedWords } from "../scene/cells.js";
import type { Assumption, Case, Pair, Precision, Query, Reply } from "./questions.js";
import type { Tiles } from "../scene/tiles.js";
import type { Vec } from "../scene/vec.js";

export const TOTAL_CASES = 10_000;

export interface Terms {
  precision: Precision;
  assumes: readonly Assumption[];
}

export interface Plan extends Terms {
  query: Query;
  seed: number;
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
  cell: Pair | null;
  /** Where the routine leaves the point or the box, or puts the intersection. */
  stop: Pair | null;
  /** Where it left a box after each frame. */
  trail: Pair[];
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

export interface Report extends Parts {
  stage: "trying" | "shrinking" | "done";
  tried: Counts;
  /** Whether the cases ended early, because the routine had to be stopped or kept hanging. */
  cut_short: boolean;
  /** Once the cases have been tried, the most important come first. */
  findings: Finding[];
}

const PART_NAMES: Record<string, string | undefined> = {
  hit: "whether it hits",
  grounded: "whether grounded flickers",
};

/** Says what the verdicts rest on, since an answer may leave parts out. */
export function describeParts({ judged, ignored }: Parts): string {
  const list = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
  const parts = list(judged.map((name) => PART_NAMES[name] ?? `its ${name}`));
  return [parts && `Judged on ${parts}.`, ignored.length > 0 && `Not judged: ${list(ignored)}.`]
    .filter(Boolean)
    .join(" ");
}

/** Rust refuses half of a surrogate pair, which a routine's message can hold once it has been cut short. */
const json = (value: unknown): string => JSON.stringify(value).replace(/\\ud[89a-f][\da-f]{2}/g, "\\ufffd");

/** The caller frees it. */
export function levelOf(tiles: Tiles): wasm.Level {
  const shape = Float64Array.from([...tiles.size, ...tiles.first_cell, ...tiles.tile_size]);
  return new wasm.Level(shape, tiles.outside === "solid", packedWords(tiles));
}

/** Yields each question that a case leads to, is sent the reply, and returns the verdict. */
export function* trialOf(
  given: Case,
  terms: Terms,
  level: wasm.Level,
  wording: { offset?: Vec; full_precision?: boolean } = {},
): Generator<Case, Verdict, Reply> {
  const trial = new wasm.Trial(json(given), json(terms), level);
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
  const searching = new wasm.Search(json(plan), tiles && levelOf(tiles), onlyFaults);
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
  return JSON.parse(wasm.solved_cases(json(plan), tiles && levelOf(tiles))) as Case[];
}
