import type { JSX } from "preact";
import type { Vec } from "../../../common/scene/vec.js";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import { useStore } from "../../ui/store-context.js";
import { FlatPlate, type PlateProps } from "../Plate.js";

interface Props extends Omit<PlateProps, "stage">, Partial<Pick<Picture, "handles" | "drawBelow" | "onTap">> {
  draw: Picture["draw"];
  /** Tiles to fill as visited, where there is no `drawBelow`. */
  visited?: readonly Vec[];
}

/** A figure of the scene's tiles, all in sight, with handles on From and To. */
export function PathPlate({ draw, drawBelow, visited = [], handles, onTap, ...plate }: Props): JSX.Element {
  const store = useStore();
  const world = store.world.value;
  drawBelow ??= (figure) => figure.cells(world, visited, { fill: "visited" });
  const picture = {
    world,
    focus: () => world.bounds(),
    handles: handles ?? pathHandles(store),
    draw,
    drawBelow,
    onTap,
  };
  return <FlatPlate {...plate} picture={picture} />;
}
