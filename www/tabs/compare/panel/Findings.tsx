import type { JSX } from "preact";
import { formatCount, formatWhole } from "../../../model/numerals.js";
import { attempt } from "../../../ui/notices.js";
import { useStore } from "../../../ui/store-context.js";
import { byImportance, type Hunt, showFinding } from "../hunt.js";
import { KINDS } from "../kinds.js";
import { revealPicture } from "../scenes.js";
import { CASES_PER_FAMILY, FAMILIES, type Finding, type Report } from "../search.js";
import { readCase } from "../wire.js";
import { describeInput } from "../words.js";
import { GradeBadge } from "./Verdict.js";

const HARD_SWEEPS = "through corners, along grid lines, from and to faces, standing still, a few floats off those";
const TRIED: Record<Hunt["plan"]["source"], [string, string]> = {
  tiles: ["random moves among random walls", `${HARD_SWEEPS}, negative and far cells, awkward tile sizes, long rays`],
  level: ["random moves beside your walls", `${HARD_SWEEPS}, long rays`],
  segments: ["random pairs", "shared ends, T-junctions, points, on one line, nearly parallel, tiny, far away"],
};

const total = ({ everyday, hard }: Report["tried"]): number => everyday + hard;

function summary({ routine, state, report, problem }: Hunt): string {
  const tried = report ? total(report.tried) : 0;
  if (state === "failed") return `Could not run it. ${problem}`;
  if (state === "cancelled") return `Cancelled after ${formatCount(tried, "case")}.`;
  if (state === "running" || !report)
    return report?.stage === "shrinking" ? "Shrinking what it found…" : "Trying cases…";
  const faults = report.findings.filter(({ kind }) => KINDS[kind].grade === "fault");
  if (faults.length === 0) return `${routine.name}: no fault in ${formatCount(tried, "case")}.`;
  const shares = FAMILIES.filter((family) => report.tried[family] > 0).map((family) => {
    const wrong = faults.reduce((sum, { counts }) => sum + counts[family], 0);
    return `${formatWhole(wrong)} of ${formatCount(report.tried[family], `${family} case`)}`;
  });
  const ending = report.cutShort ? " The last one did not finish, which ended the search." : "";
  return `${routine.name}: wrong in ${shares.join(" and ")}.${ending}`;
}

function FindingRow({ hunt, finding, canShow }: { hunt: Hunt; finding: Finding; canShow: boolean }): JSX.Element {
  const store = useStore();
  const { grade, title } = KINDS[finding.kind];
  const tried = hunt.report?.tried ?? finding.counts;
  const { record, reply } = finding.shrunk ?? finding.found;
  const { everyday, hard } = finding.counts;
  const shares =
    everyday && hard ? `${formatWhole(everyday)} everyday, ${formatWhole(hard)} hard` : everyday ? "everyday" : "hard";
  function show(where: "smallest" | "level"): void {
    attempt(store, () => showFinding(store, hunt, finding, where));
    revealPicture();
  }
  const opener = (where: "smallest" | "level", text: string): JSX.Element => (
    <button type="button" aria-label={`${text}: ${title}`} onClick={() => show(where)}>
      {text}
    </button>
  );
  return (
    <li>
      <div>
        <p>
          <GradeBadge grade={grade} /> <b>{title}</b>
        </p>
        <p>
          {formatWhole(total(finding.counts))} of {formatCount(total(tried), "case")}{" "}
          <span class="aside shares">({shares})</span>
        </p>
        {reply.note && (
          <p class="aside">
            {reply.line && `Line ${reply.line}: `}
            {reply.note.replace(/^./, (first) => first.toUpperCase())}, on{" "}
            {describeInput(readCase(record), hunt.scene.offset)}.
          </p>
        )}
      </div>
      {canShow && (
        <div class="chips">
          {finding.shrunk && opener("smallest", "Show")}
          {hunt.plan.source === "level" && opener("level", "On my tiles")}
        </div>
      )}
    </li>
  );
}

/** `isStale` says that the user's code has been edited since. */
export function Findings({ hunt, isStale }: { hunt: Hunt; isStale: boolean }): JSX.Element {
  const { report, state, plan } = hunt;
  const [everyday, hard] = TRIED[plan.source];
  return (
    <div class="findings">
      <p class="findings-summary" aria-live="polite">
        {summary(hunt)}
      </p>
      {state === "running" && (
        <progress aria-label="Cases tried" max={2 * CASES_PER_FAMILY} value={report ? total(report.tried) : 0} />
      )}
      {isStale && <p class="aside">This was before your last edit.</p>}
      <ul>
        {byImportance(report?.findings ?? []).map((finding) => (
          <FindingRow key={finding.kind} hunt={hunt} finding={finding} canShow={state !== "running"} />
        ))}
      </ul>
      {state === "done" && report && !report.cutShort && (
        <p class="aside">
          With seed {plan.seed}
          {plan.single && " and inputs rounded to f32"}, it tried {formatWhole(report.tried.everyday)} everyday cases (
          {everyday}) and {formatWhole(report.tried.hard)} hard ones ({hard}).
        </p>
      )}
    </div>
  );
}
