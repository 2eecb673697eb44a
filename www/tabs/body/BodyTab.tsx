import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MoveStage } from "../../figures/body/MoveStage.js";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";
import { Settings, SnapSelect, TileSettings } from "../../figures/fields/settings.js";
import { MoveResult, MoveSteps } from "../../figures/steps/MoveSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { RuleFields } from "../../figures/terrain/RuleFields.js";
import { perFigure, sceneMove } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import { gameOf } from "./play/game.js";
import { PlayMode } from "./play/PlayMode.js";
import { ShapeFields } from "./ShapeFields.js";
import "./body.css";

/** Play belongs to one picture: this is its `framing`. Opening an example or a level ends play. */
const playedOnOf = perFigure(() => signal<number | undefined>(undefined));

interface Props {
  /** Whether the view fits the move alone, as a single frame needs. */
  closeUp: () => boolean;
  /** Whether play has just ended, so that the way back to it takes the focus. */
  returned: boolean;
}

function MoveMode({ closeUp, returned }: Props): JSX.Element {
  const store = useStore();
  const [run, game] = [sceneMove(store), gameOf(store)];
  const index = store.currentStep(run.legs.length);
  const backButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (returned && document.activeElement === document.body) backButton.current?.focus({ preventScroll: true });
  }, [returned]);

  function showFrames(): void {
    store.show({ caption: "" });
    playedOnOf(store).value = store.framing.value;
  }
  function play(): void {
    game.restart();
    showFrames();
  }
  function push(from: Vec): void {
    store.change({ from });
    tileViewportOf(store).follow([from]);
  }
  const parts = run.body.shape.kind === "box" ? "a corner" : "a point";
  return (
    <Workspace
      hint={`Drag the body, ${parts} or To. Click a tile to paint it.`}
      stage={
        <MoveStage closeUp={closeUp}>
          {game.frames.value.length > 0 && (
            <button type="button" class="back-to-frames" ref={backButton} onClick={showFrames}>
              Back to the frames
            </button>
          )}
        </MoveStage>
      }
      controls={
        <>
          <Transport count={run.legs.length} />
          <SnapSelect />
          <button type="button" class="enter-play" title="Play mode: steer the body through these tiles" onClick={play}>
            Run and jump
          </button>
        </>
      }
    >
      <MoveResult run={run} index={index} onPush={push} />
      <MoveSteps run={run} index={index} />
      <ScenePathFields />
      <ShapeFields />
      <RuleFields forBody />
      <Settings title="Tile size and settings">
        <TileSettings />
      </Settings>
    </Workspace>
  );
}

export function BodyTab(): JSX.Element {
  const store = useStore();
  const playedOn = playedOnOf(store);
  const left = useRef({ returned: false, inspects: false });

  function leave(inspects: boolean): void {
    left.current = { returned: true, inspects };
    playedOn.value = undefined;
  }
  /** True once, so that Fit shows everything again. */
  function closeUp(): boolean {
    const { inspects } = left.current;
    left.current.inspects = false;
    return inspects;
  }

  if (playedOn.value === store.framing.value) return <PlayMode onLeave={leave} />;
  return <MoveMode closeUp={closeUp} returned={left.current.returned} />;
}
