import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { storyOf } from "../../figures/steps/story.js";
import { Dialog } from "../../ui/Dialog.js";
import { download } from "../../ui/download.js";
import { notify, reportProblem } from "../../ui/notices.js";
import { useCloseOverlay } from "../../ui/overlay.js";
import { useStore } from "../../ui/store-context.js";
import { asGif, framedSteps, MOST_FRAMES } from "./animation.js";

/** Makes and saves the GIF. As a modal dialog it keeps the scene still meanwhile, and closing it cancels. */
export function AnimationDialog({ fileName }: { fileName: string }): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [done, setDone] = useState(0);
  const steps = useMemo(() => framedSteps(store), [store]);
  useEffect(() => {
    const making = new AbortController();
    const leftOut = storyOf(store).count - 2 - (steps.at(-2) ?? Infinity);
    function save(gif: Blob): void {
      download(fileName, gif, gif.type);
      if (leftOut > 0)
        notify(store, `An animation has at most ${MOST_FRAMES} frames, so this one skips to its last step.`, "offer");
    }
    void asGif(store, making.signal, setDone)
      .then(
        save,
        (error: unknown) => making.signal.aborted || reportProblem(store, error, "Could not make the animation. "),
      )
      .finally(() => making.signal.aborted || close());
    return () => making.abort();
  }, [store]);
  return (
    <Dialog title="Making the animation" onClose={close}>
      <progress aria-label="Frames done" max={steps.length} value={done} />
      <div class="dialog-buttons">
        <button onClick={close}>Cancel</button>
      </div>
    </Dialog>
  );
}
