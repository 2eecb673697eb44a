/** The style sheet's colours, for drawing. `styles/theme.css` says what each one means. */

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
  "water",
  "ladder",
  "hazard",
  "sensor",
  "platform",
  "crate",
  "coin",
  "grown",
  "first",
  "second",
] as const;

export type Colour = (typeof NAMES)[number];
export type Theme = Record<Colour, string>;

/** The colours that apply to `element`, each as `#rrggbb`. */
export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  // The build shortens `#ffffff` to `#fff`.
  const inFull = (hex: string): string => (hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex);
  return Object.fromEntries(NAMES.map((name) => [name, inFull(style.getPropertyValue(`--${name}`).trim())])) as Theme;
}
