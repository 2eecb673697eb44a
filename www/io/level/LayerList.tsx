import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LayerInfo, Summary } from "../../../js/levels.js";
import { formatCount } from "../../../common/numerals.js";
import { Checkbox } from "../../ui/choices.js";
import { type Choice, layerName, type Roles, valuesOf } from "./choice.js";
import type { Bitmaps } from "./images.js";
import { Some } from "./Some.js";
import { ValueList } from "./ValueList.js";

interface Props {
  summary: Summary;
  choice: Choice;
  remembered: Roles;
  bitmaps: Bitmaps;
  onChange: (choice: Choice) => void;
}

function factsOf(layer: LayerInfo): string {
  const count = valuesOf(layer).reduce((sum, { label, count }) => sum + (label === "empty" ? 0 : count), 0);
  const facts = [
    formatCount(count, layer.has_objects ? "object" : "tile"),
    !layer.has_objects && `${layer.tile_size.join(" × ")} px`,
    layer.offset.some(Boolean) && `offset (${layer.offset.join(", ")})`,
    layer.hidden && "hidden",
  ];
  return facts.filter(Boolean).join(" · ");
}

export function LayerList({ summary, choice, onChange, ...rest }: Props): JSX.Element {
  function layerRow(index: number): JSX.Element {
    const [layer, chosen] = [summary.layers[index], choice.layers.includes(index)];
    const others = choice.layers.filter((other) => other !== index);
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
            <small>{factsOf(layer)}</small>
          </Checkbox>
        )}
        {chosen && (
          <ValueList
            layer={layer}
            roles={choice.roles}
            onChange={(roles) => onChange({ ...choice, roles })}
            {...rest}
          />
        )}
      </div>
    );
  }
  // The offer comes first, so that it is in sight however long the list is.
  const [ordered] = useState(() => {
    const indices = summary.levels[choice.level].layers.filter((index) => summary.layers[index].values.length > 0);
    return [...new Set([...choice.layers, ...indices])];
  });
  return (
    <div class="level-layers" role="group" aria-label="Layers">
      {!choice.tile_size && <h3>Layers that collide</h3>}
      <Some items={ordered} render={layerRow} />
    </div>
  );
}
