import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatWhole } from "../../../common/numerals.js";

const FIRST_SHOWN = 40;

interface Props<Item> {
  items: readonly Item[];
  render: (item: Item, index: number) => JSX.Element;
}

/** A list that may have many thousands of items, shown a part at a time. */
export function Some<Item>({ items, render }: Props<Item>): JSX.Element {
  const [count, setCount] = useState(FIRST_SHOWN);
  return (
    <>
      {items.slice(0, count).map(render)}
      {items.length > count && (
        <button onClick={() => setCount(count * 4)}>Show more ({formatWhole(items.length - count)} left)</button>
      )}
    </>
  );
}
