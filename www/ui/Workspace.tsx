import type { ComponentChildren, JSX } from "preact";
import { fitsTrail } from "../../common/scene/scene.js";
import { Caption } from "./Caption.js";
import { useDetails } from "./Details.js";
import { NoticeBar } from "./NoticeBar.js";
import { useStore } from "./store-context.js";

interface Props {
  stage: ComponentChildren;
  /** One line on what to do, shown while the scene has no caption. */
  hint: string;
  /** Whether the hint matters more than the level's name. */
  insists?: boolean;
  /** Whether the panel has a `DetailsToggle`. */
  folds?: boolean;
  /** The bar under the picture. */
  controls: ComponentChildren;
  /** The panel: a `Result` first, then the numbers. */
  children: ComponentChildren;
}

/** The layout of every tab. */
export function Workspace({ stage, hint, insists, folds = true, controls, children }: Props): JSX.Element {
  const { scene, show } = useStore();
  const isFolded = !useDetails() && folds;
  return (
    <div class={isFolded ? "workspace folded" : "workspace"}>
      <div class="figure">
        <Caption hint={hint} insists={insists} />
        {stage}
        <NoticeBar />
        <div class="controls">
          {controls}
          {!scene.value.replaying && fitsTrail(scene.value) && (
            <button onClick={() => show({ replaying: true, caption: "" })}>Back to the log</button>
          )}
        </div>
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}

interface ResultProps {
  tone: "hit" | "clear" | "neutral" | "question";
  /** The result in a sentence. */
  children: ComponentChildren;
  detail?: ComponentChildren;
}

/** Must be the page's first `role="status"`. */
export function Result({ tone, children, detail }: ResultProps): JSX.Element {
  return (
    <div class={`result tone-${tone}`}>
      <p role="status">{children}</p>
      {detail && <p class="result-detail">{detail}</p>}
    </div>
  );
}
