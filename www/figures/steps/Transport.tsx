import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatWhole } from "../../../common/numerals.js";
import { Select } from "../../ui/choices.js";
import { overlayOf } from "../../ui/overlay.js";
import { Scrubber } from "../../ui/Scrubber.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { useStore } from "../../ui/store-context.js";
import { SnapSelect } from "../fields/settings.js";
import { PlayButtons } from "./PlayButtons.js";

/** Steps a second. */
const SPEEDS = [0.5, 1, 2, 5, 20, 200];
const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, `${speed} / s`] as const);
const MOST_TICKS_PER_SECOND = 50;

interface Props {
  count: number;
  first?: number;
  /** What a step is called. */
  noun?: string;
  /** Whether the choice of Snap comes after them. */
  withSnap?: boolean;
}

/** The step controls and their keys, for a tab with `count` steps. With `first`, a set-up comes before them. */
export function Transport({ count, first: given = 0, noun = "Step", withSnap }: Props): JSX.Element {
  const store = useStore();
  const { preferences, prefer, currentStep, goToStep } = store;
  const first = count > 0 ? given : 0;
  const [playing, setPlaying] = useState(false);
  const index = currentStep(count, first);
  const [atFirst, atLast] = [index === first, index >= count - 1];
  // A drag may change the number of steps during play.
  const latestCount = useRef(count);
  latestCount.current = count;

  // Nothing moves behind a dialog.
  if (playing && overlayOf(store).value) setPlaying(false);

  const perSecond = preferences.value.speed;
  const shiftSpeed = (by: number): void => prefer({ speed: SPEEDS[SPEEDS.indexOf(perSecond) + by] ?? perSecond });
  useEffect(() => {
    if (!playing) return undefined;
    const stride = Math.ceil(perSecond / MOST_TICKS_PER_SECOND);
    function tick(): void {
      const next = currentStep(latestCount.current, first) + stride;
      goToStep(next, latestCount.current);
      if (next >= latestCount.current - 1) setPlaying(false);
    }
    const timer = setInterval(tick, (1000 * stride) / perSecond);
    return () => clearInterval(timer);
  }, [playing, perSecond]);

  function go(target: number): void {
    setPlaying(false);
    goToStep(target, count, first);
  }
  function togglePlay(): void {
    if (!playing && atLast) goToStep(first, count, first);
    setPlaying(!playing && count - first > 1);
  }
  const step = (by: number): void => go(currentStep(count, first) + by);
  useShortcuts({ "[": () => shiftSpeed(-1), "]": () => shiftSpeed(1) });

  const where =
    count === 0 ? "No steps" : index < 0 ? "Set-up" : `${noun} ${formatWhole(index + 1)} of ${formatWhole(count)}`;
  return (
    <>
      <PlayButtons of="steps" {...{ atFirst, atLast }} onStep={step} isPlaying={playing} onToggle={togglePlay} />
      <Scrubber label={noun} where={where} index={index} count={count} first={first} onSeek={go} />
      <div class="speed" title="Steps a second">
        <Select label="Speed" value={perSecond} options={SPEED_OPTIONS} onChange={(speed) => prefer({ speed })} />
      </div>
      {withSnap && <SnapSelect />}
    </>
  );
}
