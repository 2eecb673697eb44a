import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../../common/numerals.js";
import type { Store } from "../../model/store.js";
import { lineWall, polygonWall } from "../../../common/scene/terrain.js";
import { IconButton } from "../../ui/IconButton.js";
import { Menu } from "../../ui/Menu.js";
import { notify } from "../../ui/notices.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { useStore } from "../../ui/store-context.js";
import { type Brush, brushOf, FULL_BRUSH, TILE_BRUSHES, WALL_BRUSHES } from "./brush.js";
import { KindIcon } from "./KindIcon.js";
import { draftPoints, draftProblem, finishWall, setDraft } from "./wall-tool.js";

const WALL_ICONS = {
  line: lineWall([0, 0.9], [0.45, 0.3], [1, 0.55]),
  oneWay: { ...lineWall([0, 0.2], [1, -0.05]), one_way: "-y" },
  polygon: polygonWall([0.05, 0.6], [0.4, 0.05], [0.95, 0.3], [0.75, 0.95]),
} as const;

function BrushIcon({ brush }: { brush: Brush }): JSX.Element {
  if (brush.tool === "paint") return <KindIcon kind={brush.kind} />;
  if (brush.tool === "place") return brush.icon;
  const shape = WALL_ICONS[brush.isOneWay ? "oneWay" : brush.form];
  return <KindIcon kind={{ name: brush.name, shapes: [shape] }} isFree />;
}

/** A wall that is half drawn goes on with another wall tool, and is finished by a change to any other. */
function chooseBrush(store: Store, brush: Brush): void {
  if (brush.tool !== "wall") {
    finishWall(store);
    const problem = draftProblem(store);
    if (problem) notify(store, `${problem}, so it was left out.`, "passing");
    setDraft(store, []);
  }
  brushOf(store).value = brush;
}

/** The button that shows what a press paints, and the palette that it opens. */
export function BrushPicker({ items }: { items?: readonly Brush[] }): JSX.Element {
  const store = useStore();
  const chosen = brushOf(store);
  const [pointedAt, setPointedAt] = useState<Brush>();
  const group = (title: string, brushes: readonly Brush[], close: () => void): JSX.Element => (
    <div class="brushes" role="group" aria-label={title}>
      <p aria-hidden="true">{title}</p>
      {brushes.map((brush) => (
        <button
          key={brush.name}
          class="icon-button"
          aria-label={brush.name}
          aria-pressed={brush === chosen.value}
          onPointerEnter={() => setPointedAt(brush)}
          onFocus={() => setPointedAt(brush)}
          onClick={() => {
            chooseBrush(store, brush);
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
          {items && group("Platforms, crates and coins", items, close)}
          <p class="brush-name" aria-hidden="true">
            {(pointedAt ?? chosen.value).name}
          </p>
        </>
      )}
    </Menu>
  );
}

function invitationOf(brush: Exclude<Brush, { tool: "paint" }>): string {
  if (brush.tool === "place") return brush.invitation;
  const { form, isOneWay } = brush;
  if (isOneWay) return "Drag a line. Click its arrow to flip it.";
  return form === "line" ? "Drag a line, or click its vertices." : "Click the polygon's vertices.";
}

/** While walls are drawn or items placed: what to do next, and the ways to finish or give up. */
export function WallPrompt(): JSX.Element | null {
  const store = useStore();
  const [brush, points, problem] = [brushOf(store).value, draftPoints(store), draftProblem(store)];
  const [finish, discard] = [(): void => finishWall(store), (): void => setDraft(store, [])];
  const undoVertex = (): void => setDraft(store, points.slice(0, -1));
  const isDrawing = brush.tool === "wall" && points.length > 0;
  useShortcuts(isDrawing ? { Enter: finish, Escape: discard, Backspace: undoVertex, "mod+z": undoVertex } : {}, {
    first: true,
  });
  if (brush.tool === "paint") return null;
  return (
    <div class="wall-prompt card inline" role="group" aria-label={brush.tool === "wall" ? "New wall" : "New item"}>
      {problem ? (
        <p class="field-error" role="alert">
          {problem}.
        </p>
      ) : (
        <p aria-live="polite">{isDrawing ? formatCount(points.length, "vertex", "vertices") : invitationOf(brush)}</p>
      )}
      {!isDrawing && (
        <button
          title={brush.tool === "wall" ? "Stop drawing, so that vertices can be moved" : "Go back to painting tiles"}
          onClick={() => chooseBrush(store, FULL_BRUSH)}
        >
          Done
        </button>
      )}
      {isDrawing && (
        <>
          <button title="Enter" onClick={finish}>
            Finish
          </button>
          <IconButton icon="close" label="Discard this wall" keys="Esc" onClick={discard} />
        </>
      )}
    </div>
  );
}
