import type { JSX } from "preact";
import { IconButton } from "../../ui/IconButton.js";
import { useShortcuts } from "../../ui/shortcuts.js";

interface Props {
  /** Frames have no buttons for the first and the last. In a `game` the arrows and Space may steer, so other keys are named. */
  of: "steps" | "frames" | "game";
  atFirst: boolean;
  atLast: boolean;
  /** `by` is infinite for the first or the last. */
  onStep: (by: number) => void;
  isPlaying: boolean;
  canPlay?: boolean;
  onToggle: () => void;
}

/** The buttons that play, pause and step, and their keys. */
export function PlayButtons({ of, atFirst, atLast, onStep, isPlaying, canPlay = true, onToggle }: Props): JSX.Element {
  const [first, back, forward, last] = [-Infinity, -1, 1, Infinity].map((by) => () => onStep(by));
  useShortcuts({ ArrowLeft: back, ",": back, ArrowRight: forward, ".": forward, Home: first, End: last });
  useShortcuts({ " ": onToggle, p: of === "steps" ? undefined : onToggle });
  const [isSteps, noun] = of === "steps" ? [true, "Step"] : [false, "Frame"];
  const [backKey, playKey, forwardKey] = of === "game" ? [",", "P", "."] : ["←", "Space", "→"];
  const label = isPlaying ? "Pause" : of === "game" ? "Resume" : "Play";
  const isIdle = !isPlaying && !canPlay;
  return (
    <div class="transport" role="group" aria-label={isSteps ? "Stepping" : "Frames"}>
      {isSteps && <IconButton icon="first" label="First step" keys="Home" idle={atFirst} onClick={first} />}
      <IconButton icon="back" label={`${noun} back`} keys={backKey} idle={atFirst} onClick={back} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={label}
        keys={playKey}
        primary
        idle={isIdle}
        onClick={onToggle}
      />
      <IconButton icon="forward" label={`${noun} forward`} keys={forwardKey} idle={atLast} onClick={forward} />
      {isSteps && <IconButton icon="last" label="Last step" keys="End" idle={atLast} onClick={last} />}
    </div>
  );
}
