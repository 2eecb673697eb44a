import type { ComponentChildren, JSX } from "preact";
import { upright } from "../../../common/scene/palette.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { brushOf } from "./brush.js";
import { BrushPicker, WallPrompt } from "./BrushPicker.js";
import { vertexHandles } from "./vertex-handles.js";
import { addVertex, draftPoints, drawDraft, wallDrag } from "./wall-tool.js";

interface Props {
  picture: Picture;
  focus: () => readonly Vec[];
  children?: ComponentChildren;
}

/** The stage of the scene's 2D tiles, with the palette and the wall tool. */
export function TileStage({ picture, focus, children }: Props): JSX.Element {
  const store = useStore();
  const [brush, draft] = [brushOf(store).value, draftPoints(store)];
  const editable: Picture = {
    ...picture,
    // A press on a vertex would drag it, and so no new wall could start or end there.
    handlesIn: (view) => (brush.tool === "wall" && draft.length > 0 ? [] : vertexHandles(store, view)),
    ...(brush.tool === "paint"
      ? { brush: brush.kind && upright(brush.kind, store.scene.value.y_up) }
      : {
          tool: (start) => wallDrag(store, start),
          onTap: (point) => addVertex(store, point),
          draw(figure) {
            picture.draw(figure);
            drawDraft(figure, draft, brush.form === "polygon");
          },
        }),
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
