/** One frame of a run, step by step. It is a view: the scene and the recording stay as they are. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { moveDrawing } from "../../../figures/body/picture.js";
import { moveFocus } from "../../../figures/body/scene-picture.js";
import { MovePanel } from "../../../figures/steps/MoveSteps.js";
import { Transport } from "../../../figures/steps/Transport.js";
import { formatWhole } from "../../../../common/numerals.js";
import { stepCount } from "../../../model/frame.js";
import type { RecordedFrame } from "../../../model/recording.js";
import { restoreCameras } from "../../../stage/camera.js";
import { onScreenOf, type Picture } from "../../../stage/picture.js";
import { Stage } from "../../../stage/Stage.js";
import { Viewport } from "../../../stage/viewport.js";
import { attempt } from "../../../ui/notices.js";
import { useLostFocus, useShortcuts } from "../../../ui/shortcuts.js";
import { Workspace } from "../../../ui/Workspace.js";
import { FrameNumbers } from "./FrameNumbers.js";
import { type Game, sceneOfFrame } from "./game.js";

/** In tiles. */
const MARGIN = 1.5;

/** Lends the scene's step, its links and its exports to the frame. */
function useStandIn(game: Game, frame: RecordedFrame): void {
  useLayoutEffect(() => {
    const { store } = game;
    const [onScreen, { step }] = [onScreenOf(store), store.scene.peek()];
    onScreen.standIn = () => ({ ...sceneOfFrame(frame), step: store.scene.value.step });
    onScreen.standInMove = () => game.moveOf(frame);
    store.show({ step: null });
    return () => {
      delete onScreen.standIn;
      delete onScreen.standInMove;
      if (game.isShown && store.scene.peek().tab === "body") store.show({ step });
    };
  }, [game, frame]);
}

export function BackToFrames({
  game,
  title,
  takesFocus,
}: {
  game: Game;
  title?: string;
  takesFocus: boolean;
}): JSX.Element {
  return (
    <button class="back-to-frames" title={title} ref={useLostFocus(takesFocus)} onClick={() => game.show()}>
      Back to the frames
    </button>
  );
}

export function InspectedFrame({ game, frame }: { game: Game; frame: RecordedFrame }): JSX.Element {
  const { store } = game;
  useStandIn(game, frame);
  const run = game.moveOf(frame);
  const index = store.currentStep(stepCount(run));

  const viewport = useMemo(() => new Viewport(store), [store]);
  const picture: Picture = {
    world: run.world,
    focus: () => moveFocus(run, MARGIN),
    handles: [],
    background: "pan",
    ...moveDrawing(run, index, store.scene.value.grown),
  };

  function editCopy(): void {
    store.visit(sceneOfFrame(frame));
    restoreCameras(store, { tiles: viewport.view.camera });
  }
  const back = (): void => game.show();
  useShortcuts({ Escape: back, i: back });
  return (
    <Workspace
      hint={`Frame ${formatWhole(frame.number)} of the run, as one move.`}
      insists
      stage={
        <Stage picture={picture} viewport={viewport}>
          <BackToFrames game={game} title="Esc" takesFocus />
        </Stage>
      }
      controls={
        <>
          <Transport count={stepCount(run)} />
          <button
            class="enter-play"
            title="Open this frame as a scene. Undo brings back yours."
            onClick={() => attempt(store, editCopy)}
          >
            Edit a copy
          </button>
        </>
      }
    >
      <MovePanel run={run} />
      <FrameNumbers run={run} showsEnd={index >= stepCount(run) - 1} />
    </Workspace>
  );
}
