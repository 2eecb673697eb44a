/** A trail in place of a tab's single move: the Sweep tab's as a point, the Body tab's as the body, or the 3D tab's. */

import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatWhole } from "../../../common/numerals.js";
import { type Scene, showsTrail } from "../../../common/scene/scene.js";
import { frameWithin, type Trail } from "../../../common/scene/trail.js";
import { loadJudge } from "../../model/load-judge.js";
import type { AnyCamera } from "../../stage/camera.js";
import type { Figure } from "../../stage/figure.js";
import { orbitOf } from "../../stage/orbit.js";
import { onScreenOf } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { attempt } from "../../ui/notices.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import { drawReplay, type Replayed } from "./draw.js";
import { FrameNumbers, MarkList, Summary } from "./Findings.js";
import { focusOf } from "./focus.js";
import { useMarks } from "./marks.js";
import { Overview } from "./overview.js";
import { PlacingFields } from "./PlacingFields.js";
import { ReplayControls } from "./ReplayControls.js";
import { ReplayFields } from "./ReplayFields.js";
import { bodyOf, worldOf } from "./setting.js";
import { asMove, numberOf, showFrame } from "./shown.js";
import { verdictOn } from "./verdict.js";
import { VoxelReplay } from "./VoxelReplay.js";
import "./replay.css";

function FlatReplay({ replayed }: { replayed: Replayed }): JSX.Element {
  const draw = (figure: Figure): void =>
    drawReplay({ figure, flatten: (point) => point, outline: (box, style) => figure.boxes([box], style) }, replayed);
  return <Stage picture={{ world: replayed.world, focus: () => focusOf(replayed), handles: [], draw }} />;
}

function TrailReplay({ trail }: { trail: Trail }): JSX.Element {
  const store = useStore();
  const { frame } = store.scene.value;
  const [world, index] = [worldOf(store), frameWithin(trail, frame)];
  const camera: AnyCamera = trail.dimension === 2 ? tileViewportOf(store) : orbitOf(store);
  const judged = useMarks(trail);
  const { marks } = judged;
  const [isPlaying, setPlaying] = useState(false);
  const overview = useMemo(() => new Overview(), []);
  const shown = showFrame(trail, index, world, bodyOf(store), marks);
  const replayed = { trail, world, shown, marks, overview, isPlaying };
  const isAstray = useMemo(() => !!marks && verdictOn(marks).isAstray, [marks]);
  const offersPlacing = isAstray || !!trail.placing;

  function jump(to: number): void {
    setPlaying(false);
    store.show({ frame: to });
    camera.refit();
  }
  // A new trail opens on its first fault. New marks do so too, unless the user has gone to a frame that they leave as it was.
  const marksBefore = useRef(marks);
  useLayoutEffect(() => {
    if (!marks || judged.progress !== undefined) return;
    const faultsBefore = marksBefore.current === marks ? undefined : marksBefore.current?.faults;
    marksBefore.current = marks;
    const wasOnFirst = faultsBefore && index === (faultsBefore.at(0) ?? index);
    const lostItsMark = faultsBefore?.includes(index) && !marks.faults.includes(index);
    if (frame === null) jump(marks.faults.at(0) ?? 0);
    else if (wasOnFirst || lostItsMark) jump(marks.faults.at(0) ?? index);
  }, [frame, marks]);
  // The tab's own move shares the camera, and may lie far from the trail.
  useLayoutEffect(() => {
    camera.refit();
    return () => camera.refit();
  }, [camera]);
  // The view follows only when the frame changes, so that a paused picture can be panned.
  useLayoutEffect(() => {
    if (shown.isInRange && camera.view.size[0] > 0) camera.reveal(shown.end);
  }, [index]);

  const move = asMove(shown);
  const asPatch = (): Partial<Scene> => (trail.dimension === 2 ? move : { voxels: { ...store.voxels.value, ...move } });
  const onScreen = onScreenOf(store);
  useLayoutEffect(() => {
    onScreen.standIn = () => (shown.isInRange ? asPatch() : {});
    return () => delete onScreen.standIn;
  });
  function inspect(): void {
    const aim = shown.target ? "was aimed" : "ended";
    const caption = `Frame ${formatWhole(numberOf(trail, index))} of the log as a move, to where it ${aim}.`;
    attempt(store, () => store.visit({ ...asPatch(), replaying: false, step: null, caption }));
  }

  return (
    <Workspace
      hint={`${trail.name || "Your log"}. Scrub to a frame, then inspect it as a move.`}
      stage={trail.dimension === 2 ? <FlatReplay replayed={replayed} /> : <VoxelReplay replayed={replayed} />}
      folds={false}
      controls={<ReplayControls replayed={replayed} onPlaying={setPlaying} onInspect={inspect} />}
    >
      <Summary trail={trail} {...judged} />
      {offersPlacing && (
        <section>
          <PlacingFields replayed={replayed} />
        </section>
      )}
      <FrameNumbers replayed={replayed} onJump={jump} />
      {marks && marks.stretches.length > 0 && <MarkList marks={marks} index={index} onJump={jump} />}
      <ReplayFields replayed={replayed} placesTrail={!offersPlacing} />
    </Workspace>
  );
}

function Replay(): JSX.Element | null {
  const scene = useStore().scene.value;
  return scene.trail && showsTrail(scene) ? <TrailReplay key={scene.trail.dimension} trail={scene.trail} /> : null;
}

/** The replay, once its judge has arrived. */
export const load = (): Promise<ComponentType> => loadJudge().then(() => Replay);
