/** The style sheets of a figure's shadow tree. All the figures in a page share them. */

import type { PlateOptions } from "../figures/Plate.js";
import themeText from "../styles/theme.css?inline";
import embedText from "./embed.css?inline";

function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** The tool's colours, with the dark ones used under another condition than the system's setting. */
function coloursWhere(dark: string): CSSStyleSheet {
  const sheet = sheetOf(themeText);
  for (const rule of Array.from(sheet.cssRules)) if (rule instanceof CSSMediaRule) rule.media.mediaText = dark;
  return sheet;
}

const LAYOUT = sheetOf(embedText);
const COLOURS = { auto: sheetOf(themeText), light: coloursWhere("not all"), dark: coloursWhere("screen") };

export const sheetsFor = (theme: PlateOptions["theme"]): CSSStyleSheet[] => [COLOURS[theme], LAYOUT];
