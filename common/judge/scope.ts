/** What a search tried and what it did not, for the page and the command alike. */

import { formatList } from "../numerals.js";
import { casesIn, isFaultFound, type Plan, type Report, total } from "./judge.js";
import { type Feature, FEATURES, featuresFor } from "./questions.js";

const sizeInWords = (size: readonly number[]): string =>
  [...new Set(size.map((side) => Number(side.toPrecision(3))))].join(" × ");

/** `asFlags` names the command's flag for each thing that was not tried. */
export function describeScope({ query, features, dimension }: Plan, report: Report, asFlags: boolean): string {
  if (query === "segments") return "";
  const nouns = (names: readonly Feature[]): string[] => names.map((name) => FEATURES[name].noun);
  const sizes = report.tile_sizes.toSorted((a, b) => a[0] - b[0]).map(sizeInWords);
  const tried = [`full ${dimension === 3 ? "voxels" : "tiles"} of size ${formatList(sizes)}`, ...nouns(features)];
  const untried = featuresFor(query, dimension)
    .filter((name) => !features.includes(name) && (name !== "feet" || features.includes("slopes")))
    .map((name) => FEATURES[name].noun + (asFlags ? ` (--${name})` : ""));
  if (asFlags && dimension === 2) untried.push("3D (--3d)");
  return `Tried: ${tried.join("; ")}.${untried.length > 0 ? ` Not tried: ${formatList(untried)}.` : ""}`;
}

/** The one square tile size on which a faulty routine had no fault, which suggests that it knows no other. */
export function onlySoundSize({ tried, findings, sound_tile_sizes: [size, ...others] }: Report): number | undefined {
  // A rare fault may spare one size by chance. A routine with the wrong size fails all the time.
  const wrong = casesIn(findings.filter(isFaultFound));
  const isOnly = size && others.length === 0 && wrong > total(tried) / 20;
  return isOnly && size.every((side) => side === size[0]) ? size[0] : undefined;
}
