import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MoveStage } from "../../figures/body/MoveStage.js";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";
import { Settings, SnapSelect, TileSettings } from "../../figures/fields/settings.js";
import { MoveResult, MoveSteps } from "../../figures/steps/MoveSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { formatWhole } from "../../model/numerals.js";
import type { Scene } from "../../model/scene.js";
import { sceneMove } from "../../model/store.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import type { Game } from "./play/game.js";
import type { Frame } from "./play/physics.js";
import { PlayMode } from "./play/PlayMode.js";
import { ShapeFields } from "./ShapeFields.js";
import "./body.css";

/** While these stay as they are, an inspected frame is still one of its game. */
const GAME_KEYS = ["tiles", "offset", "y_up", "body", "from"] as const;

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
  const store = useStore();
  const run = sceneMove(store);
  const index = store.currentStep(run.legs.length);
  const playButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (returned && document.activeElement === document.body) playButton.current?.focus({ preventScroll: true });
  }, [returned]);
  const parts = run.body.shape.kind === "box" ? "a corner" : "a point";
  return (
    <Workspace
      hint={`Drag the body, ${parts} or To. Click a tile to paint it.`}
      stage={<MoveStage closeUp={closeUp} />}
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
  const { scene, framing, show, visit } = useStore();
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
    visit({ from, to, step: null, caption });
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
