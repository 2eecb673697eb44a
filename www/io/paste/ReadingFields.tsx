/** A line, and the choice of which of its numbers are what. Any number can be given any role. */

import type { ComponentChildren, JSX } from "preact";
import { AXES } from "../../../common/numerals.js";
import { gapsOf, type Line } from "../../parse/line.js";
import type { Commas } from "../../parse/number.js";
import { labelIn } from "../../parse/points.js";
import { type Places, placesFrom, type Reading, type Role, type Roles } from "../../parse/reading.js";
import { Select } from "../../ui/choices.js";
import { MarkedLine, type RoleNames } from "./MarkedLine.js";

const DIMENSIONS = [2, 3].map((dimension) => [dimension, `${dimension}D`] as const);
const COMMA_NAMES = { separator: "Two numbers", decimal: "One, with a decimal comma", thousands: "One, in thousands" };
/** A move has one aim. */
const RIVALS: Partial<Record<Role, Role>> = { to: "velocity", velocity: "to" };

/** Gives a role to some numbers, and ends any other role that one of them had. */
function withRole(roles: Roles, role: Role, places: Places | undefined): Roles {
  const isFree = (held: Places): boolean => !held.some((place) => place !== undefined && places?.includes(place));
  const others = Object.entries(roles).filter(([other, held]) => other !== role && isFree(held));
  if (!places) return Object.fromEntries(others);
  return { ...Object.fromEntries(others.filter(([other]) => other !== RIVALS[role])), [role]: places };
}

interface RowProps {
  line: Line;
  role: Role;
  name: string;
  reading: Reading;
  onChange: (roles: Roles) => void;
}

/** Choosing x brings the numbers that follow it. */
function RoleRow({ line, role, name, reading: { roles, dimension }, onChange }: RowProps): JSX.Element {
  const [places, gaps] = [roles[role], gapsOf(line)];
  function choose(axis: number, place: number | undefined): void {
    if (axis > 0) return onChange(withRole(roles, role, places?.with(axis, place)));
    onChange(withRole(roles, role, place === undefined ? undefined : placesFrom(line, place, dimension)));
  }
  return (
    <div class={`field role-${role}`}>
      <span class="field-label">{name}</span>
      {AXES.slice(0, dimension).map((axisName, axis) => (
        <>
          <span class="field-part" aria-hidden="true">
            {axisName}
          </span>
          <select
            aria-label={`${name} ${axisName}`}
            disabled={axis > 0 && !places}
            value={String(places?.[axis] ?? "")}
            onChange={({ currentTarget }) => choose(axis, line.numbers[currentTarget.selectedIndex - 1]?.place)}
          >
            <option value="">{places && (axis > 0 || places[0] === undefined) ? "None, so 0" : "None"}</option>
            {line.numbers.map(({ place, start, end }, at) => (
              <option key={place} value={String(place)}>
                {line.text.slice(start, end)} ({labelIn(gaps[at]) || `no. ${at + 1}`})
              </option>
            ))}
          </select>
        </>
      ))}
    </div>
  );
}

interface Props {
  line: Line;
  reading: Reading;
  names: RoleNames;
  /** The meanings that the text's commas may have. */
  commas: readonly Commas[];
  onRoles: (roles: Roles) => void;
  /** Other commas or another dimension make other points, so the roles must be proposed anew. */
  onRecut: (commas: Commas, dimension: number) => void;
  /** More options. */
  children?: ComponentChildren;
}

export function ReadingFields({ line, reading, names, commas, onRoles, onRecut, children }: Props): JSX.Element {
  return (
    <>
      <p class="marked-text well">
        <MarkedLine line={line} roles={reading.roles} names={names} />
      </p>
      <div class="roles">
        {names.map(([role, name]) => (
          <RoleRow key={role} line={line} role={role} name={name} reading={reading} onChange={onRoles} />
        ))}
      </div>
      <div class="paste-options">
        {(line.numbers.length > 2 || reading.dimension === 3) && (
          <Select
            label="Points are"
            value={reading.dimension}
            options={DIMENSIONS}
            onChange={(dimension) => onRecut(reading.commas, dimension)}
          />
        )}
        {commas.length > 1 && (
          <Select
            label="1,250 is"
            value={reading.commas}
            options={commas.map((each) => [each, COMMA_NAMES[each]] as const)}
            onChange={(meaning) => onRecut(meaning, reading.dimension)}
          />
        )}
        {children}
      </div>
    </>
  );
}
