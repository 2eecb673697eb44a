/** Find a failure: puts many cases to a routine, counts the verdicts, and shrinks a case of each kind. */

import type { Referee } from "../../../wasm/compare/pkg/compare.js";
import type { Kind } from "./kinds.js";
import type { SandboxReply } from "./sandbox/sandbox.js";
import { readVerdict, splitRecords, type Verdict } from "./wire.js";

export const FAMILIES = ["everyday", "hard"] as const;
export type Family = (typeof FAMILIES)[number];
export const CASES_PER_FAMILY = 5000;
const BATCH = 500;
/** Even a loop that is caught by its count of lookups takes a millisecond or so. */
const MOST_HANGS = 500;
const SHRINK_BATCH = 48;
/** Every candidate that hangs costs its time limit and a new sandbox, so only a few may. */
const SHRINK_TIMEOUTS = 4;
const SHRINK_TIME_LIMIT = 250;

export interface Plan {
  source: "tiles" | "level" | "segments";
  /** Whether the routine computes in f32, and so gets its inputs rounded. */
  single: boolean;
  seed: number;
}

export type Run = (records: Float64Array[], watch?: boolean, limit?: number) => Promise<SandboxReply[]>;

export interface Trial {
  record: Float64Array;
  reply: SandboxReply;
  verdict: Verdict;
}

export interface Finding {
  kind: Kind;
  counts: Record<Family, number>;
  /** The case as it was generated. */
  found: Trial;
  shrunk: Trial | undefined;
}

export interface Report {
  tried: Record<Family, number>;
  findings: Finding[];
  stage: "trying" | "shrinking" | "done";
  /** Whether hanging ended the search: one case that ran out of time, or many that were caught sooner. */
  cutShort: boolean;
}

export function generate(referee: Referee, plan: Plan, family: Family, start: number, end: number): Float64Array[] {
  const source = ["tiles", "level", "segments"].indexOf(plan.source);
  return splitRecords(referee.generate(source, family === "hard", plan.single, plan.seed, start, end));
}

export function judge(referee: Referee, record: Float64Array, reply: SandboxReply, single: boolean): Trial {
  return { record, reply, verdict: readVerdict(referee.judge(record, Float64Array.from(reply.answer), single)) };
}

async function shrink(referee: Referee, found: Trial, single: boolean, run: Run): Promise<Trial> {
  const shrinking = referee.shrink(found.record, Float64Array.from(found.reply.answer), single);
  try {
    for (let timeouts = 0; timeouts < SHRINK_TIMEOUTS;) {
      const candidates = splitRecords(shrinking.candidates(SHRINK_BATCH));
      if (candidates.length === 0) break;
      const replies = await run(candidates, false, SHRINK_TIME_LIMIT);
      shrinking.report(Float64Array.from(replies.flatMap((reply) => reply.answer)));
      if (replies.at(-1)?.timedOut) timeouts++;
    }
    // Once more with the full time limit. A routine that is merely slow, or random, may not repeat itself.
    const record = shrinking.best();
    const again = judge(referee, record, (await run([record]))[0], single);
    return again.verdict.kind === found.verdict.kind ? again : found;
  } finally {
    shrinking.free();
  }
}

/** Yields the report as it grows. */
export async function* search(referee: Referee, plan: Plan, run: Run): AsyncGenerator<Report> {
  const findings = new Map<Kind, Finding>();
  const tried = { everyday: 0, hard: 0 };
  let [cutShort, hangs] = [false, 0];
  const report = (stage: Report["stage"]): Report => ({ tried, findings: [...findings.values()], stage, cutShort });

  for (const family of FAMILIES) {
    while (tried[family] < CASES_PER_FAMILY && !cutShort) {
      const records = generate(referee, plan, family, tried[family], tried[family] + BATCH);
      for (const [index, reply] of (await run(records)).entries()) {
        tried[family]++;
        const found = judge(referee, records[index], reply, plan.single);
        const { kind } = found.verdict;
        if (kind === "agrees") continue;
        const finding = findings.get(kind) ?? { kind, counts: { everyday: 0, hard: 0 }, found, shrunk: undefined };
        finding.counts[family]++;
        // The case that ended the search is the one to report.
        findings.set(kind, reply.timedOut ? { ...finding, found } : finding);
        cutShort = reply.timedOut === true || (kind === "hangs" && ++hangs >= MOST_HANGS);
        if (cutShort) break;
      }
      yield report("trying");
    }
  }
  for (const finding of findings.values()) {
    yield report("shrinking");
    finding.shrunk = await shrink(referee, finding.found, plan.single, run);
  }
  yield report("done");
}
