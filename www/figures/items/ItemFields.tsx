import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { capitalised, formatCount } from "../../../common/numerals.js";
import { type Item, itemName, trackOf, USUAL_PLATFORM_SPEED } from "../../../common/scene/items.js";
import { Checkbox } from "../../ui/choices.js";
import { IconButton } from "../../ui/IconButton.js";
import { NumberField, PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import { ShapeSize } from "../fields/BodyFields.js";
import { itemsOf, placedAt, removeItem, setItem, withEnd } from "./edits.js";
import "./items.css";

function PlatformFields({ item, set }: { item: Item; set: (item: Item) => void }): JSX.Element {
  function setSpeed(speed: number): void {
    if (speed < 0) throw new RangeError("A speed is 0 or more.");
    set({ ...item, speed });
  }
  return (
    <>
      {trackOf(item).map((end, at) => (
        <PointField key={at} label={at ? "End" : "Start"} value={end} onCommit={(to) => set(withEnd(item, at, to))} />
      ))}
      <NumberField label="Tiles / s" value={item.speed ?? USUAL_PLATFORM_SPEED} onCommit={setSpeed} />
    </>
  );
}

function OneItem({ index, onRemoved }: { index: number; onRemoved: () => void }): JSX.Element {
  const store = useStore();
  const [item, name] = [itemsOf(store)[index], itemName(itemsOf(store), index)];
  const set = (changed: Item): void => setItem(store, index, changed);
  function setOneWay(isOneWay: boolean): void {
    set({ ...item, one_way: isOneWay ? store.world.value.up : undefined });
  }
  function remove(): void {
    removeItem(store, index);
    onRemoved();
  }
  return (
    <div class="stack" role="group" aria-label={capitalised(name)}>
      <div class="item-head inline">
        <b>{capitalised(name)}</b>
        {item.kind === "platform" && (
          <Checkbox checked={!!item.one_way} onChange={setOneWay}>
            One-way
          </Checkbox>
        )}
        <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
      </div>
      {item.kind === "platform" ? (
        <PlatformFields item={item} set={set} />
      ) : (
        <PointField label="At" value={item.from} onCommit={(from) => set(placedAt(item, from))} />
      )}
      <ShapeSize label="Size" shape={item.shape} onChange={(shape) => set({ ...item, shape })} />
    </div>
  );
}

/** The numbers of the scene's items, in a fold. They are only rendered while it is open, since a drag renders often. */
export function ItemFields(): JSX.Element | null {
  const items = itemsOf(useStore());
  const [summary, [isOpen, setOpen]] = [useRef<HTMLElement>(null), useState(false)];
  if (items.length === 0) return null;
  return (
    <details class="fold item-fields" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary ref={summary}>Edit or remove {formatCount(items.length, "item")}</summary>
      {isOpen &&
        items.map((_, index) => <OneItem key={index} index={index} onRemoved={() => summary.current?.focus()} />)}
    </details>
  );
}
