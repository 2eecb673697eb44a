import type { JSX } from "preact";
import { IconButton } from "./IconButton.js";
import { noticeOf } from "./notices.js";
import { useStore } from "./store-context.js";

export function NoticeBar(): JSX.Element {
  const notice = noticeOf(useStore());
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={`notice inline ${shown.tone}`}>
          <p role={shown.tone === "problem" ? "alert" : undefined}>{shown.text}</p>
          {shown.action && <button onClick={shown.action.run}>{shown.action.label}</button>}
          <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = null)} />
        </div>
      )}
    </div>
  );
}
