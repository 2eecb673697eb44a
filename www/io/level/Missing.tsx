/** The files that a level names and that were not given, with the way to add them. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ANY_PROJECT, type Summary } from "../../../js/levels.js";
import { formatWhole } from "../../../common/numerals.js";
import { type GivenFile, givenOf, nameOf } from "./given.js";
import type { Loaded } from "./reader.js";

const MOST_NAMED = 4;
const isProject = (path: string): boolean => path === ANY_PROJECT;

/** Paths, by what their absence means. */
export function lackingIn({ missing, missing_levels, images }: Summary): Record<"levels" | "shapes" | "art", string[]> {
  return {
    levels: missing_levels,
    shapes: missing,
    art: images.filter(([, index]) => index === null).map(([path]) => path),
  };
}

function Names({ paths }: { paths: readonly string[] }): JSX.Element {
  const more = paths.length > MOST_NAMED ? ` and ${formatWhole(paths.length - MOST_NAMED)} more` : "";
  return (
    <b title={paths.slice(0, 40).join("\n")}>
      <bdi>{paths.slice(0, MOST_NAMED).map(nameOf).join(", ")}</bdi>
      {more}
    </b>
  );
}

interface Props {
  loaded: Loaded;
  /** The files that are taken from the level opened before, because only the map was given. */
  reused: readonly string[];
  onForget: () => void;
  onAdd: (files: GivenFile[]) => void;
}

export function Missing({ loaded, reused, onForget, onAdd }: Props): JSX.Element | null {
  const { summary, bitmaps, imageFaults } = loaded;
  const picker = useRef<HTMLInputElement>(null);
  const { levels, shapes, art } = lackingIn(summary);
  const unusable = summary.images.filter(([path, index]) => index !== null && !bitmaps.has(path)).map(([path]) => path);
  const faultOf = (path: string): string => imageFaults.get(path) ?? "They are past the limit of 64 MB in all.";
  const notes = [
    ["Kept from the level opened before", reused, "Leave them out if this map is from another project."],
    ["Missing levels", levels, "The project keeps them in files of their own."],
    ["Missing project", shapes.filter(isProject), "Without it, values have no names, and all count as solid."],
    [
      "Missing",
      shapes.filter((path) => !isProject(path)),
      "Without them, their tiles count as full and their objects are left out.",
    ],
    ["Missing images", art, "Only the art needs them."],
    ...[...new Set(unusable.map(faultOf))].map(
      (fault) => ["Unusable images", unusable.filter((path) => faultOf(path) === fault), fault] as const,
    ),
  ] as const;
  if (notes.every(([, paths]) => paths.length === 0)) return null;
  return (
    <div class="level-missing inline spread" role="group" aria-label="Missing files">
      <div>
        {notes.map(
          ([title, paths, effect]) =>
            paths.length > 0 && (
              <p key={effect}>
                {title}: <Names paths={paths} />. {effect}
              </p>
            ),
        )}
      </div>
      {reused.length > 0 && <button onClick={onForget}>Leave them out</button>}
      <button title="Or drop them here, or their folder" onClick={() => picker.current?.click()}>
        Add files…
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => onAdd(givenOf(currentTarget.files ?? []))}
      />
    </div>
  );
}
