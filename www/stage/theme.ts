/** The style sheet's colours, for drawing. `styles/theme.css` says what each one means. */

import { signal } from "@preact/signals";

const NAMES = [
  "paper",
  "surface",
  "ink",
  "muted",
  "grid",
  "solid",
  "beyond",
  "visited",
  "current",
  "visited-ink",
  "x",
  "y",
  "z",
  "hit",
  "body",
  "fan",
  "first",
  "second",
] as const;

export type Colour = (typeof NAMES)[number];
export type Theme = Record<Colour, string>;

function read(): Theme {
  const style = getComputedStyle(document.documentElement);
  // The build shortens `#ffffff` to `#fff`.
  const inFull = (hex: string): string => (hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex);
  return Object.fromEntries(NAMES.map((name) => [name, inFull(style.getPropertyValue(`--${name}`).trim())])) as Theme;
}

/** Each colour as `#rrggbb`. */
export const theme = signal(read());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => (theme.value = read()));

export const pixelRatio = signal(devicePixelRatio);
(function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
})();
