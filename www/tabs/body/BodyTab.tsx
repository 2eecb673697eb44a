import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { minus, plus, type Scene, type Vec } from "../../model/scene.js";
import { change, framing, scene, show, world } from "../../model/store.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewport } from "../../stage/viewport.js";
import { type MoveRun, runMove } from "../../model/move-run.js";
import { MoveResult, MoveSteps } from "../../figures/steps/MoveSteps.js";
import { currentStep } from "../../figures/steps/position.js";
import { Transport } from "../../figures/steps/Transport.js";
import { pathFocus } from "../../figures/sweep/draw.js";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";
import { formatWhole } from "../../model/numerals.js";
import { Settings, SnapSelect, TileSettings } from "../../figures/fields/settings.js";
import { Workspace } from "../../ui/Workspace.js";
import { drawMove, drawSwept } from "../../figures/body/draw.js";
import { bodyHandles } from "../../figures/body/handles.js";
import type { Game } from "./play/game.js";
import type { Frame } from "./play/physics.js";
import { PlayMode } from "./play/PlayMode.js";
import { extentAt } from "../../figures/body/edits.js";
import { ShapeFields } from "./ShapeFields.js";
import "./body.css";

/** In tiles. A fast frame's To can be so far past a wall that showing it would hide all else. */
const FARTHEST_TARGET_SHOWN = 12;

/** While these stay as they are, an inspected frame is still one of its game. */
const GAME_KEYS = ["tiles", "offset", "y_up", "body", "from"] as const;

/** The body at each place where the move takes it and at a nearby To, with a margin in tiles. */
function moveFocus({ world, body, from, to, legs, result }: MoveRun, tiles: number): Vec[] {
  const margin = world.tiles.tile_size.map((tile) => tile * tiles);
  const near = minus(to, result.position).every(
    (gap, axis) => Math.abs(gap) <= FARTHEST_TARGET_SHOWN * world.tiles.tile_size[axis],
  );
  return [from, ...(near ? [to] : []), ...legs.map((leg) => leg.end)].flatMap((position) => {
    const [low, high] = extentAt(body.shape, position);
    return [minus(low, margin), plus(high, margin)];
  });
}

interface Props {
  /** Whether the view fits the move alone, as a single frame needs. */
  closeUp: () => boolean;
  /** Whether play has just ended, so that the button that began it takes the focus back. */
  returned: boolean;
  /** Whether the move is a frame of a game that can be gone back to. */
  isFrame: boolean;
  onPlay: () => void;
}

function MoveMode({ closeUp, returned, isFrame, onPlay }: Props): JSX.Element {
  const { from, to, body } = scene.value;
  const run = runMove(world.value, body, from, to);
  const index = currentStep(run.legs.length);
  const picture: Picture = {
    world: run.world,
    handles: bodyHandles(run.world),
    drawBelow: (figure) => drawSwept(figure, run, index),
    draw: (figure) => drawMove(figure, run, index),
  };
  const focus = (): Vec[] => (closeUp() ? moveFocus(run, 1.5) : [...pathFocus(run), ...moveFocus(run, 0.5)]);
  const playButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (returned && document.activeElement === document.body) playButton.current?.focus({ preventScroll: true });
  }, [returned]);
  const parts = "box" in body.shape ? "a corner" : "a point";
  return (
    <Workspace
      hint={`Drag the body, ${parts} or To. Click a tile to paint it.`}
      stage={<Stage picture={picture} viewport={tileViewport} focus={focus} />}
      controls={
        <>
          <Transport count={run.legs.length} />
          <SnapSelect />
          <button
            type="button"
            class="enter-play"
            ref={playButton}
            title="Play mode: steer the body through these tiles"
            onClick={onPlay}
          >
            {isFrame ? "Back to the frames" : "Run and jump"}
          </button>
        </>
      }
    >
      <MoveResult run={run} />
      <ScenePathFields />
      <ShapeFields />
      <Settings title="Tile size and settings">
        <TileSettings />
      </Settings>
      <MoveSteps run={run} index={index} />
    </Workspace>
  );
}

export function BodyTab(): JSX.Element {
  // Play belongs to one picture: opening an example or a level ends it.
  const [played, setPlayed] = useState<{ framing: number; over: boolean; game?: Game }>();
  const inspecting = useRef(false);
  const inspected = useRef<{ game: Game; scene: Scene } | undefined>(undefined);
  const isUnchanged = (key: (typeof GAME_KEYS)[number]): boolean => inspected.current?.scene[key] === scene.value[key];
  const recorded = GAME_KEYS.every(isUnchanged) ? inspected.current?.game : undefined;

  function play(): void {
    show({ caption: "" });
    setPlayed({ framing: framing.value, over: false, game: recorded });
    inspected.current = undefined;
  }
  const leave = (): void => setPlayed({ framing: framing.value, over: true });

  function inspect({ from, to, number }: Frame, game: Game): void {
    const caption = `Frame ${formatWhole(number)} as a move. Undo brings back the From and To that you had.`;
    change({ from, to, step: null, caption }, { reframe: true, detour: true });
    game.pause();
    game.releaseAll();
    leave();
    inspecting.current = true;
    inspected.current = { game, scene: scene.value };
  }
  /** True once, so that Fit shows everything again. */
  function closeUp(): boolean {
    const asked = inspecting.current;
    inspecting.current = false;
    return asked;
  }

  if (played?.framing === framing.value && !played.over)
    return <PlayMode recorded={played.game} onInspect={inspect} onLeave={leave} />;
  return <MoveMode closeUp={closeUp} returned={!!played?.over} isFrame={!!recorded} onPlay={play} />;
}
