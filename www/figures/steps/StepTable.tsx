import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../ui/store-context.js";

/** A finger needs more than a mouse. */
const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 44 : 26;
/** As in `styles/steps.css`, which gives a row 11 pixels of padding. */
const LINE_HEIGHT = 15;
const MOST_IN_SIGHT = 7;
const SPARE_ROWS = 3;

const SAMPLED_ROWS = 12;

/** Whether the columns need more than `widest` characters in all, judged from some rows all over the table. */
export function isCrowded(count: number, cellsOf: (index: number) => string[], widest: number): boolean {
  const stride = Math.ceil(count / SAMPLED_ROWS);
  const rows = Array.from({ length: Math.ceil(count / stride) }, (_, at) => cellsOf(count - 1 - at * stride));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  return widths.reduce((sum, width) => sum + width) > widest;
}

/** Several lines in one cell of a crowded table. */
export const stacked = (lines: readonly ComponentChildren[]): ComponentChildren =>
  lines.map((line) => <div>{line}</div>);

interface Props {
  /** The headings after the step's number. */
  columns: readonly ComponentChildren[];
  count: number;
  current: number;
  /** The lines of text in a row. */
  lines?: number;
  /** A step's cells. Only the rows in sight are asked for, so `count` can be very large. */
  row: (index: number) => readonly ComponentChildren[];
}

/** The rows after the current step are left blank, so that they give nothing away. */
export function StepTable({ columns, count, current, lines = 1, row }: Props): JSX.Element {
  const { goToStep } = useStore();
  const onSelect = (index: number): void => goToStep(index, count);
  const rowHeight = Math.max(ROW_HEIGHT, lines * LINE_HEIGHT + 11);
  const scroller = useRef<HTMLDivElement>(null);
  const appliedTop = useRef(0);
  // A short window leaves room for fewer rows, or for part of one.
  const [room, setRoom] = useState(MOST_IN_SIGHT * ROW_HEIGHT);
  const [scrolledAt, setScrolledAt] = useState<{ step: number }>();
  if (scrolledAt && scrolledAt.step !== current) setScrolledAt(undefined);

  // A new current step goes to the bottom, under those that led to it; otherwise the user's scrolling stands.
  const wanted = scrolledAt?.step === current ? appliedTop.current : (current + 1) * rowHeight - room;
  const top = Math.max(0, Math.min(wanted, count * rowHeight - room));
  // Scrolling needs a layout. It waits for the one that reports the table's new height, or, when
  // the number of steps is the same, for the next frame.
  const latest = useRef({ top, count });
  const isResized = latest.current.count !== count;
  latest.current = { top, count };
  function scrollIntoPlace(): void {
    if (scroller.current && appliedTop.current !== latest.current.top) {
      scroller.current.scrollTop = appliedTop.current = latest.current.top;
    }
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(scrollIntoPlace);
    const frame = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect.height - ROW_HEIGHT));
    if (scroller.current?.firstElementChild) {
      observer.observe(scroller.current.firstElementChild);
      frame.observe(scroller.current);
    }
    return () => [observer, frame].forEach((each) => each.disconnect());
  }, []);
  useLayoutEffect(() => {
    if (!isResized) requestAnimationFrame(scrollIntoPlace);
  }, [top]);
  const hadFocus = scroller.current?.matches(":focus-within") ?? false;
  useLayoutEffect(() => {
    if (hadFocus) scroller.current?.querySelector<HTMLElement>("[aria-current] button")?.focus({ preventScroll: true });
  }, [current]);

  const start = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  const end = Math.min(count, start + MOST_IN_SIGHT + 2 * SPARE_ROWS);
  const indices = Array.from({ length: end - start }, (_, offset) => start + offset);
  const tabStop = current >= start && current < end ? current : start;

  function onScroll(): void {
    const position = scroller.current?.scrollTop ?? 0;
    // The table's own scrolling is already rendered. While some is pending, this is the browser's, as rows went away.
    if (top !== appliedTop.current || Math.abs(position - top) < 1) return;
    appliedTop.current = position;
    setScrolledAt({ step: current });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -MOST_IN_SIGHT, PageDown: MOST_IN_SIGHT }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    onSelect(current + by);
  }

  return (
    <div
      class="step-table"
      style={{ "--rows": count, "--row-height": `${ROW_HEIGHT}px`, "--row": `${rowHeight}px` }}
      ref={scroller}
      onKeyDown={onKeyDown}
      onScroll={onScroll}
    >
      <table aria-label="Steps" aria-rowcount={count + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">Step</th>
            {columns.map((heading, column) => (
              <th scope="col" key={column}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{ "--above": `${start * rowHeight}px`, "--below": `${(count - end) * rowHeight}px` }}>
          {indices.map((index, slot) => (
            <tr
              key={slot}
              class={index > current ? "ahead" : undefined}
              aria-rowindex={index + 2}
              aria-current={index === current ? "step" : undefined}
              onClick={() => onSelect(index)}
            >
              <th scope="row">
                <button data-space-plays tabIndex={index === tabStop ? 0 : -1} aria-label={`Go to step ${index + 1}`}>
                  {index + 1}
                </button>
              </th>
              {(index <= current ? row(index) : columns.map(() => null)).map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
