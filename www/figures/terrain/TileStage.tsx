import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { upright } from "../../../common/scene/palette.js";
import type { Store } from "../../model/store.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { useStore } from "../../ui/store-context.js";
import { type Brush, brushOf, FULL_BRUSH } from "./brush.js";
import { BrushPicker, WallPrompt } from "./BrushPicker.js";
import { drawWallMarks, flipHandles, vertexHandles } from "./wall-handles.js";
import { addVertex, draftPoints, drawDraft, dropStrayVertex, wallDrag } from "./wall-tool.js";

interface Props {
  picture: Picture;

  /** The items that the palette offers here. */
  items?: readonly Brush[];
  children?: ComponentChildren;
}

/** The picture, with what a press does by the chosen brush. */
function withBrush(store: Store, picture: Picture): Picture {
  const [brush, draft] = [brushOf(store).value, draftPoints(store)];
  switch (brush.tool) {
    case "paint":
      return {
        ...picture,
        brush: brush.kind && upright(brush.kind, store.scene.value.y_up),
        handlesIn: (view) => vertexHandles(store, view),
      };
    case "place":
      return {
        ...picture,
        // A lift is often drawn from under the body's feet, so the body's area does not take the press.
        handles: picture.handles.map((handle) => (handle.remove ? handle : { ...handle, areas: [] })),
        tool: (start) => brush.press(store, start),
        onTap: (point) => brush.press(store, point).tap?.(),
      };
    case "wall":
      return {
        ...picture,
        // With the wall tool, a press on a vertex joins a new wall to it, so the vertices are no handles.
        handlesIn: (view) => (draft.length > 0 ? [] : flipHandles(store, view)),
        tool: (start) => wallDrag(store, start),
        onTap: (point) => addVertex(store, point),
        onDoubleClick: () => dropStrayVertex(store),
        draw(figure) {
          picture.draw(figure);
          drawWallMarks(figure, store);
          drawDraft(figure, store.world.value, draft, brush.form === "polygon");
        },
      };
  }
}

/** The stage of the scene's 2D tiles, with the palette and its tools. */
export function TileStage({ picture, items, children }: Props): JSX.Element {
  const store = useStore();
  const chosen = brushOf(store);
  // The next stage may have no items in its palette.
  useLayoutEffect(() => () => void (chosen.peek().tool === "place" && (chosen.value = FULL_BRUSH)), [chosen]);
  return (
    <Stage
      picture={withBrush(store, picture)}

      moreTools={!store.embedded && <BrushPicker items={items} />}
    >
      <WallPrompt />
      {children}
    </Stage>
  );
}
