import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Vec } from "../../common/scene/vec.js";

/** An element's width and height in CSS pixels; zeros until it is laid out. */
export function useSize(element: RefObject<HTMLElement | null>): Vec {
  const [size, setSize] = useState<Vec>([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    if (element.current) {
      // The observer first reports in the next frame, and a page that is being printed gets none.
      const { width, height } = element.current.getBoundingClientRect();
      setSize([width, height]);
      observer.observe(element.current);
    }
    return () => observer.disconnect();
  }, [element]);
  return size;
}
