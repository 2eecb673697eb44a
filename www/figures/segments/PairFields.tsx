import type { JSX } from "preact";
import { nameOf } from "../../model/meetings.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import { colourOf } from "./draw.js";
import { segmentWith, typeSegment } from "./edits.js";

/** The four ends of the selected pair. */
export function PairFields(): JSX.Element {
  const store = useStore();
  const scene = store.scene.value;
  const { segments, pair } = scene;
  return (
    <div class="pair-fields stack">
      {pair.map((index) => (
        <div key={index} class={`stack tone-${colourOf(index, pair)}`}>
          {segments[index].map((point, end) => (
            <PointField
              key={end}
              label={`${nameOf(scene, index)}${end}`}
              value={point}
              onCommit={(typed) => typeSegment(store, index, segmentWith(segments[index], end, typed))}
              onBoth={(start, finish) => typeSegment(store, index, [start, finish])}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
