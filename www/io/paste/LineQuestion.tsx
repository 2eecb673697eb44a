import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatList } from "../../../common/numerals.js";
import { showsSegments } from "../../../common/scene/scene.js";
import { perFigure } from "../../model/store.js";
import { lineOf, numberAt } from "../../parse/line.js";
import { type Commas, plain } from "../../parse/number.js";
import { commasOf } from "../../parse/points.js";
import { dimensionFor, pointAt, proposeMove, proposeSegments, type Reading } from "../../parse/reading.js";
import { checkedRate, movedBy } from "../../parse/timing.js";
import { NumberField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import { Actions } from "./Actions.js";
import type { RoleNames } from "./MarkedLine.js";
import { describeEnds, dimensionShown, endNames, setEnds } from "./pasting.js";
import { ReadingFields } from "./ReadingFields.js";

interface Choice extends Reading {
  /** Frames a second, for a velocity. */
  rate: number;
}

const END_ROLES = ["from", "to", "otherFrom", "otherTo"] as const;

/** What the user said of earlier lines, by their wording. The next such line starts from that. */
const choicesOf = perFigure(() => new Map<string, Choice>());

/** Asks which numbers of one line are the ends of a move. It must be made anew for another text. */
export function LineQuestion({ text: pasted }: { text: string }): JSX.Element {
  const store = useStore();
  const [scene, text] = [store.scene.value, plain(pasted)];
  const meanings = commasOf((commas) => [lineOf(text, commas)]);

  function propose(commas: Commas, dimension = dimensionFor(lineOf(text, commas), dimensionShown(scene))): Choice {
    const line = lineOf(text, commas);
    const roles = showsSegments(scene) && dimension === 2 ? proposeSegments(line) : proposeMove(line, dimension);
    return { commas, dimension, roles, rate: 1 };
  }
  const key = [dimensionShown(scene), showsSegments(scene), lineOf(text, "separator").wording].join();
  const [choice, setChoice] = useState(() => choicesOf(store).get(key) ?? propose(meanings[0]));
  const { roles, dimension, rate } = choice;
  const line = lineOf(text, choice.commas);

  const named = endNames(scene, dimension).slice(0, line.numbers.length >= 4 * dimension ? 4 : 2);
  const names: RoleNames = [
    ...named.map((name, at) => [END_ROLES[at], name] as const),
    ...(line.numbers.length >= 2 * dimension ? [["velocity", "Velocity"] as const] : []),
  ];
  const ends = named.map((_, at) => pointAt(line, roles[END_ROLES[at]]));
  const velocity = pointAt(line, roles.velocity);
  if (ends[0] && velocity) ends[1] = movedBy(ends[0], velocity, rate);

  function objection(): string | undefined {
    if (line.numbers.length < 2) return text && "Found no point in this text. A point is two or three numbers.";
    if (!ends.some(Boolean) || (velocity && !ends[0])) return `Choose the numbers that are ${named[0]}.`;
    const used = Object.values(roles).flatMap((places) => places.flatMap((place) => numberAt(line, place) ?? []));
    const culprit = used.find(({ value }) => !Number.isFinite(value));
    return culprit && `${culprit.digits} is not a finite number.`;
  }
  function set(): void {
    setEnds(store, ends);
    // A lone point may be From this time and To the next.
    if (line.numbers.length > 3) choicesOf(store).set(key, choice);
  }
  const chosen = named.filter((_, at) => ends[at]);
  const label = `Set ${formatList(chosen.length > 0 ? chosen : named.slice(0, 2))}`;
  const problem = objection();

  return (
    <>
      {(line.numbers.length >= 2 || meanings.length > 1) && (
        <ReadingFields
          line={line}
          reading={choice}
          names={names}
          commas={meanings}
          onRoles={(changed) => setChoice({ ...choice, roles: changed })}
          onRecut={(...cut) => setChoice(propose(...cut))}
        >
          {velocity && (
            <>
              <NumberField
                label="Frames a second"
                value={rate}
                onCommit={(typed) => setChoice({ ...choice, rate: checkedRate(typed) })}
              />
              <p class="aside">Leave it at 1 if the velocity is a whole frame's move.</p>
            </>
          )}
        </ReadingFields>
      )}
      <Actions
        reading={problem ?? describeEnds(scene, ends)}
        actions={[{ label, run: problem === undefined ? set : undefined }]}
      />
    </>
  );
}
