/** What the command prints. */

import { writeFragment } from "../common/format/link.js";
import { casePatch, subjectOfCase } from "../common/judge/cases.js";
import {
  describeParts,
  type Finding,
  isFaultFound,
  type Plan,
  type Report,
  total,
  TOTAL_CASES,
} from "../common/judge/judge.js";
import { describeScope, onlySoundSize } from "../common/judge/scope.js";
import { formatCount, formatWhole } from "../common/numerals.js";
import { OPENING_SCENE } from "../common/scene/opening.js";
import type { Case } from "../common/judge/questions.js";

export interface Fault {
  finding: Finding;
  link: string;
}

/** Opens the smallest case on the page at `page`, with the program's answers drawn beside the exact one. */
async function linkTo(
  { found, shrunk }: Finding,
  { precision, assumes, features, dimension }: Plan,
  page: string,
): Promise<string> {
  const { case: given, replies, words } = shrunk ?? found;
  const recorded = { case: given, precision, replies };
  const patch = casePatch(given, { subject: subjectOfCase(given), routines: [], assumes, features, recorded });
  const caption =
    dimension === 3
      ? `Your program, in gridsweep check: ${words}`
      : "A case from gridsweep check, with the answer that the program gave then.";
  return page + (await writeFragment({ ...OPENING_SCENE, ...patch, caption }));
}

export function faultsIn(report: Report, plan: Plan, page: string): Promise<Fault[]> {
  const linked = async (finding: Finding): Promise<Fault> => ({ finding, link: await linkTo(finding, plan, page) });
  return Promise.all(report.findings.filter(isFaultFound).map(linked));
}

interface JsonReport {
  cases: number;
  faults: { kind: string; count: number; words: string; case: Case; link: string }[];
}

export function asJson(report: Report, faults: Fault[]): JsonReport {
  return {
    cases: total(report.tried),
    faults: faults.map(({ finding: { counts, found, shrunk }, link }) => {
      const { kind, words, case: smallest } = shrunk ?? found;
      return { kind, count: total(counts), words, case: smallest, link };
    }),
  };
}

function describeFault({ finding: { counts, found, shrunk }, link }: Fault, index: number): string {
  const { title, words, case: smallest, replies } = shrunk ?? found;
  const shares = `${formatWhole(counts.everyday)} everyday, ${formatWhole(counts.hard)} hard`;
  const answers = replies.slice(0, "from" in smallest ? (smallest.frames ?? 1) : 1);
  const output = answers.flatMap((reply) => reply.output ?? []);
  const details = [
    words,
    `Case: ${JSON.stringify(smallest)}`,
    ...answers.flatMap(({ answer }) => (answer ? `Answer: ${JSON.stringify(answer)}` : [])),
    ...(output.length > 0 ? ["It printed:", ...output.map((line) => `| ${line}`)] : []),
    `Link: ${link}`,
  ];
  return [`${index + 1}. ${title}: ${formatCount(total(counts), "case")} (${shares})`, ...details].join("\n   ");
}

export function asText(report: Report, faults: Fault[], plan: Plan, omissions: string[]): string {
  const { seed, precision, assumes } = plan;
  const size = faults.length > 0 && onlySoundSize(report);
  const terms = [`seed ${seed}`, precision, ...assumes, ...(plan.map_size ? [`map of ${plan.map_size}`] : [])].join(
    ", ",
  );
  const tried = `${formatCount(total(report.tried), "case")} (${terms})`;
  const wrong = faults.reduce((sum, { finding }) => sum + total(finding.counts), 0);
  const fair = report.findings
    .filter((finding) => !isFaultFound(finding))
    .map(({ found, counts }) => `${found.title.toLowerCase()} (${formatWhole(total(counts))})`);
  const notes = [
    describeParts(report),
    report.cut_short && "The program had to be stopped, which ended the search early.",
    fair.length > 0 && `Not faults: ${fair.join("; ")}.`,
    size && `It has no fault on tiles of ${size}. If it knows no other size, add --tile-size ${size}.`,
    faults.length > 0 && "Everyday cases are common in any game. Hard ones are exact corners, edges and extremes.",
    faults.length > 0 && "To open a link, first run `npx gridsweep` in another terminal.",
    omissions.length > 0 && `The level is not tried whole. ${omissions.join(" ")}`,
    faults.length === 0 && describeScope(plan, report, true),
  ];
  return [
    faults.length > 0 ? `Wrong in ${formatWhole(wrong)} of ${tried}.` : `No fault in ${tried}.`,
    ...faults.map(describeFault),
    notes.filter(Boolean).join("\n"),
  ].join("\n\n");
}

/** Keeps one line of a terminal up to date. Anywhere else, such as a CI log, it writes a line now and then. */
export function progressOn(stream: NodeJS.WriteStream): { show: (report?: Report) => void; clear: () => void } {
  let latest = "";
  const clear = (): void => void (stream.isTTY && stream.write("\r\x1b[K"));
  function show(report?: Report): void {
    const step = stream.isTTY ? 1 : TOTAL_CASES / 4;
    const tried = report ? total(report.tried) - (total(report.tried) % step) : 0;
    const trying = `Tried ${formatWhole(tried)} of ${formatWhole(TOTAL_CASES)} cases…`;
    const line = report?.stage === "shrinking" ? "Shrinking what it found…" : tried ? trying : "Starting the program…";
    if (line === latest || report?.stage === "done") return;
    clear();
    stream.write(stream.isTTY ? line : `${line}\n`);
    latest = line;
  }
  return { show, clear };
}
