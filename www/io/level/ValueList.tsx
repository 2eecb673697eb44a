/** A layer's values, each with its picture and name, and what it is made into. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LayerInfo, LayerValue } from "../../../js/levels.js";
import { KindIcon } from "../../figures/terrain/KindIcon.js";
import { formatWhole } from "../../../common/numerals.js";
import { ONE_WAY, PALETTE, WATER } from "../../../common/scene/palette.js";
import { taggedWall, type TileKind } from "../../../common/scene/terrain.js";
import { contextOf } from "../../stage/pen.js";
import { drawCutout } from "./art.js";
import { keyOf, layerName, roleOf, ROLES, type Roles, valuesOf } from "./choice.js";
import type { Bitmaps } from "./images.js";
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
  if (role === "water") return WATER;
  if (role === "drawn" && shapes.length > 0) return { name: role, shapes: shapes.map(taggedWall) };
  return SHAPES.find(({ name }) => name === role);
}

function RoleOptions({ forObjects, hasOwnShape }: { forObjects: boolean; hasOwnShape: boolean }): JSX.Element {
  // An object always has its own shape, and "Solid" says so more plainly.
  const roles = forObjects
    ? { drawn: ROLES.solid, empty: ROLES.empty, one_way: ROLES.one_way, water: ROLES.water }
    : ROLES;
  const option = ([value, text]: [string, string]): JSX.Element => (
    <option key={value} value={value}>
      {text}
    </option>
  );
  return (
    <>
      {Object.entries(roles)
        .filter(([role]) => role !== "drawn" || hasOwnShape || forObjects)
        .map(option)}
      {!forObjects && <optgroup label="Shapes">{SHAPES.map(({ name }) => option([name, name]))}</optgroup>}
    </>
  );
}

interface Props {
  layer: LayerInfo;
  roles: Roles;
  /** The roles that the dialog began with, from an earlier time. */
  remembered: Roles;
  bitmaps: Bitmaps;
  onChange: (roles: Roles) => void;
}

export function ValueList({ layer, roles, remembered, bitmaps, onChange }: Props): JSX.Element {
  const values = valuesOf(layer);
  const overruled = values.filter((value) => roles.has(keyOf(value)));
  const hasRemembered = overruled.some((value) => remembered.has(keyOf(value)));

  /** Without a role, they go back to the guess. */
  function assign(changed: readonly LayerValue[], role?: string): void {
    const next = new Map(roles);
    for (const value of changed) {
      if (role === undefined || role === value.role) next.delete(keyOf(value));
      else next.set(keyOf(value), role);
    }
    onChange(next);
  }

  const row = (value: LayerValue): JSX.Element => (
    <label key={value.code} class="level-value">
      <ValuePicture value={value} bitmaps={bitmaps} />
      <span>
        <bdi>{value.label}</bdi> <small>×{formatWhole(value.count)}</small>
      </span>
      {!layer.has_objects && <KindIcon kind={kindOf(value, roleOf(value, roles))} />}
      <select value={roleOf(value, roles)} onChange={({ currentTarget }) => assign([value], currentTarget.value)}>
        <RoleOptions forObjects={layer.has_objects} hasOwnShape={value.shapes.length > 0 || value.role === "drawn"} />
      </select>
    </label>
  );
  const filled = values.filter(({ colour }) => colour !== null);
  const colliding = values.filter((value) => !["empty", "water"].includes(roleOf(value, roles)));
  return (
    <div class="level-values">
      {layer.guess && <p class="aside">Guess: {layer.guess}</p>}
      {hasRemembered && <p class="aside">Your earlier choices for these values are applied.</p>}
      <details open={values.length <= MOST_UNFOLDED_VALUES}>
        <summary>
          {layer.has_objects ? "Kinds of object" : "Values"}: {formatWhole(colliding.length)} of{" "}
          {formatWhole(Math.max(filled.length, colliding.length))} collide
        </summary>
        <div role="group" aria-label={`Values of ${layerName(layer)}`}>
          <Some items={values} render={row} />
        </div>
      </details>
      <div class="chips">
        {values.length > MOST_UNFOLDED_VALUES && (
          <>
            <button type="button" onClick={() => assign(filled, layer.has_objects ? "drawn" : "solid")}>
              All solid
            </button>
            <button type="button" onClick={() => assign(values, "empty")}>
              All empty
            </button>
          </>
        )}
        {overruled.length > 0 && (
          <button type="button" onClick={() => assign(values)}>
            Back to the guess
          </button>
        )}
      </div>
    </div>
  );
}
