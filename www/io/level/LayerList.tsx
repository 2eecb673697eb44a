import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, formatCount } from "../../../common/numerals.js";
import { isWall, type LayerInfo, type Reading } from "../../../js/levels.js";
import { Checkbox } from "../../ui/choices.js";
import { type Choice, layerName, layersOf, takenIn } from "./choice.js";
import type { Loaded } from "./reader.js";
import { Some } from "./Some.js";
import { ValueList } from "./ValueList.js";

interface Props {
  loaded: Loaded;
  /** It may be a step behind the choice. */
  reading: Reading;
  choice: Choice;

  onChange: (choice: Choice) => void;
}

function factsOf(layer: LayerInfo): string {
  const count = layer.values.reduce((sum, { label, count }) => sum + (label === "empty" ? 0 : count), 0);
  const facts = [
    formatCount(count, layer.has_objects ? "object" : "tile"),
    !layer.has_objects && `${layer.tile_size.join(" × ")} px`,
    layer.offset.some(Boolean) && `offset (${layer.offset.join(", ")})`,
    layer.hidden && "hidden",
  ];
  return facts.filter(Boolean).join(" · ");
}

export function LayerList({ loaded, reading, choice, onChange }: Props): JSX.Element {
  const { summary } = loaded;
  const [layers, taken] = [layersOf(summary, reading), choice.layers ?? takenIn(reading)];
  const hasLayers = summary.has_tile_size;
  // The reasons of the first reading stay, and so does the order, while the user ticks.
  const [first] = useState(reading);

  function layerRow(index: number): JSX.Element {
    const [layer, { reason }] = [layers[index], first.reasons[index]];
    const others = taken.filter((name) => name !== layer.name);
    const tick = (checked: boolean): void =>
      onChange({ ...choice, level: reading.level, layers: checked ? [...others, layer.name] : others });
    return (
      <div key={index} class="level-layer">
        {hasLayers && (
          <Checkbox checked={taken.includes(layer.name)} onChange={tick}>
            <b>
              <bdi>{layerName(layer.name).slice(-200)}</bdi>
            </b>{" "}
            <small>{factsOf(layer)}</small> <small>{capitalised(reason)}.</small>
          </Checkbox>
        )}
        {reading.reasons[index].taken && (
          <ValueList
            layer={layer}
            reading={reading.reasons[index]}
            roles={choice.roles}
            onChange={(roles) => onChange({ ...choice, roles })}
            loaded={loaded}
          />
        )}
      </div>
    );
  }
  // What is asked about or was taken comes first, so that it is in sight however long the list is.
  const candidates = new Set(first.question?.candidates);
  function rank(index: number): number {
    const { name, taken, values } = first.reasons[index];
    const hasWalls = values.some(({ role }) => isWall(role));
    return [name === first.question?.layer, hasWalls, candidates.has(name), taken, true].indexOf(true);
  }
  const ordered = [...layers.keys()].filter((at) => layers[at].values.length > 0).sort((a, b) => rank(a) - rank(b));
  return (
    <div class="level-layers" role="group" aria-label="Layers">
      {hasLayers && <h3>Layers that collide or are sensed</h3>}
      <Some items={ordered} render={layerRow} />
    </div>
  );
}
