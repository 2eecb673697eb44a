/** A frame's 256 colours. */

import { applyPalette, quantize } from "gifenc";

const MOST_COLOURS = 256;
const EXACT_COLOURS = 32;

/**
 * The commonest colours are kept exactly. A quantizer would blend each with its neighbours, a little
 * differently in each frame, and the background would flicker.
 */
export function indexed(rgba: Uint8ClampedArray): { palette: number[][]; indices: Uint8Array } {
  const pixels = new Uint32Array(rgba.buffer);
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, EXACT_COLOURS);

  const exact = commonest.map(([pixel]) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]);
  const palette = [...exact, ...quantize(rgba, MOST_COLOURS - exact.length)];
  const places = new Map(commonest.map(([pixel], place) => [pixel, place]));
  const indices = applyPalette(rgba, palette).map((nearest, at) => places.get(pixels[at]) ?? nearest);
  return { palette, indices };
}
