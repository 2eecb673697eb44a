import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { featuresOf, QUERIES } from "../../../../common/judge/cases.js";
import { SIZES } from "../../../../common/judge/judge.js";
import { ASSUMPTIONS, assumptionsFor, FEATURES, featuresFor } from "../../../../common/judge/questions.js";
import { checkTileSize } from "../../../model/resize.js";
import type { Store } from "../../../model/store.js";
import { Checkbox, Select } from "../../../ui/choices.js";
import { download } from "../../../ui/download.js";
import { attempt } from "../../../ui/notices.js";
import { NumberField } from "../../../ui/NumberField.js";
import { useStore } from "../../../ui/store-context.js";
import type { Routine } from "../catalogue.js";
import { assume, assumesOf, setFeature, subjectOf, suspect, suspectsOf } from "../choices.js";
import { draftsOf, OWN_ID } from "../draft.js";
import { cancelHunt, casesFor, type Hunt, huntFor, huntOf, startHunt } from "../hunt.js";
import { CommandLine } from "./CommandLine.js";
import { Findings } from "./Findings.js";

const MOST_SEED = 2 ** 32 - 1;

function saveCases(store: Store, routine: Routine): void {
  download("gridsweep-cases.json", casesFor(store, routine), "application/json");
}

/** A built-in routine is tried on the shapes that it is written for, so only the user's own has those to tick. */
function FeatureTicks({ routine }: { routine: Routine }): JSX.Element {
  const store = useStore();
  const ticked = featuresOf(store.scene.value.compared);
  const offered = featuresFor(QUERIES[routine.subject]).filter((name) =>
    routine.id === OWN_ID ? name !== "feet" || ticked.includes("slopes") : name === "uneven-tiles",
  );
  return (
    <div class="assumptions" role="group" aria-label="What the routine copes with">
      <p class="aside">Tick what it copes with. Cases then have that too.</p>
      {offered.map((name) => (
        <Checkbox key={name} checked={ticked.includes(name)} onChange={(isOn) => setFeature(store, name, isOn)}>
          {FEATURES[name].title}
        </Checkbox>
      ))}
    </div>
  );
}

/** The sizes that a routine may be built around. */
function SizeFields(): JSX.Element {
  const { sizes } = huntOf(useStore());
  function fieldFor(key: "tile_size" | "map_size", means: string) {
    function set(size?: number): void {
      if (key === "tile_size" && size !== undefined) checkTileSize([size]);
      sizes.value = { ...sizes.value, [key]: size };
    }
    return { value: sizes.value[key] ?? null, onCommit: set, automatic: { means, choose: set } };
  }
  return (
    <>
      <NumberField label="Its only tile size" {...fieldFor("tile_size", "several")} />
      <NumberField label="Its map's size, in tiles" whole={SIZES.map} {...fieldFor("map_size", "endless")} />
    </>
  );
}

/** What has changed since a search, if that makes its report out of date. */
function changeSince(store: Store, { routine, plan, level }: Hunt, all: readonly Routine[]): string | undefined {
  if (routine.id === OWN_ID && !all.includes(routine)) return "your last edit";
  const now = huntFor(store, routine);
  const isSame = JSON.stringify(now.plan) === JSON.stringify(plan) && !now.level === !level;
  return isSame ? undefined : "you changed what it is tried on";
}

export function Finder({ routines }: { routines: readonly Routine[] }): JSX.Element {
  const store = useStore();
  const [{ hunt, onLevel, seed }, { drafts }] = [huntOf(store), draftsOf(store)];
  const all = [...routines, drafts.value[subjectOf(store)]];
  const routine = all.find(({ id }) => id === suspectsOf(store).value[subjectOf(store)]) ?? all[0];
  const latest = hunt.value?.routine.subject === subjectOf(store) ? hunt.value : undefined;
  const assumed = assumesOf(store);
  const running = latest?.state === "running";
  const section = useRef<HTMLElement>(null);
  const wasRunning = useRef(false);
  useEffect(() => {
    if (wasRunning.current && latest?.state === "done") section.current?.scrollIntoView({ block: "nearest" });
    wasRunning.current = running;
  }, [latest?.state]);
  return (
    <section class="finder" ref={section}>
      <h2>Try one on 10,000 cases</h2>
      <Select
        label="Routine"
        value={routine.id}
        options={all.map(({ id, name }) => [id, name] as const)}
        onChange={(id) => suspect(store, id)}
      />
      <div class="row">
        <button
          class="primary"
          // The second click of a double-click must not cancel what the first began.
          onClick={({ detail }) => detail < 2 && (running ? cancelHunt(store) : void startHunt(store, routine))}
        >
          {running ? "Cancel" : "Find a failure"}
        </button>
        {routine.subject !== "segments" && (
          <Checkbox checked={onLevel.value} onChange={(checked) => (onLevel.value = checked)}>
            On my own tiles
          </Checkbox>
        )}
      </div>
      {latest && <Findings hunt={latest} change={changeSince(store, latest, all)} />}
      <details class="fold">
        <summary>
          What it assumes{assumed.length > 0 && ` (${assumed.length})`} and copes with, the seed, other languages
        </summary>
        <div class="assumptions" role="group" aria-label="What the routine assumes">
          <p class="aside">Tick what is always so in your game. Cases then keep to it.</p>
          {assumptionsFor(QUERIES[routine.subject]).map((name) => (
            <Checkbox key={name} checked={assumed.includes(name)} onChange={(holds) => assume(store, name, holds)}>
              {ASSUMPTIONS[name].title}
            </Checkbox>
          ))}
        </div>
        {routine.subject !== "segments" && (
          <>
            <FeatureTicks routine={routine} />
            <SizeFields />
          </>
        )}
        <NumberField
          label="Seed"
          value={seed.value}
          whole={[0, MOST_SEED]}
          onCommit={(typed) => (seed.value = typed)}
        />
        <CommandLine
          lead="A routine in Python, C#, Lua, GDScript, C++ or Rust gets the same search in a terminal. Start with:"
          starter="python"
        />
        <p class="aside">For tests of your own, the cases and their right answers are here as JSON.</p>
        <button onClick={() => attempt(store, () => saveCases(store, routine))}>Download cases</button>
      </details>
    </section>
  );
}
