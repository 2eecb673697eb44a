/** The steps as a GIF: for each, the picture with its heading and sentence underneath. */

import { GIFEncoder } from "gifenc";
import { clamp } from "../../../common/scene/vec.js";
import { type Story, storyOf } from "../../figures/steps/story.js";
import type { Store } from "../../model/store.js";
import { CanvasPen, contextOf, type Lettering, textWidth } from "../../stage/pen.js";
import { readTheme } from "../../stage/theme.js";
import { indexed } from "./gif-colours.js";
import { snapshotOf } from "./images.js";

export const MOST_FRAMES = 100;
/** In image pixels. A phone's picture is enlarged to the least, and a large screen's reduced to the most. */
const WIDTHS = { least: 720, most: 1100 };
/** In milliseconds. The result stays for longer, before the animation starts again. */
const LAST_PAUSE = 3000;
/** Browsers slow down a frame that asks for less. */
const SHORTEST_PAUSE = 20;
const [MARGIN, TYPE_SIZE, LINE_HEIGHT] = [12, 15, 21];

/** The steps that get a frame. A long path loses those before its last. */
export function framedSteps(store: Store): number[] {
  const { first, count } = storyOf(store);
  const before = Math.min(count - 1 - first, MOST_FRAMES - 1);
  return [...Array.from({ length: before }, (_, at) => first + at), Math.max(count - 1, 0)];
}

interface Line {
  text: string;
  bold: boolean;
}

const letteringOf = (bold: boolean, colour = ""): Lettering => ({ colour, size: TYPE_SIZE, bold, align: "left" });

function wrapped(text: string, bold: boolean, width: number): Line[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, letteringOf(bold)) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => ({ text: line, bold }));
}

function linesOf({ tell, count, ending }: Story, step: number, width: number): Line[] {
  const { heading, name, sentence } = tell(step);
  return [
    ...wrapped(name ? `${heading} · ${name}` : heading, true, width),
    ...wrapped(sentence, false, width),
    ...(step >= count - 1 ? wrapped(ending(), true, width) : []),
  ];
}

/** By the next task the figure has been drawn again, even if its view had to be fitted first. */
const redrawn = (): Promise<void> => new Promise((done) => setTimeout(done));

/**
 * Takes the figure on screen through its steps, and then back to where it was. `onFrame` hears how
 * many frames are done. Rejects with the signal's reason if that is aborted.
 */
export async function asGif(store: Store, signal: AbortSignal, onFrame: (done: number) => void): Promise<Blob> {
  const [story, steps, before] = [storyOf(store), framedSteps(store), store.scene.value];
  const [[width, height], theme] = [snapshotOf(store).size, readTheme(document.documentElement)];
  const texts = steps.map((step) => linesOf(story, step, width - 2 * MARGIN));
  const strip = Math.max(...texts.map((lines) => lines.length)) * LINE_HEIGHT + 2 * MARGIN;
  const ratio = clamp(width, WIDTHS.least, WIDTHS.most) / width;
  const pause = Math.max(1000 / store.preferences.value.speed, SHORTEST_PAUSE);
  const [canvas, gif] = [document.createElement("canvas"), GIFEncoder()];
  canvas.getContext("2d", { willReadFrequently: true });

  function addFrame(lines: readonly Line[], delay: number): void {
    const pen = new CanvasPen(canvas, [width, height + strip], ratio);
    snapshotOf(store).draw(pen);
    pen.rectangles(theme.surface, (context) => context.fillRect(0, height, width + 1, strip + 1));
    pen.rectangles(theme.grid, (context) => context.fillRect(0, height, width, 1));
    lines.forEach(({ text, bold }, row) =>
      pen.text(text, [MARGIN, height + MARGIN + (row + 0.5) * LINE_HEIGHT], letteringOf(bold, theme.ink)),
    );
    const { data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
    const { palette, indices } = indexed(data);
    gif.writeFrame(indices, canvas.width, canvas.height, { palette, delay });
  }

  const framing = store.framing.value;
  try {
    for (const [frame, step] of steps.entries()) {
      store.goToStep(step, story.count, story.first);
      await redrawn();
      signal.throwIfAborted();
      if (store.framing.value !== framing) throw new Error("Another scene was opened meanwhile.");
      addFrame(texts[frame], frame === steps.length - 1 ? LAST_PAUSE : pause);
      onFrame(frame + 1);
    }
  } finally {
    if (store.framing.value === framing) store.show({ step: before.step });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
