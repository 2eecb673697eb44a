import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { plainMessageOf } from "../../../common/errors.js";
import { formatCount } from "../../../common/numerals.js";
import type { Line } from "../../parse/line.js";
import { type Log, type LogChoice, readLog } from "../../parse/log.js";
import type { Commas } from "../../parse/number.js";
import { proposeFrame } from "../../parse/reading.js";
import { commasOfSource, type LogReading, proposeLog, type Source } from "../../parse/source.js";
import { describeRate, proposeTiming, type Timing, trailOf } from "../../parse/timing.js";
import { Select } from "../../ui/choices.js";
import { useStore } from "../../ui/store-context.js";
import { type Action, Actions } from "./Actions.js";
import { Kinds } from "./Kinds.js";
import { dimensionShown, setTrail } from "./pasting.js";
import { ReadingFields } from "./ReadingFields.js";
import { TimingFields } from "./TimingFields.js";

const ROLES = [
  ["from", "Position"],
  ["velocity", "Velocity"],
  ["to", "Target"],
  ["result", "Result"],
] as const;
const MOVERS = { point: "A point", body: "The scene's body" };

interface Read {
  choice: LogChoice;
  log: Log;
  timing: Timing;
}

/** Reads all of the log again whenever the choice changes. `last` stays until the next is `done`. */
function useRead(source: Source, choice: LogChoice): { done: Promise<Read>; last?: Read; problem?: string } {
  const [outcome, setOutcome] = useState<{ last?: Read; problem?: string }>({});
  const { done, reading } = useMemo(() => {
    const reading = new AbortController();
    const read = (log: Log): Read => ({ choice, log, timing: proposeTiming(log, choice.roles) });
    return { reading, done: readLog(source, choice, reading.signal).then(read) };
  }, [source, choice]);
  useLayoutEffect(() => {
    done.then(
      (last) => setOutcome({ last }),
      (error: unknown) => reading.signal.aborted || setOutcome({ problem: plainMessageOf(error) }),
    );
    return () => reading.abort();
  }, [done]);
  return { done, ...outcome };
}

function inWords({ choice: { roles }, log }: Read, timing: Timing): string {
  const path = roles.result ? "from a line's position to its result" : "from one line's position to the next";
  const frames = `${formatCount(log.entries.length, "frame")}, each ${path}.`;
  return [frames, ...log.notes, ...(roles.velocity ? [describeRate(timing)] : [])].join(" ");
}

interface Props {
  source: Source;
  /** The file's name, or "". */
  name: string;
  /** Other things that the text may be. */
  otherwise: Action[];
}

/** Asks, of one line, how a log is read. It must be made anew for another text. */
export function LogQuestion({ source, name, otherwise }: Props): JSX.Element {
  const store = useStore();
  const scene = store.scene.value;
  const meanings = useMemo(() => commasOfSource(source), [source]);
  const [choice, setChoice] = useState<LogChoice>(() => ({
    ...proposeLog(source, dimensionShown(scene), meanings[0]),
    filter: "",
    ticks: new Map(),
  }));
  const [saidTiming, setTiming] = useState<Timing>();
  const hasBody = scene.tab === "body" || (scene.tab === "3d" && store.voxels.value.body !== null);
  const [mover, setMover] = useState<"point" | "body">(hasBody ? "body" : "point");
  const { done, last, problem } = useRead(source, choice);
  const timing = saidTiming ?? last?.timing;
  const names = ROLES.slice(0, choice.line.numbers.length >= 2 * choice.dimension ? undefined : 1);

  function reread(changed: Partial<LogReading & Pick<LogChoice, "ticks">>): void {
    setChoice({ ...choice, ...changed });
    setTiming(undefined);
  }
  const readLike = (line: Line, commas = choice.commas, dimension = choice.dimension): void =>
    reread({ line, commas, dimension, roles: proposeFrame(line, dimension), ticks: new Map() });
  const recut = (commas: Commas, dimension: number): void =>
    readLike(commas === choice.commas ? choice.line : proposeLog(source, dimension, commas).line, commas, dimension);

  async function replay(): Promise<void> {
    const { log, timing: proposed } = await done;
    if (log.entries.length === 0) throw new Error(["No line gives a frame.", ...log.notes].join(" "));
    setTrail(store, trailOf(log, choice.roles, saidTiming ?? proposed, name), mover === "body");
  }
  function reading(): string {
    if (!choice.roles.from) return "The log does not say which numbers are the position. Choose its x.";
    return problem ?? (last?.choice === choice && timing ? inWords(last, timing) : "Reading…");
  }

  return (
    <>
      <p>
        {name || "The text"} has {source.isCutOff ? "too many lines" : formatCount(source.count, "line")}. What you say
        of this one serves all that are like it.
      </p>
      <ReadingFields
        line={choice.line}
        reading={choice}
        names={names}
        commas={meanings}
        onRoles={(roles) => reread({ roles })}
        onRecut={recut}
      >
        <Select label="What moves" value={mover} options={MOVERS} onChange={setMover} />
      </ReadingFields>
      <Kinds
        kinds={last?.log.kinds ?? []}
        choice={choice}
        names={names}
        onTick={(wording, isTaken) => setChoice({ ...choice, ticks: new Map(choice.ticks).set(wording, isTaken) })}
        onChoose={(line) => readLike(line)}
      />
      <details class="fold">
        <summary>
          {choice.roles.velocity ? "Frame rate and filter" : choice.roles.to ? "Timing and filter" : "Filter"}
        </summary>
        <div class="paste-options">
          {timing && <TimingFields choice={choice} timing={timing} onChange={setTiming} />}
          <label class="field">
            <span class="field-label">Only lines with</span>
            <input
              type="text"
              autocapitalize="off"
              spellcheck={false}
              placeholder="any text"
              value={choice.filter}
              onInput={({ currentTarget }) => setChoice({ ...choice, filter: currentTarget.value })}
            />
          </label>
        </div>
      </details>
      <Actions reading={reading()} actions={[...otherwise, { label: "Replay", run: choice.roles.from && replay }]} />
    </>
  );
}
