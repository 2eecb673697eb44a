/** The order of a presentation: the scene on screen, and then its tab's examples. */

import { spelledOut } from "../../model/query.js";
import type { Example, Scene } from "../../model/scene.js";

export interface Slides {
  slides: readonly Example[];
  /** The place of the scene on screen. */
  start: number;
}

/** A scene that is an unedited example takes that example's place, so that it does not come twice. */
export function slidesFor(scene: Scene, examples: readonly Example[]): Slides {
  const whole = spelledOut(scene);
  const isShown = ({ notice, scene: patch }: Example): boolean =>
    notice === scene.caption ||
    Object.entries(patch()).every(([key, value]) => key === "step" || whole[key as keyof Scene] === value);
  const place = examples.findIndex(isShown);
  const own = {
    title: examples[place]?.title ?? (scene.level || "Your scene"),
    notice: scene.caption,
    scene: () => scene,
  };
  return place < 0 ? { slides: [own, ...examples], start: 0 } : { slides: examples.with(place, own), start: place };
}
