/** Reads a figure's attributes. Each function throws a message for the page's author. */

import { OPTIONS, type PlateOptions } from "../figures/Plate.js";
import { readFragment } from "../../common/format/link.js";
import type { Scene } from "../../common/scene/scene.js";
import { webAddress } from "../ui/address.js";

export function readOptions(element: Element): PlateOptions {
  const entries = Object.entries<readonly string[]>(OPTIONS).map(([name, values]) => {
    const value = element.getAttribute(name)?.trim().toLowerCase() || values[0];
    if (!values.includes(value))
      throw new Error(`The option “${name}” must be one of ${values.join(", ")}, not “${value}”.`);
    return [name, value];
  });
  return Object.fromEntries(entries) as PlateOptions;
}

/** The address for "Open in the tool", without a fragment. */
export function readTool(element: Element, fallback: string | undefined): string | undefined {
  const given = element.getAttribute("tool")?.trim();
  if (!given) return fallback;
  if (given === "none") return undefined;
  const url = webAddress(given, element.baseURI);
  if (!url) throw new Error("The option “tool” must be a web address, or “none”.");
  return url.href.split("#")[0];
}

/** Takes a whole link too, as the Share dialog gives it. */
export async function readSceneText(text: string): Promise<Scene> {
  const fragment = `#${text.slice(text.indexOf("#") + 1).trim()}`;
  if (!fragment.startsWith("#scene"))
    throw new Error("It has no scene. Give it the part of a link that begins with “scene1.”.");
  return readFragment(fragment);
}
