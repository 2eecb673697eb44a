/** What the judge found: of the whole log, of the shown frame, and as a list. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatCell, formatCount, formatWhole } from "../../../common/numerals.js";
import { frameCount, type Trail } from "../../../common/scene/trail.js";
import { distance, type Vec } from "../../../common/scene/vec.js";
import { IconButton } from "../../ui/IconButton.js";
import { notify } from "../../ui/notices.js";
import { Numbers } from "../../ui/Numbers.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { useStore } from "../../ui/store-context.js";
import { Result } from "../../ui/Workspace.js";
import type { Replayed } from "./draw.js";
import { type Judged, MARK_NAMES, type Marks, type Stretch } from "./marks.js";
import { isInLevel } from "./placing.js";
import { bodyOf } from "./setting.js";
import { farthestFromExact, numberOf } from "./shown.js";
import { assumptionsOf, verdictOn } from "./verdict.js";

const LISTED_STRETCHES = 6;

const frameName = (trail: Trail, index: number): string => formatWhole(numberOf(trail, index));

export function Summary({ trail, marks, progress }: Judged & { trail: Trail }): JSX.Element {
  const store = useStore();
  const checking = progress !== undefined && `Checking… ${Math.floor((100 * progress) / frameCount(trail))}%`;
  // This is drawn again for each frame of play, and a verdict looks at the whole trail.
  const verdict = useMemo(() => marks && verdictOn(marks), [marks]);
  if (!marks || !verdict)
    return <Result tone="neutral" detail={checking}>{`Read ${formatCount(frameCount(trail), "frame")}.`}</Result>;
  const { tone, summary, advice } = verdict;
  const detail = (
    <>
      {advice}
      {marks.fitsFeet && (
        <button class="primary replay-offer" onClick={() => store.change({ trail: { ...trail, byFeet: true } })}>
          Judge it by its feet
        </button>
      )}
      <span class="replay-assumed">{assumptionsOf(marks)}</span>
    </>
  );
  return (
    <Result tone={tone} detail={(progress !== 0 && checking) || detail}>
      {summary}
    </Result>
  );
}

function sentenceOn({ shown: { mark, cell, end }, world }: Replayed): string {
  const wall = cell ? `the ${world.terrain ? "wall of" : "solid"} ${world.noun} ${formatCell(cell)}` : "a wall";
  switch (mark) {
    case "inside":
      return `It ends in ${wall}, by more than rounding explains.`;
    case "through":
      return `No free route leads to its end: ${wall} is in the way.`;
    case "pops":
      return "It starts partly through a one-way platform, and is put on top of it.";
    case "thrown":
      return "It is at a wall, and ends far outside the move that was intended.";
    case "stuck":
      return "It is asked to move on, frame after frame, and stays where it is. Nothing in the level blocks it, but a crate or a door that only the game has would look the same.";
    case "flickers":
      return "It rests on a floor, but grounded was off in the frame before and is on again.";
    case "unjudged":
      return "It goes too far to be judged, as a teleport may.";
    case "sound":
      return isInLevel(world, end) ? "Nothing is wrong with it." : "It ends outside the level.";
    case undefined:
      return "It is not judged yet.";
  }
}

interface FrameProps {
  replayed: Replayed;
  onJump: (index: number) => void;
}

export function FrameNumbers({ replayed, onJump }: FrameProps): JSX.Element {
  const store = useStore();
  const numerals = store.numerals.value;
  const { trail, shown, world } = replayed;
  function goToFarthest(): void {
    const farthest = farthestFromExact(trail, world, bodyOf(store));
    if (farthest === undefined)
      notify(store, "No frame differs from the exact move by more than its digits explain.", "done");
    else onJump(farthest);
  }
  const { index, start, target, end, exact } = shown;
  const inWords = (point?: Vec): string => (point ? numerals.point(point) : "none");
  const apart = exact ? `${numerals.number(distance(exact, end))} from exact to logged` : "none";
  const rows: Record<string, string> = trail.targets
    ? { Start: inWords(start), Intended: inWords(target), Logged: inWords(end), Exact: inWords(exact), Apart: apart }
    : { Start: inWords(start), Logged: inWords(end) };
  return (
    <section>
      <h2>
        Frame {frameName(trail, index)}
        {trail.lines && <span class="aside"> line {formatWhole(trail.lines[index])} of the log</span>}
      </h2>
      <p class="replay-sentence">{sentenceOn(replayed)}</p>
      <Numbers rows={rows} />
      {trail.targets && <button onClick={goToFarthest}>Go to the frame that differs most</button>}
    </section>
  );
}

interface ListProps {
  marks: Marks;
  index: number;
  onJump: (index: number) => void;
}

/** The marked frames around the shown one. Frames in a row with the same mark are one entry. */
export function MarkList({ marks: { trail, stretches }, index, onJump }: ListProps): JSX.Element {
  // The first stretch that ends at or after the frame.
  const at = stretches.findLastIndex(({ last }) => last < index) + 1;
  const isWithin = (stretch: Stretch | undefined): boolean =>
    !!stretch && stretch.first <= index && index <= stretch.last;
  const before = at > 0 ? stretches[at - 1] : undefined;
  const after = stretches.at(isWithin(stretches[at]) ? at + 1 : at);
  const jumpTo = (stretch?: Stretch) => () => stretch && onJump(stretch.first);
  const [first, previous, next] = [stretches[0], before, after].map(jumpTo);
  useShortcuts({ "[": previous, "]": next });
  const page = Math.min(at, stretches.length - 1);
  const listed = stretches.slice(page - (page % LISTED_STRETCHES), page - (page % LISTED_STRETCHES) + LISTED_STRETCHES);
  return (
    <section>
      <div class="inline">
        <h2 class="spacer">Marked frames</h2>
        <IconButton icon="first" label="First mark" onClick={first} />
        <IconButton icon="back" label="Previous mark" keys="[" idle={!before} onClick={previous} />
        <IconButton icon="forward" label="Next mark" keys="]" idle={!after} onClick={next} />
      </div>
      <ul class="mark-list">
        {listed.map((stretch) => (
          <li key={stretch.first}>
            <button class="quiet" aria-current={isWithin(stretch)} onClick={() => onJump(stretch.first)}>
              <span>
                {frameName(trail, stretch.first)}
                {stretch.last > stretch.first && ` to ${frameName(trail, stretch.last)}`}
              </span>{" "}
              <span>{MARK_NAMES[stretch.mark]}</span>
            </button>
          </li>
        ))}
      </ul>
      {stretches.length > listed.length && (
        <p class="aside">And {formatWhole(stretches.length - listed.length)} more, before or after these.</p>
      )}
    </section>
  );
}
