import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Renderer } from "./gl/renderer.js";

const STILL_WORKS = "The path, the numbers and the steps still work.";
const EXCUSES = {
  loading: "Loading the voxels…",
  missing: `WebGL 2 is not available in this browser, so the voxels are not drawn. ${STILL_WORKS}`,
  lost: `The browser took WebGL away, so the voxels are not drawn. ${STILL_WORKS}`,
  failed: `Could not load the WebGL view. Check your connection, then reload. ${STILL_WORKS}`,
};

interface Graphics {
  renderer?: Renderer;
  /** Why there is no renderer. */
  excuse?: string;
  /** Starts afresh after a lost context. */
  restart?: () => void;
}

/** A renderer on a canvas of its own inside `holder`, for as long as the component is shown. */
export function useRenderer(holder: RefObject<HTMLElement | null>): Graphics {
  const [graphics, setGraphics] = useState<Graphics>({ excuse: EXCUSES.loading });
  const [starts, setStarts] = useState(0);
  useEffect(() => {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { alpha: false, antialias: true });
    if (!context) {
      setGraphics({ excuse: EXCUSES.missing });
      return undefined;
    }
    holder.current?.append(canvas);
    const life = new AbortController();
    const restart = (): void => setStarts((count) => count + 1);
    function onLost(event: Event): void {
      // This asks the browser to give it back.
      event.preventDefault();
      canvas.hidden = true;
      setGraphics({ excuse: EXCUSES.lost, restart });
    }
    canvas.addEventListener("webglcontextlost", onLost, { signal: life.signal });
    canvas.addEventListener("webglcontextrestored", restart, { signal: life.signal });

    let renderer: Renderer | undefined;
    canvas.hidden = true;
    import("./gl/renderer.js")
      .then((module) => {
        if (life.signal.aborted || context.isContextLost()) return;
        renderer = new module.Renderer(canvas, context);
        setGraphics({ renderer });
      })
      .catch(() => life.signal.aborted || setGraphics({ excuse: EXCUSES.failed }));
    return () => {
      life.abort();
      renderer?.dispose();
      // Browsers allow few contexts, and collect unused ones late.
      context.getExtension("WEBGL_lose_context")?.loseContext();
      canvas.remove();
    };
  }, [holder, starts]);
  return graphics;
}
