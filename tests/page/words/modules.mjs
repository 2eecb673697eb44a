// The page's modules, with the panels and pictures that put a step into words, and every example.

import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Figure } from "../../../www/stage/figure.js";
import { View } from "../../../www/stage/view.js";
import { StoreContext } from "../../../www/ui/store-context.js";

export * from "../modules.mjs";
export { drawDerivation } from "../../../www/figures/segments/arrows.js";
export { drawSegments } from "../../../www/figures/segments/draw.js";
export { SegmentSteps } from "../../../www/figures/segments/SegmentSteps.js";
export { moveDrawing } from "../../../www/figures/body/picture.js";
export { Quadratic } from "../../../www/figures/steps/Quadratic.js";
export { MoveResult, MoveSteps } from "../../../www/figures/steps/MoveSteps.js";
export { SweepResult, SweepSteps } from "../../../www/figures/steps/SweepSteps.js";
export { drawSweep } from "../../../www/figures/sweep/draw.js";
export { BODY_EXAMPLES } from "../../../www/tabs/body/examples.js";
export { BODY_ITEM_EXAMPLES } from "../../../www/tabs/body/item-examples.js";
export { BODY_ROUND_EXAMPLES } from "../../../www/tabs/body/round-examples.js";
export { BODY_TERRAIN_EXAMPLES } from "../../../www/tabs/body/terrain-examples.js";
export { SEGMENT_EXAMPLES } from "../../../www/tabs/segments/examples.js";
export { SWEEP_EXAMPLES } from "../../../www/tabs/sweep/examples.js";
export { SWEEP_TERRAIN_EXAMPLES } from "../../../www/tabs/sweep/terrain-examples.js";
export { VOXEL_BLOCK_EXAMPLES } from "../../../www/tabs/voxels/block-examples.js";
export { VOXEL_EXAMPLES } from "../../../www/tabs/voxels/examples.js";

/** The text of a component in a figure, with a bar for each tag. */
export function textOf(store, component, props) {
  const html = renderToString(h(StoreContext.Provider, { value: store }, h(component, props)));
  return html.replace(/(<[^>]*>)+/g, "|").replaceAll("&lt;", "<");
}

/** The labels that `draw` puts in a picture, each with the point that it is at. */
export function labelsOf(store, center, scale, draw) {
  const [pen, labels] = [new Proxy({}, { get: () => () => {} }), []];
  const appearance = { theme: {}, numerals: store.numerals.value, lettering: 1 };
  const figure = new Figure(pen, new View({ center, scale }, [800, 600], false), appearance);
  figure.label = (at, text) => labels.push({ at, text });
  draw(figure);
  return labels;
}
