import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { drawSwept } from "../../../figures/body/draw.js";
import { drawGrownWalls } from "../../../figures/body/grown.js";
import { describeMove } from "../../../figures/steps/explain-move.js";
import { MoveState } from "../../../figures/steps/MoveSteps.js";
import { RuleFields } from "../../../figures/terrain/RuleFields.js";
import { isCrushed } from "../../../model/frame.js";
import type { MoveRun } from "../../../model/move-run.js";
import { isSameCourse, type RecordedFrame } from "../../../model/recording.js";
import { toggleCell } from "../../../stage/painting.js";
import { onScreenOf, type Picture } from "../../../stage/picture.js";
import { Stage } from "../../../stage/Stage.js";
import { Viewport } from "../../../stage/viewport.js";
import { Details, DetailsToggle } from "../../../ui/Details.js";
import { KeyList } from "../../../ui/KeyList.js";
import { isTyping, useLostFocus } from "../../../ui/shortcuts.js";
import { Result, Workspace } from "../../../ui/Workspace.js";
import { ShapeFields } from "../ShapeFields.js";
import { PlayCamera } from "./camera.js";
import { drawFrame, drawTrail } from "./draw.js";
import { FrameNumbers } from "./FrameNumbers.js";
import { type Ending, type Game, sceneOfFrame } from "./game.js";
import { PlayControls } from "./PlayControls.js";

const ENDINGS: Record<Ending, string> = {
  fell: "Fell out of the world. Scrub back to see how, or press Restart.",
  "out of range": "The next move would end more than 2^30 tiles from zero. Press Restart.",
  "no room": "The body is inside a solid, with no room nearby. Erase some tiles or make it smaller.",
};

const KEYS = [
  ["← → A D", "Run"],
  ["↑ W Space", "Jump; hold to go higher"],
  ["[ ]", "Slower, faster"],
  ["P", "Pause; ← → then scrub"],
  ["I", "Step through the frame's move"],
  ["R Esc", "Restart, leave"],
];

/** It holds still during play, since a screen reader speaks every change. */
function headline(game: Game, run: MoveRun | undefined): string {
  if (game.shownEnding) return ENDINGS[game.shownEnding];
  if (run && game.paused.value) return `Paused. ${describeMove(run)}`;
  if (!game.showsLast) return "Replaying the recording.";
  if (run && isCrushed(run)) return "Crushed. The platform waits until the body is out of its way.";
  return game.rescued.value ? "Playing. The body was inside a solid, so it moved to a free place." : "Playing.";
}

/** Keeps the game in step with edits to the tiles and the body, and pauses it when it is no longer shown. */
function useGame(game: Game): void {
  useLayoutEffect(() => {
    const { store } = game;
    let before = store.scene.peek();
    const unsubscribe = store.scene.subscribe((scene) => {
      if (game.isShown && game.followsScene && !isSameCourse(before, scene)) game.playEdit();
      before = scene;
    });
    onScreenOf(store).standIn = () => (game.shown ? sceneOfFrame(game.shown) : {});
    return () => {
      unsubscribe();
      delete onScreenOf(store).standIn;
      game.steering.releaseAll();
      game.pause();
    };
  }, [game]);
}

function hintFor(game: Game): string {
  if (game.paused.value) return "Scrub to a frame, then inspect it as a move.";
  if (game.world.rules.top_down) return "Walk with the arrows, or use the buttons.";
  if (game.canDrop) return "Run with ← →, jump with Space, drop with ↓, or use the buttons.";
  return `Run with ← →, jump with Space, or use the buttons.${game.followsScene ? " Click a tile to paint it." : ""}`;
}

function CoinCount({ frame: { course, after } }: { frame: RecordedFrame }): JSX.Element | null {
  const coins = after.items?.states.filter((_, index) => course.tiles.items?.[index].kind === "coin") ?? [];
  if (coins.length === 0) return null;
  return (
    <p class="coin-count">
      Coins taken: {coins.filter((coin) => !coin).length} of {coins.length}
    </p>
  );
}

/** The ways to another run. None of them loses this one. */
function RunChoices({ game }: { game: Game }): JSX.Element {
  return (
    <>
      {!game.followsScene && (
        <div class="row">
          <button onClick={() => game.openCourse()}>Open its tiles</button>
          <span class="aside">This run is on other tiles than your scene.</span>
        </div>
      )}
      <div class="row run-choices">
        {game.paused.value && !game.showsLast && (
          <button title="Start a new run from this frame. This one is kept." onClick={() => game.branch()}>
            Run on from here
          </button>
        )}
        {game.hasEarlier && (
          <button title="Older ones are under Open → Recent scenes" onClick={() => game.swapRuns()}>
            Back to the run before
          </button>
        )}
      </div>
    </>
  );
}

export function PlayMode({ game }: { game: Game }): JSX.Element {
  useGame(game);
  const { store, frames, shown, index, world } = game;
  const camera = useMemo(() => new PlayCamera(new Viewport(store)), [store]);
  // The button that began play is gone, and the focus with it. After a change of tabs, the tab keeps it.
  const pad = useLostFocus<HTMLDivElement>();
  const [{ body }, paused] = [game.shownCourse, game.paused.value];
  const run = shown && game.shownEnding !== "no room" ? game.moveOf(shown) : undefined;
  const position = shown?.after.position ?? store.scene.value.from;

  // The camera follows only when the body moves, so a paused picture can be panned.
  useMemo(() => camera.follow(body.shape, position), [position]);

  const { shape } = body;
  const isPoint = store.scene.value.grown && shape.kind !== "points";
  const picture: Picture = {
    world,
    focus: () => camera.focus(world, shape, position),
    handles: [],
    background: "pan",
    // An earlier frame shows the tiles as they were then, and those cannot be painted.
    onTap: game.showsLast && game.followsScene ? (point) => toggleCell(store, world.cellAt(point)) : undefined,
    drawBelow: (figure) => {
      if (isPoint) drawGrownWalls(figure, run?.world ?? world, shape, run?.frame?.ends ?? []);
      if (run) drawSwept(figure, run, run.legs.length - 1, isPoint);
    },
    draw: (figure) => {
      drawTrail(figure, frames, index);
      if (run) drawFrame(figure, run, paused, isPoint);
    },
  };

  function returnKeysToPlay({ key, target }: KeyboardEvent): void {
    const isAccepted = isTyping(target) && !(target as Element).hasAttribute("aria-invalid");
    if (key === "Enter" && isAccepted) pad.current?.focus({ preventScroll: true });
  }
  return (
    <Workspace
      hint={hintFor(game)}
      insists
      stage={<Stage picture={picture} viewport={camera.viewport} />}
      controls={<PlayControls game={game} pad={pad} />}
    >
      <Result tone={game.shownEnding ? "hit" : "neutral"} detail={run && <MoveState {...run.result} />}>
        {headline(game, run)}
      </Result>
      {run && <FrameNumbers run={run} />}
      {shown && <CoinCount frame={shown} />}
      <RunChoices game={game} />
      <DetailsToggle holds="The body's shape and options" />
      <Details>
        {game.followsScene && (
          <div onKeyUp={returnKeysToPlay}>
            <ShapeFields />
            <RuleFields forBody inPlay />
          </div>
        )}
      </Details>
      <section>
        <h2>Play mode</h2>
        <Details>
          <p>
            Each frame adds gravity to the velocity, makes one call of <code>move_body</code>, and keeps what that
            leaves of the velocity. The whole path is swept, so no speed gets through a wall.
            {world.tiles.items && " The platforms and crates are moved first, and all of them are items of a Space."}
          </p>
        </Details>
        <KeyList keys={game.canDrop ? KEYS.toSpliced(2, 0, ["↓ S", "Drop through a platform"]) : KEYS} />
      </section>
    </Workspace>
  );
}
