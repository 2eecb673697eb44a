/** The reader's routine, run in the Compare tab's sandbox, beside the exact answer. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PathPlate } from "../figures/lesson/PathPlate.js";
import { describeResult } from "../figures/steps/explain.js";
import { drawPath } from "../figures/sweep/draw.js";
import { plainMessageOf } from "../../common/errors.js";
import { type Pair, pairs } from "../../common/judge/questions.js";
import { along, distance, same } from "../../common/scene/vec.js";
import { sceneSweep } from "../model/store.js";
import type { SweepRun } from "../model/sweep-run.js";
import type { Figure } from "../stage/figure.js";
import { plainJob, type Reply } from "../tabs/compare/sandbox/harness.js";
import { CodeError, Sandbox } from "../tabs/compare/sandbox/sandbox.js";
import { useStore } from "../ui/store-context.js";
import { useAfterTyping } from "./edited-code.js";
import type { WorkbenchProps } from "./workbench.js";

/** The routine's latest reply. One case runs at a time, and of those that wait only the newest. */
function useReply(source: string, run: SweepRun): (Reply & { asked?: SweepRun }) | undefined {
  const [reply, setReply] = useState<Reply & { asked?: SweepRun }>();
  const [latest, wake] = [useRef(run), useRef<() => void>(undefined)];
  latest.current = run;
  useEffect(() => wake.current?.(), [run]);
  useEffect(() => {
    const stop = new AbortController();
    const sandbox = new Sandbox(plainJob(source, "sweep"), stop.signal);
    async function follow(): Promise<void> {
      for (;;) {
        const asked = latest.current;
        const { from, to, world } = asked;
        sandbox.level = world.tiles;
        const question = { from, to, tile_size: [1, 1] };
        setReply({ ...(await sandbox.run([question], true))[0], asked });
        if (asked === latest.current) await new Promise<void>((resolve) => (wake.current = resolve));
      }
    }
    function fail(error: unknown): void {
      const line = error instanceof CodeError ? error.line : undefined;
      if (!stop.signal.aborted) setReply({ failure: "throws", note: plainMessageOf(error), line });
    }
    follow().catch(fail);
    return () => stop.abort();
  }, [source]);
  return reply;
}

const isPair = (part: unknown): part is Pair => Array.isArray(part) && part.length === 2 && part.every(Number.isFinite);

/** The parts of the routine's answer that are given. */
interface Answer {
  hit: boolean;
  point?: Pair;
  normal?: Pair;
}

/** Far more than the rounding of a sound routine, and far less than can be seen. */
const ROUNDING = 1e-9;

function isExact({ result }: SweepRun, { hit, point, normal }: Answer): boolean {
  if (hit !== (result.kind !== "clear")) return false;
  if (point && distance(point, result.position) > ROUNDING) return false;
  return !normal || same(normal, result.kind === "hit" ? result.normal : [0, 0]);
}

function Mark({ run, answer }: { run: SweepRun; answer: Answer }): JSX.Element {
  if (isExact(run, answer)) return <b class="tone-clear">That is right.</b>;
  const startsOnLine = run.from.some(Number.isInteger);
  return <b class="tone-hit">That is wrong.{startsOnLine && " From is on a grid line: see the rules below."}</b>;
}

export function RoutineFigure({ source, errorLine }: WorkbenchProps): JSX.Element {
  const run = sceneSweep(useStore());
  const { world, from, to, numerals } = run;
  const reply = useReply(useAfterTyping(source), run);
  useEffect(() => void (errorLine.value = reply?.line), [reply]);
  const answer = reply?.answer;
  const given = [answer?.point, answer?.cell, answer?.normal];
  const [point, cell, normal] = given.map((part) => (isPair(part) ? part : undefined));
  const isSound = given.every((part) => !part || isPair(part));

  function draw(figure: Figure): void {
    drawPath(figure, from, point ?? (answer?.hit === false ? to : from), to);
    if (cell) figure.cells(world, [cell], { stroke: "ink", width: 2.5 });
    if (point && normal) figure.arrow(point, along(point, normal, 0.8), { stroke: "hit", width: 2.5 });
    if (!point) return;
    figure.dot(point);
    figure.label(point, "the code stops here", { colour: "hit", strong: true, rank: 3 });
  }

  const parts = [
    cell && ` tile ${numerals.point(cell)}`,
    point && ` at ${numerals.point(point)}`,
    normal && `, normal ${numerals.point(normal)}`,
  ];
  return (
    <PathPlate tall draw={draw} visited={pairs(reply?.looked ?? [])}>
      <p>
        <b>Exact:</b> {describeResult(run)}
      </p>
      <p role="status" class="two-lines">
        <b>The code:</b>{" "}
        {!reply ? (
          "Starting…"
        ) : answer?.hit === false ? (
          "Clear."
        ) : answer && isSound ? (
          `Hits${parts.filter(Boolean).join("")}.`
        ) : (
          <span class="tone-hit">
            No answer{reply.line ? ` (line ${reply.line})` : ""}:{" "}
            {reply.note ?? "a part of its hit is not two finite numbers"}
          </span>
        )}{" "}
        {reply?.asked && answer && isSound && (
          <Mark run={reply.asked} answer={{ hit: answer.hit !== false, point, normal }} />
        )}
      </p>
    </PathPlate>
  );
}
