import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatWhole } from "../../model/numerals.js";
import { Checkbox } from "../../ui/choices.js";
import { type Choice, type LayerInfo, layerName, solidCount, type Summary, valuesOf } from "./choice.js";

const FIRST_SHOWN = 40;
/** With more values than this, a layer is a tileset's pictures, and they are folded away. */
const MOST_UNFOLDED_VALUES = 12;

/** A list that may have many thousands of items, shown a part at a time. */
function Some<Item>({ items, render }: { items: readonly Item[]; render: (item: Item) => JSX.Element }): JSX.Element {
  const [count, setCount] = useState(FIRST_SHOWN);
  return (
    <>
      {items.slice(0, count).map(render)}
      {items.length > count && (
        <button type="button" onClick={() => setCount(count * 4)}>
          Show more ({formatWhole(items.length - count)} left)
        </button>
      )}
    </>
  );
}

interface ValuesProps {
  layer: LayerInfo;
  overruled?: ReadonlyMap<number, boolean>;
  onChange: (overruled: ReadonlyMap<number, boolean>) => void;
}

function Values({ layer, overruled, onChange }: ValuesProps): JSX.Element {
  const values = valuesOf(layer, overruled);
  const solid = values.filter((value) => value.solid).length;
  return (
    <details class="level-values" open={values.length <= MOST_UNFOLDED_VALUES}>
      <summary>
        Solid values: {formatWhole(solid)} of {formatWhole(values.length)}
      </summary>
      {layer.guess && <p class="aside">Guess: {layer.guess}</p>}
      <div class="row" role="group" aria-label={`Solid values of ${layerName(layer)}`}>
        <Some
          items={values}
          render={({ code, label, count, solid }) => (
            <Checkbox
              key={code}
              checked={solid}
              onChange={(checked) => onChange(new Map(overruled).set(code, checked))}
            >
              <bdi class="level-value">{label}</bdi> <small>×{formatWhole(count)}</small>
            </Checkbox>
          )}
        />
      </div>
      {(values.length > MOST_UNFOLDED_VALUES || Boolean(overruled?.size)) && (
        <div class="chips">
          <button type="button" onClick={() => onChange(new Map())}>
            Back to the guess
          </button>
          <button type="button" onClick={() => onChange(new Map(values.map(({ code }) => [code, false])))}>
            None
          </button>
        </div>
      )}
    </details>
  );
}

interface Props {
  summary: Summary;
  /** The layers of the chosen level. */
  indices: readonly number[];
  choice: Choice;
  onChange: (choice: Choice) => void;
}

export function LayerList({ summary, indices, choice, onChange }: Props): JSX.Element {
  function layerRow(index: number): JSX.Element {
    const [layer, overruled, chosen] = [summary.layers[index], choice.solid.get(index), choice.layers.includes(index)];
    const others = choice.layers.filter((other) => other !== index);
    const facts = [
      formatCount(solidCount(valuesOf(layer, overruled)), "tile"),
      `${layer.tile_size.join(" × ")} px`,
      layer.offset.some(Boolean) && `offset (${layer.offset.join(", ")})`,
      layer.hidden && "hidden",
    ];
    return (
      <div key={index} class="level-layer">
        {!choice.tile_size && (
          <Checkbox
            checked={chosen}
            onChange={(checked) => onChange({ ...choice, layers: checked ? [...others, index] : others })}
          >
            <b>
              <bdi>{layerName(layer).slice(-200)}</bdi>
            </b>{" "}
            <small>{facts.filter(Boolean).join(" · ")}</small>
          </Checkbox>
        )}
        {chosen && (
          <Values
            layer={layer}
            overruled={overruled}
            onChange={(values) => onChange({ ...choice, solid: new Map(choice.solid).set(index, values) })}
          />
        )}
      </div>
    );
  }
  // The guess must be in sight, however far down a long list it is.
  const [ordered] = useState(() =>
    indices.length > FIRST_SHOWN ? [...new Set([...choice.layers, ...indices])] : indices,
  );
  return (
    <div class="level-layers" role="group" aria-label="Layers">
      {!choice.tile_size && <h3>Solid layers</h3>}
      <Some items={ordered} render={layerRow} />
    </div>
  );
}
