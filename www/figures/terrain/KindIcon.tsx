import type { JSX } from "preact";
import { sensedAs, type TileKind, type Wall } from "../../../common/scene/terrain.js";

/** A tile's shapes as a small picture. Without a kind, it is a full tile. One that `isFree` has no tile around it. */
export function KindIcon({ kind, isFree }: { kind?: TileKind; isFree?: boolean }): JSX.Element {
  const outline = ({ kind: form, points }: Wall): string =>
    `M${points.map((point) => point.join(" ")).join("L")}${form === "polygon" ? "Z" : ""}`;
  return (
    <svg class="kind-icon" viewBox="-0.1 -0.1 1.2 1.2" aria-hidden="true">
      {!isFree && <path class={kind ? "frame" : "polygon"} d="M0 0H1V1H0Z" />}
      {kind?.shapes.map((shape, index) => (
        <path
          key={index}
          class={`${shape.kind} ${sensedAs(shape) ?? ""}${shape.one_way ? " one-way" : ""}`}
          d={outline(shape)}
        />
      ))}
      {kind?.shapes.some(({ one_way }) => one_way) && (
        <path class="through" d="M0.5 0.85V0.3M0.3 0.5L0.5 0.3L0.7 0.5" />
      )}
    </svg>
  );
}
