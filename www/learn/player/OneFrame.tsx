/** The four parts of one frame of a game. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { move_body } from "../../../js/core.js";
import { lerp, minus } from "../../../common/scene/vec.js";
import { drawBody } from "../../figures/body/draw.js";
import { Choices, shortPoint } from "../../figures/lesson/parts.js";
import { PathPlate } from "../../figures/lesson/PathPlate.js";
import type { Figure } from "../../stage/figure.js";
import { INSIDE, topOf, useBox, WISH } from "./box.js";

/** A frame so long that its parts can be seen, in seconds, and what gravity adds to the velocity in that time. */
const [FRAME_TIME, PULL] = [0.25, 6];
const PARTS = ["1 Forces", "2 Wish", "3 Move", "4 React"];

export function OneFrame(): JSX.Element {
  const { world, shape, from, to, handles } = useBox();
  const chosen = useSignal(0);
  const part = chosen.value;
  const velocity = minus(to, from).map((d) => d / FRAME_TIME);
  const { position, grounded, inside } = move_body(world.solids, shape, from, to);

  function draw(figure: Figure): void {
    drawBody(figure, shape, from, part < 2 ? "present" : "passed");
    if (part === 0) {
      const unpulled = minus(to, [0, PULL * FRAME_TIME]);
      figure.arrow(from, unpulled, { stroke: "body", width: 2.5 });
      figure.label(lerp(from, unpulled, 0.6), "velocity so far", { colour: "body", lean: [0, -1] });
      figure.arrow(unpulled, to, { stroke: "y", width: 2.5 }, 8);
      figure.label(lerp(unpulled, to, 0.5), "gravity", { colour: "y", lean: [1, 0] });
    } else {
      drawBody(figure, shape, to, "wanted");
    }
    figure.arrow(from, to, WISH, 8);
    if (part < 2) return;
    drawBody(figure, shape, position, "present");
    const state = grounded ? "grounded" : "in the air";
    if (part === 3) figure.label(topOf(shape, position), state, { colour: "body", strong: true, lean: [1, -1] });
  }
  const sentences = [
    `The keys set the velocity's x, and gravity adds to its y. It is now ${shortPoint(velocity)} tiles a second, drawn here for one frame.`,
    `This frame lasts ${FRAME_TIME} seconds, so the box wants to get to ${shortPoint(to)}. So far, tiles play no part.`,
    `The mover looks at the tiles, and answers that the box ends at ${shortPoint(position)}.`,
    grounded
      ? `The box is on a floor, so it stops falling: the velocity is ${shortPoint(velocity.with(1, 0))}. It may jump.`
      : "The box is on no floor, so it goes on falling, and may not jump.",
  ];
  return (
    <PathPlate draw={draw} handles={handles} controls={<Choices label="Parts" names={PARTS} chosen={chosen} />}>
      <p role="status" class="two-lines">
        {inside ? INSIDE : sentences[part]}
      </p>
    </PathPlate>
  );
}
