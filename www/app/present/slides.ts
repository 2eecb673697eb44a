/** The order of a presentation: the scene on screen, and then its tab's examples. */

import { spelledOut } from "../../model/query.js";
import type { Example, Scene } from "../../../common/scene/scene.js";

export interface Slides {
  slides: readonly Example[];
  /** The place of the scene on screen. */
  start: number;
}

/** An example's last sentence may ask for a control of the panel, which a slide does not show. */
const withoutAdvice = (notice: string): string =>
  notice.replace(/(?<=\.) (Press|Set|Switch|Tick|Untick|Choose) .*/, "");

/** A scene that is an unedited example takes that example's place, so that it does not come twice. */
export function slidesFor(scene: Scene, examples: readonly Example[]): Slides {
  const whole = spelledOut(scene);
  const isShown = ({ notice, scene: patch }: Example): boolean =>
    notice === scene.caption ||
    Object.entries(patch()).every(([key, value]) => key === "step" || whole[key as keyof Scene] === value);
  const place = examples.findIndex(isShown);
  const caption = place < 0 ? scene.caption : withoutAdvice(scene.caption);
  const own = {
    title: examples[place]?.title ?? (scene.level || "Your scene"),
    notice: caption,
    scene: () => ({ ...scene, caption }),
  };
  const others = examples.map((example) => ({ ...example, notice: withoutAdvice(example.notice) }));
  return place < 0 ? { slides: [own, ...others], start: 0 } : { slides: others.with(place, own), start: place };
}
