import type { JSX } from "preact";
import { AXES } from "../../../common/numerals.js";
import { gapsOf, type Line } from "../../parse/line.js";
import type { Role, Roles } from "../../parse/reading.js";

/** Each role that can be chosen, with its name. */
export type RoleNames = readonly (readonly [Role, string])[];

interface Props {
  line: Line;
  roles: Roles;
  names: RoleNames;
}

/** A line's text, with the numbers that are used marked as what they are. */
export function MarkedLine({ line, roles, names }: Props): JSX.Element {
  const gaps = gapsOf(line);
  const pieces = line.numbers.flatMap(({ place, start, end }, at) => {
    const [role, name] = names.find(([each]) => roles[each]?.includes(place)) ?? [];
    const printed = line.text.slice(start, end);
    if (!role) return [gaps[at], printed];
    const axis = AXES[roles[role]?.indexOf(place) ?? 0];
    return [
      gaps[at],
      <span key={place} class={`role-${role}`} data-role={`${name} ${axis}`}>
        <mark>{printed}</mark>
      </span>,
    ];
  });
  return <>{[...pieces, gaps.at(-1)]}</>;
}
