/** A level with a box that a mover's text moves. It shows a scripted run, until the reader takes the keys. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { extentAt } from "../../../common/scene/shape.js";
import { minus, type Vec } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import type { Figure } from "../../stage/figure.js";
import type { Handle } from "../../stage/handles.js";
import { useStore } from "../../ui/store-context.js";
import { topOf } from "./box.js";
import { Game, type Shown } from "./game.js";
import { moverFrom } from "./movers.js";
import { Pad } from "./Pad.js";
import { type Demo, type Frame, filledCells } from "./physics.js";

/** The trail outlines the box each time that it has come this far. */
const OUTLINE_SPACING = 0.7;
const FRAMES_IN_STRIP = 60;

function GroundedStrip({ frames }: { frames: readonly Frame[] }): JSX.Element {
  const shown = frames.slice(-FRAMES_IN_STRIP);
  const count = shown.filter(({ grounded }) => grounded).length;
  return (
    <p class="grounded-strip" role="img" aria-label={`Grounded in ${count} of the last ${shown.length} frames`}>
      <code>grounded</code>
      {shown.map(({ grounded }, index) => (
        <i key={index} class={grounded ? "on" : ""} />
      ))}
    </p>
  );
}

function Verdict({ shown, words }: { shown: Shown; words: Props["words"] }): JSX.Element {
  const { frames, phase, problem } = shown;
  if (problem) return <span class="tone-hit">The code gives no answer: {problem.words}</span>;
  if (phase === "playing")
    return <>You have the keys: ← and → walk, and ↑ jumps. The box is filled while it is grounded.</>;
  if (phase === "running") return <>Running…</>;
  const wrong = frames.filter(({ isWrong }) => isWrong).length;
  return wrong > 0 ? (
    <>
      <b class="tone-hit">
        Wrong in {wrong} of {frames.length} frames.
      </b>{" "}
      {words.wrong}
    </>
  ) : (
    <>
      <b class="tone-clear">Right in all {frames.length} frames.</b> {words.right}
    </>
  );
}

interface Props {
  source: string;
  demo: Demo;
  /** What to add to the verdict on a scripted run. */
  words: { right?: string; wrong?: string };
  controls?: ComponentChildren;
  /** What the figure adds: a bar for each frame's `grounded`, or the lines between solid tiles. */
  shows?: "grounded" | "seams";
  errorLine?: Signal<number | undefined>;
}

export function GamePlate({ source, demo, words, controls, shows, errorLine }: Props): JSX.Element {
  const store = useStore();
  const [world, { from: start, body }] = [store.world.value, store.scene.value];
  const { shape } = body;
  const game = useMemo(() => new Game(), []);
  const { mover, life } = useMemo(() => {
    const life = new AbortController();
    return { life, mover: moverFrom(source, world, shape, life.signal) };
  }, [source]);
  const setting = { world, shape, start, demo, mover };

  // Other code is worth watching. The first run, and each one during a drag, is shown at once.
  const shownWith = useRef(mover);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  useEffect(() => {
    game.demonstrate(setting, shownWith.current !== mover && !isCalm);
    shownWith.current = mover;
    return () => game.stop();
  }, [mover, start, demo]);
  useEffect(() => () => life.abort(), [life]);

  const shown = game.shown.value;
  const { frames, problem } = shown;
  useEffect(() => void (errorLine && (errorLine.value = problem?.line)), [problem]);

  function draw(figure: Figure): void {
    if (shows === "seams") figure.cells(world, filledCells(world), { stroke: "paper", width: 1.5 });
    let outlined = start;
    for (const { position } of frames) {
      if (Math.hypot(position[0] - outlined[0], position[1] - outlined[1]) < OUTLINE_SPACING) continue;
      figure.boxes([extentAt(shape, (outlined = position))], { stroke: "body", alpha: 0.35 });
    }
    drawBody(figure, shape, start, "passed");
    for (const { position, isWrong } of frames) if (!isWrong) figure.marker(position, "circle", 1.75, { fill: "body" });
    for (const { position, isWrong } of frames) if (isWrong) figure.marker(position, "diamond", 2.5, { fill: "hit" });
    const last = frames.at(-1);
    if (last) drawBody(figure, shape, last.position, last.grounded ? "present" : "start");
    const firstWrong = frames.find(({ isWrong }) => isWrong);
    if (!firstWrong) return;
    const flag = minus(topOf(shape, firstWrong.position), [0.5, 0.5]);
    figure.line(firstWrong.position, flag, { stroke: "hit", width: 1.5 });
    figure.label(flag, "goes wrong here", { colour: "hit", strong: true, lean: [-1, -1] });
  }
  const handle: Handle = {
    name: "Start handle",
    at: start,
    radius: 5,
    hollow: true,
    move: (from: Vec, gesture) => store.change({ from }, { gesture }),
  };
  const allControls = (
    <>
      {controls}
      <Pad onPress={(readKeys) => game.play(setting, readKeys)} />
      <div class="chips">
        <button onClick={() => game.demonstrate(setting, true)}>Replay</button>
      </div>
    </>
  );
  return (
    <PathPlate draw={draw} handles={[handle]} controls={allControls}>
      {shows === "grounded" && <GroundedStrip frames={frames} />}
      <p role="status" class="two-lines">
        <Verdict shown={shown} words={words} />
      </p>
    </PathPlate>
  );
}
