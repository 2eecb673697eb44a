/** A line with its groups of numbers marked, and for each group the buttons that say what it is. */

import type { JSX } from "preact";
import { pointOf, type Role, type Roles, type Space, toggled } from "./choice.js";
import { inFull } from "./pasting.js";
import type { SampledLine } from "./source.js";

/** A line with more is a list of something else, such as a matrix. */
const MOST_GROUPS = 12;

interface Props {
  line: SampledLine;
  space: Space;
  /** Each role that can be chosen, with its name. */
  offered: readonly (readonly [Role, string])[];
  roles: Roles;
  onChange: (roles: Roles) => void;
}

/** The stretches of text to mark. A group has several only where another's numbers come between its own. */
function stretchesOf(line: SampledLine): { index: number; start: number; end: number }[] {
  const parts = [...line.groups.values()]
    .slice(0, MOST_GROUPS)
    .flatMap((group, index) => group.parts.flatMap((part) => (part ? { ...part, index } : [])))
    .sort((a, b) => a.start - b.start);
  return parts.flatMap((part, at) => {
    if (parts[at - 1]?.index === part.index) return [];
    const after = parts.findIndex((other, later) => later > at && other.index !== part.index);
    return { ...part, end: parts[(after < 0 ? parts.length : after) - 1].end };
  });
}

export function Groups({ line, space, offered, roles, onChange }: Props): JSX.Element {
  const [entries, stretches] = [[...line.groups].slice(0, MOST_GROUPS), stretchesOf(line)];
  const classOf = (key: string): string => `role-${offered.find(([role]) => roles[role] === key)?.[0] ?? "none"}`;
  return (
    <>
      <p class="marked-text">
        {stretches.map(({ index, start, end }, at) => (
          <>
            {line.text.slice(stretches[at - 1]?.end ?? 0, start)}
            <mark class={classOf(entries[index][0])} data-group={index + 1}>
              {line.text.slice(start, end)}
            </mark>
          </>
        ))}
        {line.text.slice(stretches.at(-1)?.end)}
      </p>
      <div class="groups">
        {entries.map(([key, group], index) => (
          <div key={key} class={classOf(key)} role="group" aria-label={`Group ${index + 1}`}>
            <span data-group={index + 1}>{inFull(pointOf(group, space))}</span>
            <div>
              {offered.map(([role, name]) => (
                <button
                  key={role}
                  type="button"
                  aria-pressed={roles[role] === key}
                  onClick={() => onChange(toggled(roles, role, key))}
                >
                  {name}
                </button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </>
  );
}
