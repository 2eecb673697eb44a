import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { movePicture } from "../../figures/body/scene-picture.js";
import { ScenePathFields, typeEnds } from "../../figures/fields/PathFields.js";
import { TileSettingsFold } from "../../figures/fields/settings.js";
import { ITEM_BRUSHES } from "../../figures/items/brushes.js";
import { ItemFields } from "../../figures/items/ItemFields.js";
import { MovePanel } from "../../figures/steps/MoveSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { RuleFields } from "../../figures/terrain/RuleFields.js";
import { TileStage } from "../../figures/terrain/TileStage.js";
import { stepCount } from "../../model/frame.js";
import { sceneMove } from "../../model/store.js";
import { Details } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import { gameOf } from "./play/game.js";
import { BackToFrames, InspectedFrame } from "./play/InspectedFrame.js";
import { PlayMode } from "./play/PlayMode.js";
import { OfferedGrowSwitch, ShapeFields } from "./ShapeFields.js";
import "./body.css";

/** `returned` says that play has just ended, so that the way back to it takes the focus. */
function MoveMode({ returned }: { returned: boolean }): JSX.Element {
  const store = useStore();
  const [run, game] = [sceneMove(store), gameOf(store)];

  const hint = run.frame?.items.some(({ kind }) => kind === "platform")
    ? "This is one frame, and platforms move first. Drag their ends, or press Run and jump to ride them."
    : "Drag the body or To, paint tiles and lifts, or press play to step.";
  return (
    <Workspace
      hint={hint}
      stage={
        <TileStage picture={movePicture(store)} items={ITEM_BRUSHES}>
          {game.frames.length > 0 && <BackToFrames game={game} takesFocus={returned} />}
        </TileStage>
      }
      controls={
        <>
          <Transport count={stepCount(run)} withSnap />
          <button class="enter-play" title="Play mode: steer the body through these tiles" onClick={() => game.play()}>
            Run and jump
          </button>
        </>
      }
    >
      <MovePanel run={run} onPush={(from) => typeEnds(store, { from })} />
      <OfferedGrowSwitch />
      <Details>
        <ScenePathFields />
        <ItemFields />
        <ShapeFields />
        <RuleFields forBody />
        <TileSettingsFold />
      </Details>
    </Workspace>
  );
}

export function BodyTab(): JSX.Element {
  const game = gameOf(useStore());
  const hasPlayed = useRef(false);
  if (!game.isShown) return <MoveMode returned={hasPlayed.current} />;
  hasPlayed.current = true;
  return game.inspected ? <InspectedFrame game={game} frame={game.inspected} /> : <PlayMode game={game} />;
}
