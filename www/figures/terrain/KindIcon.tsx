import type { JSX } from "preact";
import { sensedAs, type TileKind, type Wall } from "../../../common/scene/terrain.js";

/** A tile's shapes as a small picture. Without a kind, it is a full tile. One that `isFree` has no tile around it. */
export function KindIcon({ kind, isFree }: { kind?: TileKind; isFree?: boolean }): JSX.Element {
  function pathOf(shape: Wall): JSX.Element {
    const outline = `M${shape.points.map((point) => point.join(" ")).join("L")}${shape.kind === "polygon" ? "Z" : ""}`;
    const sensed = shape.kind === "polygon" && sensedAs(shape);
    const style = sensed ? { fill: `var(--${sensed})`, fillOpacity: 0.6 } : {};
    return <path class={shape.one_way ? `${shape.kind} one-way` : shape.kind} style={style} d={outline} />;
  }
  return (
    <svg class="kind-icon" viewBox="-0.1 -0.1 1.2 1.2" aria-hidden="true">
      {!isFree && <path class={kind ? "frame" : "polygon"} d="M0 0H1V1H0Z" />}
      {kind?.shapes.map(pathOf)}
      {kind?.shapes.some(({ one_way }) => one_way) && (
        <path class="through" d="M0.5 0.85V0.3M0.3 0.5L0.5 0.3L0.7 0.5" />
      )}
    </svg>
  );
}
