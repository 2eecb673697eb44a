import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatWhole } from "../../../../common/numerals.js";
import { Icon, IconButton } from "../../../ui/IconButton.js";
import { Scrubber } from "../../../ui/Scrubber.js";
import { useShortcuts } from "../../../ui/shortcuts.js";
import { type Game, RUN_SPEEDS, shiftRunSpeed } from "./game.js";
import { useGameKeys } from "./keys.js";
import type { Action } from "./steering.js";

/** How long a button acts when it is clicked without being held, as by Enter or a screen reader. */
const CLICK_FRAMES = 8;

interface PadProps {
  game: Game;
  action: Action;
  label: string;
  children: ComponentChildren;
}

function PadButton({ game, action, label, children }: PadProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        game.steering.hold(pointerId, action);
        game.steered();
      }}
      onPointerUp={({ pointerId }) => game.steering.release(pointerId)}
      onPointerCancel={({ pointerId }) => game.steering.release(pointerId)}
      onClick={({ detail }) => {
        if (detail > 0) return;
        game.steering.tap(action, CLICK_FRAMES);
        game.steered();
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

interface Props {
  game: Game;
  /** Holds the focus during play, so that no key goes to a field or a button. */
  pad: RefObject<HTMLDivElement | null>;
}

/** The bar under the picture during play, and its keys. */
export function PlayControls({ game, pad }: Props): JSX.Element {
  const [paused, count, { index, shown }] = [game.paused.value, game.frames.length, game];
  const [back, forward] = [-1, 1].map((by) => (): void => game.pause(game.index + by));
  const [slower, faster] = [-1, 1].map((by) => (): void => shiftRunSpeed(game.store, by));
  const toggle = (): void => game.toggle();
  const [inspect, leave] = [(): void => game.inspect(), (): void => game.leave()];
  useGameKeys(game);
  useShortcuts({
    ArrowLeft: back,
    ",": back,
    ArrowRight: forward,
    ".": forward,
    Home: () => game.pause(0),
    End: () => game.pause(Infinity),
    " ": toggle,
    p: toggle,
    r: () => game.restart(),
    i: inspect,
    Escape: leave,
    "[": slower,
    "]": faster,
  });
  // The button that began play is gone, and the focus with it. After a change of tabs, the tab keeps it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) pad.current?.focus({ preventScroll: true });
  }, [pad]);

  const where = shown ? `Frame ${formatWhole(shown.number)}` : "No frames";
  const isTopDown = game.world.rules.top_down;
  const speed = game.store.preferences.value.runSpeed;
  return (
    <>
      <div class="play-row">
        <div class="pad" role="group" aria-label="Steering" tabIndex={-1} ref={pad}>
          <PadButton game={game} action="left" label="Run left">
            <Icon name="back" />
          </PadButton>
          <PadButton game={game} action="right" label="Run right">
            <Icon name="forward" />
          </PadButton>
          {(isTopDown || game.canDrop) && (
            <PadButton game={game} action="down" label={isTopDown ? "Down" : "Drop"}>
              {isTopDown ? "Down" : "Drop"}
            </PadButton>
          )}
          <PadButton game={game} action="jump" label={isTopDown ? "Up" : "Jump"}>
            {isTopDown ? "Up" : "Jump"}
          </PadButton>
        </div>
        <div class="run-speed" role="group" aria-label="Run speed">
          <IconButton icon="minus" label="Run slower" keys="[" idle={speed === RUN_SPEEDS[0]} onClick={slower} />
          <span aria-live="polite">{formatWhole(speed)} tiles / s</span>
          <IconButton icon="plus" label="Run faster" keys="]" idle={speed === RUN_SPEEDS.at(-1)} onClick={faster} />
        </div>
        <button type="button" title="Start a new run. This one is kept. (R)" onClick={() => game.restart()}>
          Restart
        </button>
        <button type="button" title="Back to the single move (Esc)" onClick={leave}>
          Leave
        </button>
      </div>
      <div class="play-row">
        <div class="transport" role="group" aria-label="Frames">
          <IconButton icon="back" label="Frame back" keys="," idle={index <= 0} onClick={back} />
          <IconButton
            icon={paused ? "play" : "pause"}
            label={paused ? "Resume" : "Pause"}
            keys="P"
            primary
            idle={paused && !game.canResume}
            onClick={toggle}
          />
          <IconButton icon="forward" label="Frame forward" keys="." idle={index >= count - 1} onClick={forward} />
        </div>
        <Scrubber
          label="Frame"
          where={where}
          index={index}
          count={count}
          onSeek={(at) => game.pause(at)}
          onGrab={() => game.pause()}
        />
        <button type="button" title="Step through this frame's move (I)" disabled={!shown} onClick={inspect}>
          Inspect
        </button>
      </div>
    </>
  );
}
