import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { drawSwept } from "../../../figures/body/draw.js";
import { describeMove } from "../../../figures/steps/explain-move.js";
import { MoveState } from "../../../figures/steps/MoveSteps.js";
import type { MoveRun } from "../../../model/move-run.js";
import { minus } from "../../../model/vec.js";
import type { Picture } from "../../../stage/picture.js";
import { Stage } from "../../../stage/Stage.js";
import { Viewport } from "../../../stage/viewport.js";
import { KeyList } from "../../../ui/KeyList.js";
import { attempt } from "../../../ui/notices.js";
import { useStore } from "../../../ui/store-context.js";
import { Result, Workspace } from "../../../ui/Workspace.js";
import { ShapeFields } from "../ShapeFields.js";
import { PlayCamera } from "./camera.js";
import { drawFrame, drawTrail } from "./draw.js";
import { type Ending, Game } from "./game.js";
import { type Frame, FRAMES_PER_SECOND } from "./physics.js";
import { PlayControls } from "./PlayControls.js";

const ENDINGS: Record<Ending, string> = {
  fell: "Fell out of the world. Scrub back to see how, or resume to start again.",
  "out of range": "The next move would end more than 2^30 tiles from zero. Resume to start again.",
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
function headline(game: Game, run: MoveRun | undefined): string {
  if (game.shownEnding) return ENDINGS[game.shownEnding];
  if (run && game.pausedAt.value !== null) return `Paused. ${describeMove(run)}`;
  return game.rescued.value ? "Playing. The body was inside a solid, so it moved to a free place." : "Playing.";
}

function FrameNumbers({ run }: { run: MoveRun }): JSX.Element {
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

/** A game for as long as the component is shown, kept in step with the scene's tiles and body. */
function useGame(recorded: Game | undefined): Game {
  const store = useStore();
  const { scene, world } = store;
  const game = useMemo(() => recorded ?? new Game(store), []);
  useLayoutEffect(() => {
    let known = { world: world.value, body: scene.value.body };
    const unsubscribe = scene.subscribe(({ body }) => {
      if (world.value === known.world && body === known.body) return;
      known = { world: world.value, body };
      game.adoptScene();
    });
    return () => {
      unsubscribe();
      game.stop();
    };
  }, [game]);
  return game;
}

interface Props {
  /** A game on these tiles and with this body, to go back to. */
  recorded: Game | undefined;
  onInspect: (frame: Frame, game: Game) => void;
  onLeave: () => void;
}

export function PlayMode({ recorded, onInspect, onLeave }: Props): JSX.Element {
  const game = useGame(recorded);
  const store = useStore();
  const { scene, world } = store;
  const camera = useMemo(() => new PlayCamera(new Viewport(store)), [store]);
  const { body, from } = scene.value;
  const { shown, index } = game;
  const [frames, paused] = [game.frames.value, game.pausedAt.value !== null];
  const run = shown && store.moveIn(world.value, body, shown.from, shown.to);
  const position = shown?.after.position ?? from;

  // The camera follows only when the body moves, so a paused picture can be panned.
  useMemo(() => camera.follow(body.shape, position), [position]);

  const picture: Picture = {
    world: world.value,
    handles: [],
    drawBelow: (figure) => run && drawSwept(figure, run, run.legs.length - 1),
    draw: (figure) => {
      drawTrail(figure, frames, index);
      if (run) drawFrame(figure, run, paused);
    },
  };
  const inspect = (): void => attempt(store, () => game.shown && onInspect(game.shown, game));
  return (
    <Workspace
      hint={
        paused ? "Scrub to a frame, then inspect it as a move." : "Run with ← →, jump with Space, or use the buttons."
      }
      stage={
        <Stage
          picture={picture}
          viewport={camera.viewport}
          focus={() => camera.focus(world.value, body.shape, position)}
        />
      }
      controls={<PlayControls game={game} onInspect={inspect} onLeave={onLeave} />}
    >
      <Result tone={game.shownEnding ? "hit" : "neutral"} detail={run && <MoveState {...run.result} />}>
        {headline(game, run)}
      </Result>
      {run && <FrameNumbers run={run} />}
      <ShapeFields />
      <section>
        <h2>Play mode</h2>
        <p>
          Each frame adds gravity to the velocity, makes one call of <code>move_body</code>, and zeroes the velocity on
          the blocked axes. The whole path is swept, so no speed gets through a wall.
        </p>
        <KeyList keys={KEYS} />
      </section>
    </Workspace>
  );
}
