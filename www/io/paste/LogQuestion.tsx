import type { JSX } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { formatCount } from "../../../common/numerals.js";
import { Checkbox, Select } from "../../ui/choices.js";
import { wordsIn } from "../../ui/groups.js";
import { NumberField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import { type Action, Actions } from "./Actions.js";
import { cuttingOf, type Layout, proposeLayout, proposeRoles, type Roles } from "./choice.js";
import { Groups } from "./Groups.js";
import { LayoutFields } from "./LayoutFields.js";
import { dimensionShown, setTrail } from "./pasting.js";
import { type LogChoice, readLog } from "./read-log.js";
import { commonestLines, type SampledLine, sampleOf, type Source } from "./source.js";
import { checkedRate, proposeTiming, timeStepIn, type Timing } from "./timing.js";

const ROLES = [
  ["from", "Position"],
  ["to", "Target"],
  ["velocity", "Velocity"],
  ["result", "Result"],
] as const;
const ORDERS = [
  ["before", "Before its move"],
  ["after", "After its move"],
] as const;
const MOVERS = [
  ["point", "A point"],
  ["body", "The scene's body"],
] as const;

function inWords({ roles, timing }: LogChoice): string {
  if (roles.from === undefined) return "Choose the group that is the position.";
  const path =
    roles.result === undefined ? "from one line's position to the next" : "from a line's position to its result";
  const step = timing.ownStep ? " × its time step" : timing.perSecond === 1 ? "" : ` ÷ ${timing.perSecond}`;
  const aim = roles.to !== undefined ? "at the target" : roles.velocity !== undefined ? `by the velocity${step}` : "";
  return `A frame is the move ${path}.${aim && ` It was aimed ${aim}.`}`;
}

/** Two openings that differ are a sign that the lines are about different things, such as a player and an enemy. */
function differentOpenings(lines: SampledLine[], key: string | undefined): string[] {
  const openingOf = ({ text, groups }: SampledLine): string => text.slice(0, groups.get(key ?? "")?.start ?? 0).trim();
  const byWords = new Map(lines.toReversed().map((line) => [wordsIn(openingOf(line)).join(), openingOf(line)]));
  return byWords.size > 1 ? [...byWords.values()].slice(0, 2).map((opening) => opening.slice(-50)) : [];
}

interface TimingProps {
  choice: LogChoice;
  hasOwnStep: boolean;
  onChange: (timing: Timing) => void;
}

function TimingFields({ choice: { roles, timing }, hasOwnStep, onChange }: TimingProps): JSX.Element {
  const hasVelocity = roles.velocity !== undefined;
  return (
    <>
      {(hasVelocity || roles.to !== undefined) && roles.result === undefined && (
        <Select
          label="A line is printed"
          value={timing.printed}
          options={ORDERS}
          onChange={(printed) => onChange({ ...timing, printed })}
        />
      )}
      {hasVelocity && !timing.ownStep && (
        <NumberField
          label="Frames a second"
          value={timing.perSecond}
          onCommit={(rate) => onChange({ ...timing, perSecond: checkedRate(rate) })}
        />
      )}
      {hasVelocity && hasOwnStep && (
        <Checkbox checked={timing.ownStep} onChange={(ownStep) => onChange({ ...timing, ownStep })}>
          Use each line's own time step
        </Checkbox>
      )}
    </>
  );
}

interface Props {
  source: Source;
  /** The file's name, or "". */
  name: string;
  /** Other things that the text may be. */
  otherwise: Action[];
}

/** Asks, of one line, how every line of a log is read. It must be made anew for another text. */
export function LogQuestion({ source, name, otherwise }: Props): JSX.Element {
  const [store, filterId] = [useStore(), useId()];
  const scene = store.scene.value;
  const [said, say] = useState<{ layout: Layout; roles?: Roles; timing?: Timing }>(() => ({
    layout: proposeLayout(sampleOf(source), dimensionShown(scene), true),
  }));
  const hasBody = scene.tab === "body" || (scene.tab === "3d" && store.voxels.value.body !== null);
  const [mover, setMover] = useState<"point" | "body">(hasBody ? "body" : "point");
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);

  const { layout } = said;
  const sample = useMemo(() => sampleOf(source, layout.filter), [source, layout.filter]);
  const lines = useMemo(() => commonestLines(sample, cuttingOf(layout)), [sample, layout]);
  const line = lines.at(0);
  const roles = said.roles ?? (line ? proposeRoles(line, true) : {});
  const choice = { layout, roles, timing: said.timing ?? proposeTiming(lines, layout, roles) };
  const openings = differentOpenings(lines, roles.from);

  const replay = async (): Promise<void> => {
    const log = await readLog(source, name, choice, closing.signal);
    setTrail(store, log, mover === "body");
  };
  return (
    <>
      <p>
        {name || "The text"} has {source.isCutOff ? "too many lines" : formatCount(source.count, "line")}. What you say
        of this one serves them all.
      </p>
      {line && (
        <Groups
          line={line}
          space={layout.space}
          offered={line.groups.size > 1 ? ROLES : ROLES.slice(0, 1)}
          roles={roles}
          onChange={(changed) => say({ layout, roles: changed })}
        />
      )}
      <LayoutFields sample={sample} layout={layout} onChange={(changed) => say({ layout: changed })} />
      <div class="paste-options">
        <TimingFields
          choice={choice}
          hasOwnStep={!!line && timeStepIn(line.text, layout) !== undefined}
          onChange={(timing) => say({ layout, roles, timing })}
        />
        <Select label="What moves" value={mover} options={MOVERS} onChange={setMover} />
        <div class="field">
          <label class="field-label" for={filterId}>
            Only lines with
          </label>
          <input
            id={filterId}
            type="text"
            autocapitalize="off"
            spellcheck={false}
            placeholder="any text"
            value={layout.filter}
            onInput={({ currentTarget }) => say({ layout: { ...layout, filter: currentTarget.value } })}
          />
        </div>
      </div>
      {openings.length > 0 && (
        <p class="dialog-note">
          Some lines begin “{openings[0]}” and some “{openings[1]}”. If they follow different things, keep only one
          kind.
        </p>
      )}
      <Actions
        reading={line ? inWords(choice) : "No line that is left holds a point."}
        actions={[...otherwise, { label: "Replay", run: line && roles.from !== undefined ? replay : undefined }]}
      />
    </>
  );
}
