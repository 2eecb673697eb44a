import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawSwept } from "../../../figures/body/draw.js";
import { describeMove } from "../../../figures/steps/explain-move.js";
import { MoveState } from "../../../figures/steps/MoveSteps.js";
import { RuleFields } from "../../../figures/terrain/RuleFields.js";
import type { AnyMoveRun } from "../../../model/move-run.js";
import { formatWhole } from "../../../../common/numerals.js";
import type { Scene } from "../../../../common/scene/scene.js";
import type { Store } from "../../../model/store.js";
import { minus } from "../../../../common/scene/vec.js";
import { toggleCell } from "../../../stage/painting.js";
import { onScreenOf, type Picture } from "../../../stage/picture.js";
import { Stage } from "../../../stage/Stage.js";
import { Viewport } from "../../../stage/viewport.js";
import { KeyList } from "../../../ui/KeyList.js";
import { attempt } from "../../../ui/notices.js";
import { isTyping } from "../../../ui/shortcuts.js";
import { useStore } from "../../../ui/store-context.js";
import { Result, Workspace } from "../../../ui/Workspace.js";
import { ShapeFields } from "../ShapeFields.js";
import { PlayCamera } from "./camera.js";
import { drawFrame, drawTrail } from "./draw.js";
import { type Ending, type Game, gameOf, type RecordedFrame } from "./game.js";
import { FRAMES_PER_SECOND } from "./physics.js";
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
  ["I", "Inspect the frame as a move"],
  ["R Esc", "Restart, leave"],
];

/** It holds still during play, since a screen reader speaks every change. */
function headline(game: Game, run: AnyMoveRun | undefined): string {
  if (game.shownEnding) return ENDINGS[game.shownEnding];
  if (run && game.paused.value) return `Paused. ${describeMove(run)}`;
  if (!game.showsLast) return "Replaying the recording.";
  return game.rescued.value ? "Playing. The body was inside a solid, so it moved to a free place." : "Playing.";
}

function FrameNumbers({ run }: { run: AnyMoveRun }): JSX.Element {
  const { world, from, to, result } = run;
  const tiles = Math.hypot(...minus(to, from).map((length, axis) => length / world.tiles.tile_size[axis]));
  const rows = [
    ["From", run.numerals.point(from)],
    ["To", run.numerals.point(to)],
    ["Ends at", run.numerals.point(result.position)],
    ["Length", `${run.numerals.number(tiles)} tiles in 1/${FRAMES_PER_SECOND} s`],
  ];
  return (
    <dl class="frame-numbers">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Keeps the game in step with edits to the tiles and the body, and pauses it when it is no longer shown. */
function useGame(store: Store): Game {
  const game = gameOf(store);
  useLayoutEffect(() => {
    const framing = store.framing.peek();
    let wasOfScene = false;
    const unsubscribe = store.scene.subscribe(() => {
      // Another picture, such as an example, ends play and leaves the recording as it is.
      if (wasOfScene && !game.isOfScene && store.framing.peek() === framing) game.adoptScene();
      wasOfScene = game.isOfScene;
    });
    onScreenOf(store).standIn = () => (game.shown ? sceneOfFrame(game.shown) : {});
    return () => {
      unsubscribe();
      delete onScreenOf(store).standIn;
      game.steering.releaseAll();
      game.pause();
    };
  }, [store, game]);
  return game;
}

function sceneOfFrame({ course, from, to, number, controls }: RecordedFrame): Partial<Scene> {
  const rules = course.rules.drop === controls.down ? course.rules : { ...course.rules, drop: controls.down };
  return { ...course, rules, from, to, step: null, caption: `Frame ${formatWhole(number)} of play, as one move.` };
}

function hintFor(game: Game): string {
  if (!game.isOfScene) return "This run was played before the scene changed. Restart plays the scene as it is now.";
  if (game.paused.value) return "Scrub to a frame, then inspect it as a move.";
  if (game.shownWorld.terrain)
    return game.shownWorld.rules.top_down
      ? "Walk with the arrows, or use the buttons."
      : "Run with ← →, jump with Space, drop with ↓, or use the buttons.";
  return "Run with ← →, jump with Space, or use the buttons. Click a tile to paint it.";
}

interface Props {
  /** `inspects` is true if the scene has become the frame that was on screen. */
  onLeave: (inspects: boolean) => void;
}

export function PlayMode({ onLeave }: Props): JSX.Element {
  const store = useStore();
  const game = useGame(store);
  const camera = useMemo(() => new PlayCamera(new Viewport(store)), [store]);
  const pad = useRef<HTMLDivElement>(null);
  const {
    shown,
    index,
    shownWorld: world,
    shownCourse: { body },
  } = game;
  const [frames, paused] = [game.frames.value, game.paused.value];
  const run =
    shown && game.shownEnding !== "no room"
      ? store.moveIn(world.dropping(shown.controls.down), body, shown.from, shown.to)
      : undefined;
  const position = shown?.after.position ?? store.scene.value.from;

  // The camera follows only when the body moves, so a paused picture can be panned.
  useMemo(() => camera.follow(body.shape, position), [position]);

  const picture: Picture = {
    world,
    handles: [],
    background: "pan",
    // An earlier frame shows the tiles as they were then, and those cannot be painted.
    onTap: game.showsLast && game.isOfScene ? (point) => toggleCell(store, world.cellAt(point)) : undefined,
    drawBelow: (figure) => run && drawSwept(figure, run, run.legs.length - 1),
    draw: (figure) => {
      drawTrail(figure, frames, index);
      if (run) drawFrame(figure, run, paused);
    },
  };

  function inspect(): void {
    const frame = game.shown;
    if (!frame) return;
    attempt(store, () => {
      onLeave(true);
      store.visit(sceneOfFrame(frame));
    });
  }
  function returnKeysToPlay({ key, target }: KeyboardEvent): void {
    const isAccepted = isTyping(target) && !(target as Element).hasAttribute("aria-invalid");
    if (key === "Enter" && isAccepted) pad.current?.focus({ preventScroll: true });
  }
  return (
    <Workspace
      hint={hintFor(game)}
      insists
      stage={
        <Stage picture={picture} viewport={camera.viewport} focus={() => camera.focus(world, body.shape, position)} />
      }
      controls={<PlayControls game={game} pad={pad} onInspect={inspect} onLeave={() => onLeave(false)} />}
    >
      <Result tone={game.shownEnding ? "hit" : "neutral"} detail={run && <MoveState {...run.result} />}>
        {headline(game, run)}
      </Result>
      {run && <FrameNumbers run={run} />}
      {game.isOfScene && (
        <div onKeyUp={returnKeysToPlay}>
          <ShapeFields />
          <RuleFields forBody inPlay />
        </div>
      )}
      {paused && !game.showsLast && game.isOfScene && (
        <div class="row">
          <button type="button" onClick={() => game.branch()}>
            Run on from here
          </button>
          <span class="aside">It takes the place of the later frames.</span>
        </div>
      )}
      <section>
        <h2>Play mode</h2>
        <p>
          Each frame adds gravity to the velocity, makes one call of <code>move_body</code>, and zeroes the velocity on
          the blocked axes. The whole path is swept, so no speed gets through a wall.
        </p>
        <KeyList keys={world.terrain ? KEYS.toSpliced(2, 0, ["↓ S", "Drop through a platform"]) : KEYS} />
      </section>
    </Workspace>
  );
}
