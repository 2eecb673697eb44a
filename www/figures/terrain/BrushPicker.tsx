import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../../common/numerals.js";
import type { Wall } from "../../../common/scene/terrain.js";
import type { Vec } from "../../../common/scene/vec.js";
import { IconButton } from "../../ui/IconButton.js";
import { Menu } from "../../ui/Menu.js";
import { attempt } from "../../ui/notices.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { useStore } from "../../ui/store-context.js";
import { type Brush, brushOf, TILE_BRUSHES, WALL_BRUSHES } from "./brush.js";
import { KindIcon } from "./KindIcon.js";
import { draftPoints, finishWall, setDraft } from "./wall-tool.js";

const WALL_ICONS: Record<Wall["kind"], Vec[]> = {
  line: [
    [0, 0.9],
    [0.45, 0.3],
    [1, 0.55],
  ],
  polygon: [
    [0.05, 0.6],
    [0.4, 0.05],
    [0.95, 0.3],
    [0.75, 0.95],
  ],
};

function BrushIcon({ brush }: { brush: Brush }): JSX.Element {
  if (brush.tool === "paint") return <KindIcon kind={brush.kind} />;
  const shape: Wall = brush.isOneWay
    ? {
        kind: "line",
        points: [
          [0, 0.2],
          [1, -0.05],
        ],
        one_way: "-y",
      }
    : { kind: brush.form, points: WALL_ICONS[brush.form] };
  return <KindIcon kind={{ name: brush.name, shapes: [shape] }} isFree />;
}

/** The button that shows what a press paints, and the palette that it opens. */
export function BrushPicker(): JSX.Element {
  const store = useStore();
  const chosen = brushOf(store);
  const [pointedAt, setPointedAt] = useState<Brush>();
  const group = (title: string, brushes: readonly Brush[], close: () => void): JSX.Element => (
    <div class="brushes" role="group" aria-label={title}>
      <p aria-hidden="true">{title}</p>
      {brushes.map((brush) => (
        <button
          key={brush.name}
          type="button"
          class="icon-button"
          aria-label={brush.name}
          aria-pressed={brush === chosen.value}
          onPointerEnter={() => setPointedAt(brush)}
          onFocus={() => setPointedAt(brush)}
          onClick={() => {
            // A wall that is half drawn goes on with another wall tool, and is finished by a change to painting.
            if (brush.tool === "paint") {
              attempt(store, () => finishWall(store));
              setDraft(store, []);
            }
            chosen.value = brush;
            setPointedAt(undefined);
            close();
          }}
        >
          <BrushIcon brush={brush} />
        </button>
      ))}
    </div>
  );
  return (
    <Menu label={`Paint with: ${chosen.value.name}`} icon={<BrushIcon brush={chosen.value} />}>
      {(close) => (
        <>
          {group("Tiles", TILE_BRUSHES, close)}
          {group("Free walls", WALL_BRUSHES, close)}
          <p class="brush-name" aria-hidden="true">
            {(pointedAt ?? chosen.value).name}
          </p>
        </>
      )}
    </Menu>
  );
}

/** While the wall tool is on: what to do next, and the ways to finish or give up. */
export function WallPrompt(): JSX.Element | null {
  const store = useStore();
  const [brush, points] = [brushOf(store).value, draftPoints(store)];
  const [finish, discard] = [(): void => attempt(store, () => finishWall(store)), (): void => setDraft(store, [])];
  const undoVertex = (): void => setDraft(store, points.slice(0, -1));
  const isDrawing = brush.tool === "wall" && points.length > 0;
  useShortcuts(isDrawing ? { Enter: finish, Escape: discard, Backspace: undoVertex, "mod+z": undoVertex } : {}, {
    first: true,
  });
  if (brush.tool !== "wall") return null;
  return (
    <div class="wall-prompt" role="group" aria-label="New wall">
      <p aria-live="polite">
        {isDrawing
          ? formatCount(points.length, "vertex", "vertices")
          : brush.form === "line"
            ? "Drag a line, or click its vertices."
            : "Click the polygon's vertices."}
      </p>
      {isDrawing && (
        <>
          <button type="button" title="Enter" onClick={finish}>
            Finish
          </button>
          <IconButton icon="close" label="Discard this wall" keys="Esc" onClick={discard} />
        </>
      )}
    </div>
  );
}
