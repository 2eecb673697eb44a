import type { JSX } from "preact";
import { scene } from "../../model/store.js";
import { PointField } from "../../ui/NumberField.js";
import { colourOf } from "./draw.js";
import { typeSegment } from "./edits.js";
import { nameOf } from "../../model/meetings.js";

/** The four ends of the selected pair. */
export function PairFields(): JSX.Element {
  const { segments, pair } = scene.value;
  return (
    <div class="pair-fields">
      {pair.map((index) => (
        <div key={index} class={`tone-${colourOf(index, pair)}`}>
          {segments[index].map((point, end) => (
            <PointField
              key={end}
              label={`${nameOf(index)}${end}`}
              value={point}
              onCommit={(typed) =>
                typeSegment(index, end === 0 ? [typed, segments[index][1]] : [segments[index][0], typed])
              }
              onBoth={(start, finish) => typeSegment(index, [start, finish])}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
