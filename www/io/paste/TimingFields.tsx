import type { JSX } from "preact";
import { type LogChoice, timeStepPlace } from "../../parse/log.js";
import { checkedRate, type Timing } from "../../parse/timing.js";
import { Select } from "../../ui/choices.js";
import { NumberField } from "../../ui/NumberField.js";

const ORDERS = { before: "Before its move", after: "After its move" };
const USES = [
  ["fixed", "Divided by a rate"],
  ["own", "Multiplied by its dt"],
  ["unknown", "Left out"],
] as const;
const COMMONEST_RATE = 60;

interface Props {
  choice: LogChoice;
  timing: Timing;
  onChange: (timing: Timing) => void;
}

/** How a log's velocities or targets belong to its positions. */
export function TimingFields({ choice: { line, roles }, timing, onChange }: Props): JSX.Element {
  const { rate, printed } = timing;
  const isAimed = roles.to ?? (roles.velocity && rate !== "unknown");
  return (
    <>
      {roles.velocity && (
        <Select
          label="A velocity is"
          value={typeof rate === "number" ? "fixed" : rate}
          options={USES.filter(([use]) => use !== "own" || timeStepPlace(line) !== undefined)}
          onChange={(use: (typeof USES)[number][0]) =>
            onChange({ printed, rate: use === "fixed" ? COMMONEST_RATE : use })
          }
        />
      )}
      {roles.velocity && typeof rate === "number" && (
        <NumberField
          label="Frames a second"
          value={rate}
          onCommit={(typed) => onChange({ printed, rate: checkedRate(typed) })}
        />
      )}
      {isAimed && !roles.result && (
        <Select
          label="A line is printed"
          value={printed}
          options={ORDERS}
          onChange={(order) => onChange({ printed: order, rate })}
        />
      )}
    </>
  );
}
