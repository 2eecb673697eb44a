import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showsTiles } from "../../common/scene/scene.js";
import { ControlLinks } from "./ControlLinks.js";
import { IconButton } from "./IconButton.js";
import { useStore } from "./store-context.js";

/** The line over a picture: the scene's caption, or else its level's name, or else the tab's hint. A hint that `insists` goes before the name. */
export function Caption({ hint, insists }: { hint: string; insists?: boolean }): JSX.Element {
  const { scene, framing, show } = useStore();
  const { caption, level } = scene.value;
  // A drag can end an example's caption. Its room is kept, so that the picture stays under the finger.
  const bar = useRef<HTMLDivElement>(null);
  const room = useRef<{ height: number; framing: number } | undefined>(undefined);
  useLayoutEffect(() => {
    if (caption && bar.current)
      room.current = { height: bar.current.getBoundingClientRect().height, framing: framing.peek() };
  }, [caption, framing.value]);
  const minHeight = !caption && room.current?.framing === framing.value ? `${room.current.height}px` : undefined;

  function dismiss(): void {
    room.current = undefined;
    show({ caption: "" });
  }
  return (
    <div class={caption ? "caption inline noticed" : "caption inline"} ref={bar} style={{ minHeight }}>
      <p>{caption ? <ControlLinks text={caption} /> : (showsTiles(scene.value) && !insists && level) || hint}</p>
      {caption && <IconButton icon="close" label="Dismiss the caption" onClick={dismiss} />}
    </div>
  );
}
