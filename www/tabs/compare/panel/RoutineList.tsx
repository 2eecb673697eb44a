import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { FEATURES } from "../../../../common/judge/questions.js";
import { hasTerrain } from "../../../../common/scene/tiles.js";
import { openCase } from "../../../model/cases.js";
import { Checkbox, Chips } from "../../../ui/choices.js";
import { useDetails } from "../../../ui/Details.js";
import { Dialog } from "../../../ui/Dialog.js";
import { useStore } from "../../../ui/store-context.js";
import type { Routine } from "../catalogue.js";
import { setFeature, setSubject, subjectOf, suspect, tick, tickingOnly } from "../choices.js";
import { editCopy, OWN_ID } from "../draft.js";
import type { Outcome } from "../outcomes.js";
import { revealPicture } from "./reveal.js";
import { gradeClass, Verdict } from "./Verdict.js";

const SUBJECTS = { grid: "Point", box: "Box", segments: "Segments" };

function About({ routine, onClose }: { routine: Routine; onClose: () => void }): JSX.Element {
  const store = useStore();
  function show({ name, scene }: Routine["examples"][number]): void {
    openCase(store, scene, {
      caption: `${routine.name}: ${name.toLowerCase()}. Undo brings your scene back.`,
      compared: { routines: tickingOnly(store, routine), assumes: undefined },
    });
    suspect(store, routine.id);
    onClose();
    // After the dialog has handed the focus back, which scrolls too.
    requestAnimationFrame(revealPicture);
  }
  function copy(): void {
    editCopy(store, routine);
    suspect(store, OWN_ID);
    onClose();
  }
  return (
    <Dialog title={routine.name} onClose={onClose}>
      <p>
        <b>{routine.idea}</b> {routine.about}
      </p>
      <div class="chips">
        {routine.examples.map((example) => (
          <button key={example.name} onClick={() => show(example)}>
            Show: {example.name.toLowerCase()}
          </button>
        ))}
        <span class="spacer" />
        <button onClick={copy}>Edit a copy</button>
      </div>
      <pre class="source well" tabIndex={0} role="region" aria-label="Source">
        <code>{routine.source}</code>
      </pre>
    </Dialog>
  );
}

interface Props {
  routines: readonly Routine[];
  /** Of the ticked ones. */
  outcomes: readonly Outcome[];
}

/** With the details folded, only the ticked routines are listed. One that is then unticked stays, to be ticked again. */
function useListed({ routines, outcomes }: Props): readonly Routine[] {
  const [isOpen, everTicked] = [useDetails(), useRef(new Set<Routine>()).current];
  if (isOpen) everTicked.clear();
  for (const { routine } of outcomes) everTicked.add(routine);
  const ticked = routines.filter((routine) => everTicked.has(routine));
  return isOpen || ticked.length === 0 ? routines : ticked;
}

export function RoutineList({ routines, outcomes }: Props): JSX.Element {
  const store = useStore();
  const [opened, setOpened] = useState<Routine>();
  const listed = useListed({ routines, outcomes });
  const offersShapes = useDetails() || hasTerrain(store.scene.value.tiles);
  return (
    <section>
      <div class="row spread subjects">
        <h2>Common routines</h2>
        <Chips
          label="Routines for"
          value={subjectOf(store)}
          options={SUBJECTS}
          onChange={(id) => setSubject(store, id)}
        />
      </div>
      <ul class="routines">
        {listed.map((routine) => {
          const outcome = outcomes.find((other) => other.routine === routine);
          return (
            <li key={routine.id} class={gradeClass(outcome)}>
              <div class="routine-head inline">
                <Checkbox checked={!!outcome} onChange={(checked) => tick(store, routine.id, checked)}>
                  <span class="letter">{routine.letter}</span> {routine.name}
                </Checkbox>
                <button class="quiet" aria-label={`About ${routine.name}`} onClick={() => setOpened(routine)}>
                  About
                </button>
              </div>
              {outcome && <p class="aside">{routine.idea}</p>}
              {outcome && <Verdict outcome={outcome} />}
            </li>
          );
        })}
      </ul>
      {subjectOf(store) === "box" && offersShapes && (
        <div class="row seen-shapes" role="group" aria-label="What routines see besides full tiles">
          <span class="aside">They also see</span>
          {(["one-way", "slopes"] as const).map((name) => (
            <Checkbox
              key={name}
              checked={!!store.scene.value.compared.features?.includes(name)}
              onChange={(isOn) => setFeature(store, name, isOn)}
            >
              {FEATURES[name].title}
            </Checkbox>
          ))}
        </div>
      )}
      {opened && <About routine={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
