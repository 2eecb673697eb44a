import type { JSX } from "preact";
import { formatCount, formatWhole } from "../../../common/numerals.js";
import type { Line } from "../../parse/line.js";
import type { Kind, LogChoice } from "../../parse/log.js";
import { Checkbox } from "../../ui/choices.js";
import { MarkedLine, type RoleNames } from "./MarkedLine.js";

const MOST_LISTED = 40;

interface Props {
  kinds: readonly Kind[];
  choice: LogChoice;
  names: RoleNames;
  onTick: (wording: string, isTaken: boolean) => void;
  /** Makes a line the one that all the others are read like. */
  onChoose: (line: Line) => void;
}

/** The kinds of line in a log, where it has several, and which of them are frames. */
export function Kinds({ kinds, choice, names, onTick, onChoose }: Props): JSX.Element | null {
  if (kinds.length < 2) return null;
  return (
    <div role="group" aria-label="Kinds of line">
      <p class="aside">The ticked kinds of line are the frames.</p>
      <ul class="kinds">
        {kinds.slice(0, MOST_LISTED).map(({ first, count, isTaken }) => {
          const isTicked = choice.ticks.get(first.wording) ?? isTaken;
          return (
            <li class="inline" key={first.wording} title={first.text}>
              <Checkbox checked={isTicked} onChange={(ticked) => onTick(first.wording, ticked)}>
                {formatWhole(count)} like{" "}
                <code>
                  <MarkedLine line={first} roles={isTicked ? { from: choice.roles.from } : {}} names={names} />
                </code>
              </Checkbox>
              {!isTicked && <button onClick={() => onChoose(first)}>Use instead</button>}
            </li>
          );
        })}
      </ul>
      {kinds.length > MOST_LISTED && <p class="aside">And {formatCount(kinds.length - MOST_LISTED, "rarer kind")}.</p>}
    </div>
  );
}
