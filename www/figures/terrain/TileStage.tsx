import type { ComponentChildren, JSX } from "preact";
import { upright } from "../../../common/scene/palette.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { brushOf } from "./brush.js";
import { BrushPicker, WallPrompt } from "./BrushPicker.js";
import { drawWallMarks, flipHandles, vertexHandles } from "./wall-handles.js";
import { addVertex, draftPoints, drawDraft, dropStrayVertex, wallDrag } from "./wall-tool.js";

interface Props {
  picture: Picture;
  focus: () => readonly Vec[];
  children?: ComponentChildren;
}

/** The stage of the scene's 2D tiles, with the palette and the wall tool. */
export function TileStage({ picture, focus, children }: Props): JSX.Element {
  const store = useStore();
  const [brush, draft] = [brushOf(store).value, draftPoints(store)];
  const editable: Picture =
    brush.tool === "paint"
      ? {
          ...picture,
          brush: brush.kind && upright(brush.kind, store.scene.value.y_up),
          handlesIn: (view) => vertexHandles(store, view),
        }
      : {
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
  return (
    <Stage
      picture={editable}
      viewport={tileViewportOf(store)}
      focus={focus}
      moreTools={!store.embedded && <BrushPicker />}
    >
      <WallPrompt />
      {children}
    </Stage>
  );
}
