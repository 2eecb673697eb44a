import type { JSX } from "preact";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { drawReplay, type Replayed } from "./draw.js";
import { focusOf } from "./focus.js";

export function FlatReplay({ replayed }: { replayed: Replayed }): JSX.Element {
  const picture: Picture = {
    world: replayed.world,
    handles: [],
    draw: (figure) =>
      drawReplay({ figure, flatten: (point) => point, outline: (box, style) => figure.boxes([box], style) }, replayed),
  };
  return <Stage picture={picture} viewport={tileViewportOf(useStore())} focus={() => focusOf(replayed)} />;
}
