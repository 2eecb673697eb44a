import type { JSX } from "preact";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import { useStore } from "../../ui/store-context.js";
import { FlatPlate, type PlateProps } from "../Plate.js";

/** A figure of the scene's tiles, all in sight, with handles on From and To. */
export function PathPlate({
  draw,
  drawBelow,
  handles,
  onTap,
  ...plate
}: Omit<PlateProps, "stage"> & Partial<Picture> & Pick<Picture, "draw">): JSX.Element {
  const store = useStore();
  const world = store.world.value;
  const picture = { world, handles: handles ?? pathHandles(store), draw, drawBelow, onTap };
  return <FlatPlate {...plate} picture={picture} focus={() => world.bounds()} />;
}
