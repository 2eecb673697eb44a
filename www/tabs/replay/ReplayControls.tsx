import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { formatWhole } from "../../../common/numerals.js";
import { frameCount, frameWithin } from "../../../common/scene/trail.js";
import { PlayButtons } from "../../figures/steps/PlayButtons.js";
import { Scrubber } from "../../ui/Scrubber.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { useStore } from "../../ui/store-context.js";
import type { Replayed } from "./draw.js";
import { numberOf } from "./shown.js";

const FRAMES_PER_MS = 60 / 1000;
/** The scrubber is a few hundred pixels long, so more ticks could not be told apart. */
const TICK_PLACES = 400;

interface Props {
  replayed: Replayed;
  onPlaying: (isPlaying: boolean) => void;
  onInspect: () => void;
}

/** A path with a tick under the scrubber for each frame at fault. */
function ticksOf(faults: readonly number[], count: number): string {
  const isTaken = new Uint8Array(TICK_PLACES + 1);
  for (const index of faults) isTaken[Math.round((index / Math.max(count - 1, 1)) * TICK_PLACES)] = 1;
  return [...isTaken].map((taken, place) => (taken ? `M${place} 0v1` : "")).join("");
}

/** The bar under the picture, and its keys. */
export function ReplayControls({ replayed, onPlaying, onInspect }: Props): JSX.Element {
  const { scene, show } = useStore();
  const { trail, shown, marks, isPlaying } = replayed;
  const [count, { index }] = [frameCount(trail), shown];

  useEffect(() => {
    if (!isPlaying) return undefined;
    const [first, began] = [frameWithin(trail, scene.peek().frame), performance.now()];
    let request = requestAnimationFrame(function advance() {
      const frame = frameWithin(trail, first + Math.floor((performance.now() - began) * FRAMES_PER_MS));
      show({ frame });
      if (frame === count - 1) onPlaying(false);
      else request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, trail]);

  function go(frame: number): void {
    onPlaying(false);
    show({ frame: frameWithin(trail, Math.max(frame, 0)) });
  }
  function toggle(): void {
    if (!isPlaying && index === count - 1) show({ frame: 0 });
    onPlaying(!isPlaying);
  }
  const step = (by: number): void => go(frameWithin(trail, scene.peek().frame) + by);
  const [atFirst, atLast] = [index === 0, index === count - 1];
  const leave = (): void => show({ replaying: false });
  useShortcuts({ i: onInspect, Escape: leave });

  const ticks = useMemo(() => ticksOf(marks?.faults ?? [], count), [marks, count]);
  const where = `Frame ${formatWhole(numberOf(trail, index))}`;
  const last = formatWhole(numberOf(trail, count - 1));
  return (
    <>
      <PlayButtons of="frames" {...{ atFirst, atLast, isPlaying }} onStep={step} onToggle={toggle} />
      <div class="replay-scrubber" style={{ "--digits": last.length }}>
        <svg viewBox={`0 0 ${TICK_PLACES} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={ticks} />
        </svg>
        <Scrubber label="Frame" where={where} index={index} count={count} onSeek={go} />
      </div>
      <div class="replay-buttons inline">
        <button title="Make this frame the scene's From and To (I)" disabled={!shown.isInRange} onClick={onInspect}>
          Inspect
        </button>
        <button title="Back to the single move. The log is kept. (Esc)" onClick={leave}>
          Leave
        </button>
      </div>
    </>
  );
}
