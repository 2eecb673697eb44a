import type { JSX } from "preact";
import {
  casesIn,
  describeParts,
  type Finding,
  isFaultFound,
  total,
  TOTAL_CASES,
} from "../../../../common/judge/judge.js";
import { describeScope, onlySoundSize } from "../../../../common/judge/scope.js";
import { capitalised, formatCount, formatList, formatWhole } from "../../../../common/numerals.js";
import { ASSUMPTIONS, type Query } from "../../../../common/judge/questions.js";
import { attempt } from "../../../ui/notices.js";
import { useStore } from "../../../ui/store-context.js";
import { type Hunt, showFinding } from "../hunt.js";
import { revealPicture } from "./reveal.js";
import { GradeBadge } from "./Verdict.js";

/** What the everyday cases are, and what the hard ones are. */
const TRIED: Record<Query, [string, string]> = {
  point: ["random moves", "through corners, along grid lines, from and to faces, a few floats off those, long rays"],
  box: ["walking, falling and runs of frames", "flush with walls, corner to corner, tiny and long moves"],
  segments: ["random pairs", "shared ends, T-junctions, points, on one line, nearly parallel, tiny, far away"],
};

function summary({ routine, state, report, problem }: Hunt): string {
  const tried = report ? total(report.tried) : 0;
  if (state === "failed") return `Could not run it. ${capitalised(problem ?? "")}`;
  if (state === "cancelled") return `Cancelled after ${formatCount(tried, "case")}.`;
  if (state === "running" || !report)
    return report?.stage === "shrinking" ? "Shrinking what it found…" : "Trying cases…";
  const faults = report.findings.filter(isFaultFound);
  if (faults.length === 0) return `${routine.name}: no fault in ${formatCount(tried, "case")}.`;
  const families = (["everyday", "hard"] as const).filter((family) => report.tried[family] > 0);
  const shares = families.map((family) => {
    const wrong = faults.reduce((sum, { counts }) => sum + counts[family], 0);
    return `${formatWhole(wrong)} of ${formatCount(report.tried[family], `${family} case`)}`;
  });
  const ending = report.cut_short ? " The last one did not finish, which ended the search." : "";
  return `${routine.name}: wrong in ${shares.join(" and ")}.${ending}`;
}

function method({ plan, level, report }: Hunt): string {
  const { query, seed, precision, assumes } = plan;
  if (!report) return "";
  const [everyday, hard] = TRIED[query];
  const where = !level ? "" : level.level ? ` at the walls of ${level.level}` : " at your walls";
  const assumed = assumes.map((name) => ASSUMPTIONS[name].title.toLowerCase());
  return [
    `With seed ${seed}${precision === "f32" ? " and inputs rounded to f32" : ""},`,
    `it tried ${formatWhole(report.tried.everyday)} everyday cases (${everyday})`,
    `and ${formatWhole(report.tried.hard)} hard ones (${hard})${where}.`,
    assumed.length > 0 ? `It assumed that ${formatList(assumed)}.` : "",
    describeParts(report),
    describeScope(plan, report, false),
  ].join(" ");
}

function FindingRow({ hunt, finding }: { hunt: Hunt; finding: Finding }): JSX.Element {
  const store = useStore();
  const { grade, title, input, replies } = finding.shrunk ?? finding.found;
  const { note, line } = replies.at(-1) ?? {};
  const { everyday, hard } = finding.counts;
  const shares =
    everyday && hard ? `${formatWhole(everyday)} everyday, ${formatWhole(hard)} hard` : everyday ? "everyday" : "hard";
  function show(where: "smallest" | "level"): void {
    attempt(store, () => showFinding(store, hunt, finding, where));
    revealPicture();
  }
  const opener = (where: "smallest" | "level", text: string): JSX.Element => (
    <button aria-label={`${text}: ${title}`} onClick={() => show(where)}>
      {text}
    </button>
  );
  return (
    <li class="inline spread">
      <div>
        <p>
          <GradeBadge grade={grade} /> <b>{title}</b>
        </p>
        <p>
          {formatWhole(total(finding.counts))} of {formatCount(total(hunt.report?.tried ?? finding.counts), "case")}{" "}
          <span class="aside shares">({shares})</span>
        </p>
        {note && (
          <p class="aside">
            {line && `Line ${line}: `}
            {capitalised(note)}, on {input}.
          </p>
        )}
      </div>
      {hunt.state !== "running" && (
        <div class="chips">
          {finding.shrunk && opener("smallest", "Show")}
          {hunt.level && opener("level", "On my tiles")}
        </div>
      )}
    </li>
  );
}

/** `change` is what has happened since, if the report is out of date. */
export function Findings({ hunt, change }: { hunt: Hunt; change: string | undefined }): JSX.Element {
  const { report, state } = hunt;
  const findings = report?.findings ?? [];
  const size = state === "done" && report && findings.some(isFaultFound) && onlySoundSize(report);
  const fair = findings.filter((finding) => !isFaultFound(finding));
  const rowOf = (finding: Finding): JSX.Element => (
    <FindingRow key={finding.found.kind} hunt={hunt} finding={finding} />
  );
  return (
    <div class="findings">
      <p class="findings-summary" aria-live="polite">
        {summary(hunt)}
      </p>
      {state === "running" && (
        <progress aria-label="Cases tried" max={TOTAL_CASES} value={report ? total(report.tried) : 0} />
      )}
      {change && <p class="aside">This was before {change}.</p>}
      {size && (
        <p class="aside">
          It has no fault on tiles of {size}. If it knows no other size, give that under What it assumes.
        </p>
      )}
      <ul>{findings.filter(isFaultFound).map(rowOf)}</ul>
      {fair.length > 0 && (
        <details class="fold">
          <summary>{formatCount(casesIn(fair), "case")} of rounding or convention, which are not faults</summary>
          <ul>{fair.map(rowOf)}</ul>
        </details>
      )}
      {state === "done" && !report?.cut_short && <p class="aside">{method(hunt)}</p>}
    </div>
  );
}
