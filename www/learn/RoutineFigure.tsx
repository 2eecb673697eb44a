/** The reader's routine, run in the Compare tab's sandbox, beside the exact answer. */

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PathPlate } from "../figures/lesson/PathPlate.js";
import { describeResult } from "../figures/steps/explain.js";
import { drawPath } from "../figures/sweep/draw.js";
import { plainMessageOf } from "../model/errors.js";
import { sceneSweep } from "../model/store.js";
import type { SweepRun } from "../model/sweep-run.js";
import type { Figure } from "../stage/figure.js";
import { type Reply, STATUS, withoutAnswer } from "../tabs/compare/sandbox/harness.js";
import { CodeError, Sandbox } from "../tabs/compare/sandbox/sandbox.js";
import { pairs, writeCase } from "../tabs/compare/wire.js";
import { useStore } from "../ui/store-context.js";

/** In milliseconds: how long the typing must pause before the code runs. */
const TYPING_PAUSE = 300;

/** The routine's latest reply. One case runs at a time, and of those that wait only the newest. */
function useReply(source: string, run: SweepRun): Reply | undefined {
  const [reply, setReply] = useState<Reply>();
  const [latest, wake] = [useRef(run), useRef<() => void>(undefined)];
  latest.current = run;
  useEffect(() => wake.current?.(), [run]);
  useEffect(() => {
    const stop = new AbortController();
    const sandbox = new Sandbox({ source, entry: "sweep" }, stop.signal);
    async function follow(): Promise<void> {
      for (;;) {
        const asked = latest.current;
        const { from, to, world } = asked;
        sandbox.level = world.tiles;
        const record = writeCase({
          subject: "grid",
          from: [from[0], from[1]],
          to: [to[0], to[1]],
          tile: [1, 1],
          solids: undefined,
        });
        setReply((await sandbox.run([record], true))[0]);
        if (asked === latest.current) await new Promise<void>((resolve) => (wake.current = resolve));
      }
    }
    function fail(error: unknown): void {
      const line = error instanceof CodeError ? error.line : undefined;
      if (!stop.signal.aborted) setReply({ ...withoutAnswer(STATUS.throws, plainMessageOf(error)), line });
    }
    const timer = setTimeout(() => void follow().catch(fail), reply ? TYPING_PAUSE : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [source]);
  return reply;
}

interface Props {
  source: string;
  errorLine: Signal<number | undefined>;
}

export function RoutineFigure({ source, errorLine }: Props): JSX.Element {
  const run = sceneSweep(useStore());
  const { world, from, to, numerals } = run;
  const reply = useReply(source, run);
  useEffect(() => void (errorLine.value = reply?.line), [reply]);
  const [status, ...numbers] = reply?.answer ?? [];
  const [point, cell, normal] = pairs(numbers).map((pair) => (pair.every(Number.isFinite) ? pair : undefined));

  function draw(figure: Figure): void {
    drawPath(figure, from, point ?? (status === STATUS.clear ? to : from), to);
    if (cell) figure.cells(world, [cell], { stroke: "ink", width: 2.5 });
    if (point && normal)
      figure.arrow(point, [point[0] + 0.8 * normal[0], point[1] + 0.8 * normal[1]], { stroke: "hit", width: 2.5 });
    if (!point) return;
    figure.marker(point, "circle", 6, { fill: "hit", stroke: "paper", width: 2 });
    figure.label(point, "the code stops here", { colour: "hit", strong: true, rank: 3 });
  }

  const parts = [
    cell && ` tile ${numerals.point(cell)}`,
    point && ` at ${numerals.point(point)}`,
    normal && `, normal ${numerals.point(normal)}`,
  ];
  return (
    <PathPlate
      tall
      draw={draw}
      drawBelow={(figure) => figure.cells(world, pairs(reply?.looked ?? []), { fill: "visited" })}
    >
      <p>
        <b>Exact:</b> {describeResult(run)}
      </p>
      <p role="status" class="two-lines">
        <b>The code:</b>{" "}
        {!reply ? (
          "Starting…"
        ) : status === STATUS.clear ? (
          "Clear."
        ) : status === STATUS.hit ? (
          `Hits${parts.filter(Boolean).join("")}.`
        ) : (
          <span class="tone-hit">
            No answer{reply.line ? ` (line ${reply.line})` : ""}: {reply.note}
          </span>
        )}
      </p>
    </PathPlate>
  );
}
