/** The figures that can be played: the opening level, each bug beside its lines, and the complete mover. */

import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useStepper } from "../../figures/stepper.js";
import { Checkbox } from "../../ui/choices.js";
import { useStore } from "../../ui/store-context.js";
import { useAfterTyping } from "../edited-code.js";
import type { WorkbenchProps } from "../workbench.js";
import { type Bug, type BugName, BUGS, type Fix, FIXES, moverWithout, patched, TOUR } from "./bugs.js";
import { GamePlate } from "./GamePlate.js";
import { usePatch } from "./patch.js";

export function Level(): JSX.Element {
  const store = useStore();
  const [home] = useState(store.scene.value.from);
  const state = useSignal<{ off: readonly Fix[]; latest?: Fix }>({ off: [] });
  const { off, latest } = state.value;

  function show(nowOff: readonly Fix[], fix: Fix | undefined): void {
    state.value = { off: nowOff, latest: fix };
    store.visit({ from: fix?.demo.from ?? home });
  }
  // A presentation turns off one switch after another.
  useStepper((by) => {
    const next = FIXES.findIndex((fix) => fix === state.value.latest) + by;
    if (next < -1 || next >= FIXES.length) return false;
    show(FIXES.slice(Math.max(next, 0), next + 1), FIXES[next]);
    return true;
  });

  const switches = FIXES.map((fix) => (
    <Checkbox
      key={fix.name}
      checked={!off.includes(fix)}
      onChange={(isOn) => show(isOn ? off.filter((other) => other !== fix) : [...off, fix], fix)}
    >
      {fix.name}
    </Checkbox>
  ));
  return (
    <GamePlate
      source={useMemo(() => moverWithout(off), [off])}
      demo={latest?.demo ?? TOUR}
      words={{ right: "Now play, or turn a switch off.", wrong: off.at(-1)?.symptom }}
      controls={
        <div class="switches" role="group" aria-label="Fixes">
          {switches}
        </div>
      }
    />
  );
}

export function bugFigure(name: BugName): ComponentType {
  const bug: Bug = BUGS[name];
  return function BugFigure() {
    const { lines, choices, editors } = usePatch(name, bug);
    return (
      <>
        <GamePlate
          source={patched(bug.source, bug.fixed, lines)}
          demo={bug.demo}
          words={lines === bug.broken ? { wrong: bug.symptom } : lines === bug.fixed ? { right: bug.cure } : {}}
          shows={bug.shows}
          controls={choices}
        />
        {editors}
      </>
    );
  };
}

export function MoverFigure({ source, errorLine }: WorkbenchProps): JSX.Element {
  return <GamePlate source={useAfterTyping(source)} demo={TOUR} words={{}} shows="grounded" errorLine={errorLine} />;
}
