import type { BodySetup } from "./scene.js";
import { scaledShape } from "./shape.js";
import { tidy, type Vec } from "./vec.js";

/** A rule that is not set stays so. */
export const scaledRule = (length: number | null, ratio: number): number | null =>
  length === null ? null : tidy(length * ratio);

/** The same body on tiles that are `ratio` times as large. */
export function scaledBody({ shape, skin, step_height, recover, bounce, nudge }: BodySetup, ratio: Vec): BodySetup {
  return {
    shape: scaledShape(shape, ratio),
    skin: tidy(skin * Math.min(...ratio)),
    step_height: scaledRule(step_height, ratio[1]),
    recover: scaledRule(recover, Math.min(...ratio)),
    ...(bounce && { bounce }),
    ...(nudge && { nudge: tidy(nudge * Math.min(...ratio)) }),
  };
}
