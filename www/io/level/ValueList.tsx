/** A layer's values, each with its picture and name, and what it is made into. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWall, type LayerInfo, type LayerReading, type LayerValue } from "../../../js/levels.js";
import { KindIcon } from "../../figures/terrain/KindIcon.js";
import { formatWhole } from "../../../common/numerals.js";
import { ONE_WAY, PALETTE, SENSED, WATER } from "../../../common/scene/palette.js";
import { type Sensed, taggedWall, type TileKind } from "../../../common/scene/terrain.js";
import { contextOf } from "../../stage/pen.js";
import { drawCutout } from "./art.js";
import { chosenRole, layerName, ROLES, type Roles, withRole } from "./choice.js";
import type { Bitmaps } from "./images.js";
import type { Loaded } from "./reader.js";
import { Some } from "./Some.js";

/** With more values than this, a layer is a tileset's pictures, and they are folded away. */
const MOST_UNFOLDED_VALUES = 12;
const PICTURE_SIDE = 64;
const SHAPES = PALETTE.filter((kind) => kind !== ONE_WAY && kind !== WATER);

function ValuePicture({ value: { picture, colour }, bitmaps }: { value: LayerValue; bitmaps: Bitmaps }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current || !picture) return;
    const context = Object.assign(contextOf(canvas.current), { imageSmoothingEnabled: picture.size[0] > PICTURE_SIDE });
    drawCutout(context, picture, bitmaps, [PICTURE_SIDE, PICTURE_SIDE]);
  }, [picture, bitmaps]);
  return picture && bitmaps.has(picture.image) ? (
    <canvas class="level-swatch" ref={canvas} width={PICTURE_SIDE} height={PICTURE_SIDE} aria-hidden="true" />
  ) : (
    <span class="level-swatch" style={{ backgroundColor: colour ?? "" }} />
  );
}

/** What a tile with this role holds. A full tile is no kind. */
function kindOf({ shapes }: LayerValue, role: string): TileKind | undefined {
  if (role === "empty") return { name: role, shapes: [] };
  if (role === "one_way") return ONE_WAY;
  if (Object.hasOwn(SENSED, role)) return SENSED[role as Sensed];
  if (role === "drawn" && shapes.length > 0) return { name: role, shapes: shapes.map(taggedWall) };
  return SHAPES.find(({ name }) => name === role);
}

function RoleOptions({ forObjects, hasOwnShape }: { forObjects: boolean; hasOwnShape: boolean }): JSX.Element {
  const option = ([value, text]: [string, string]): JSX.Element => (
    <option key={value} value={value}>
      {text}
    </option>
  );
  return (
    <>
      {Object.entries(ROLES)
        .filter(([role]) => role !== "drawn" || hasOwnShape)
        .map(option)}
      {!forObjects && <optgroup label="Shapes">{SHAPES.map(({ name }) => option([name, name]))}</optgroup>}
    </>
  );
}

interface Props {
  layer: LayerInfo;
  reading: LayerReading;
  roles: Roles;
  loaded: Loaded;
  onChange: (roles: Roles) => void;
}

export function ValueList({ layer, reading, roles, loaded: { remembered, bitmaps }, onChange }: Props): JSX.Element {
  // An editor's empty cell comes last.
  const values = layer.values
    .map((value, index) => ({
      ...value,
      ...reading.values[index],
      role: chosenRole(value, roles) ?? reading.values[index].role,
    }))
    .sort((a, b) => Number(a.label === "empty") - Number(b.label === "empty"));
  const overruled = values.filter((value) => chosenRole(value, roles));
  const hasRemembered = overruled.some((value) => chosenRole(value, remembered));
  const assign = (changed: readonly LayerValue[], role?: string): void => onChange(withRole(roles, changed, role));

  const row = (value: (typeof values)[number], index: number): JSX.Element => (
    <label key={index} class="level-value inline" title={`Because ${value.reason}`}>
      <ValuePicture value={value} bitmaps={bitmaps} />
      <span>
        <bdi>{value.label}</bdi> <small>×{formatWhole(value.count)}</small>
      </span>
      {!layer.has_objects && <KindIcon kind={kindOf(value, value.role)} />}
      <select value={value.role} onChange={({ currentTarget }) => assign([value], currentTarget.value)}>
        <RoleOptions forObjects={layer.has_objects} hasOwnShape={value.shapes.length > 0 || value.role === "drawn"} />
      </select>
    </label>
  );
  const filled = values.filter(({ colour }) => colour !== null);
  const colliding = values.filter(({ role }) => isWall(role));
  const sensed = values.filter(({ role }) => Object.hasOwn(SENSED, role));
  return (
    <div class="level-values">
      {reading.assumed && <p class="aside">{reading.assumed}</p>}
      {hasRemembered && <p class="aside">Your earlier choices for these values are applied.</p>}
      <details open={values.length <= MOST_UNFOLDED_VALUES}>
        <summary>
          {layer.has_objects ? "Kinds of object" : "Values"}: {formatWhole(colliding.length)} of{" "}
          {formatWhole(Math.max(filled.length, colliding.length))} collide
          {sensed.length > 0 && `, ${formatWhole(sensed.length)} sensed`}
        </summary>
        <div role="group" aria-label={`Values of ${layerName(layer.name)}`}>
          <Some items={values} render={row} />
        </div>
      </details>
      <div class="chips">
        {values.length > MOST_UNFOLDED_VALUES && (
          <>
            <button onClick={() => assign(filled, "solid")}>All solid</button>
            <button onClick={() => assign(values, "empty")}>All empty</button>
          </>
        )}
        {overruled.length > 0 && <button onClick={() => assign(values)}>Forget my choices</button>}
      </div>
    </div>
  );
}
