import type { JSX, RefObject } from "preact";
import { formatWhole } from "../../../../common/numerals.js";
import { PlayButtons } from "../../../figures/steps/PlayButtons.js";
import { Icon, IconButton } from "../../../ui/IconButton.js";
import { Scrubber } from "../../../ui/Scrubber.js";
import { useShortcuts } from "../../../ui/shortcuts.js";
import { type Game, RUN_SPEEDS, shiftRunSpeed } from "./game.js";
import { useGameKeys } from "./keys.js";
import { PadButton } from "./PadButton.js";

interface Props {
  game: Game;
  /** Holds the focus during play, so that no key goes to a field or a button. */
  pad: RefObject<HTMLDivElement | null>;
}

/** The bar under the picture during play, and its keys. */
export function PlayControls({ game, pad }: Props): JSX.Element {
  const [paused, count, { index, shown }] = [game.paused.value, game.frames.length, game];

  const [slower, faster] = [-1, 1].map((by) => (): void => shiftRunSpeed(game.store, by));

  const [inspect, leave] = [(): void => game.inspect(), (): void => game.leave()];
  useGameKeys(game);
  useShortcuts({ r: () => game.restart(), i: inspect, Escape: leave, "[": slower, "]": faster });

  const where = shown ? `Frame ${formatWhole(shown.number)}` : "No frames";
  const isTopDown = game.world.rules.top_down;
  const [down, up] = isTopDown ? ["Down", "Up"] : ["Drop", "Jump"];
  const steers = { steering: game.steering, onPress: () => game.steered() };
  const speed = game.store.preferences.value.runSpeed;
  return (
    <>
      <div class="play-row row">
        <div class="pad" role="group" aria-label="Steering" tabIndex={-1} ref={pad}>
          <PadButton {...steers} action="left" label="Run left" face={<Icon name="back" />} />
          <PadButton {...steers} action="right" label="Run right" face={<Icon name="forward" />} />
          {(isTopDown || game.canDrop) && <PadButton {...steers} action="down" label={down} />}
          <PadButton {...steers} action="jump" label={up} />
        </div>
        <div class="run-speed" role="group" aria-label="Run speed">
          <IconButton icon="minus" label="Run slower" keys="[" idle={speed === RUN_SPEEDS[0]} onClick={slower} />
          <span aria-live="polite">{formatWhole(speed)} tiles / s</span>
          <IconButton icon="plus" label="Run faster" keys="]" idle={speed === RUN_SPEEDS.at(-1)} onClick={faster} />
        </div>
        <button title="Start a new run. This one is kept. (R)" onClick={() => game.restart()}>
          Restart
        </button>
        <button title="Back to the single move (Esc)" onClick={leave}>
          Leave
        </button>
      </div>
      <div class="play-row row">
        <PlayButtons
          of="game"
          atFirst={index <= 0}
          atLast={index >= count - 1}
          onStep={(by) => game.pause(game.index + by)}
          isPlaying={!paused}
          canPlay={game.canResume}
          onToggle={() => game.toggle()}
        />
        <Scrubber
          label="Frame"
          where={where}
          index={index}
          count={count}
          onSeek={(at) => game.pause(at)}
          onGrab={() => game.pause()}
        />
        <button title="Step through this frame's move (I)" disabled={!shown} onClick={inspect}>
          Inspect
        </button>
      </div>
    </>
  );
}
