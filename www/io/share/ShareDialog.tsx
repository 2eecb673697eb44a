import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { croppedLinkTo, linkTo, LONGEST_LINK } from "../../format/short-link.js";
import { messageOf } from "../../../common/errors.js";
import { formatCount, formatWhole } from "../../../common/numerals.js";
import type { Scene } from "../../../common/scene/scene.js";
import { frameCount } from "../../../common/scene/trail.js";
import { onScreenOf } from "../../stage/picture.js";
import { COPY_BY_HAND, selectAll, useCopy } from "../../ui/clipboard.js";
import { Dialog } from "../../ui/Dialog.js";
import { saveSceneFile } from "../../ui/download.js";
import { useCloseOverlay } from "../../ui/overlay.js";
import { useSettled } from "../../ui/settled.js";
import { useStore } from "../../ui/store-context.js";
import { CaptionField } from "./CaptionField.js";
import { EmbedOffer } from "./EmbedOffer.js";

interface Offer {
  link?: string;
  /** Why the link is not of the whole scene. */
  warning?: string;
}

async function offerFor(scene: Scene): Promise<Offer> {
  const [page] = location.href.split("#");
  const whole = await linkTo(scene, page);
  if (whole.length <= LONGEST_LINK) return { link: whole };
  const cropped = await croppedLinkTo(scene, page);
  const tooLong = `A link to all of this scene would be too long (${formatCount(whole.length, "character")}).`;
  if (!cropped) return { warning: `${tooLong} Cropping does not shorten it enough, so send the scene file.` };
  if (cropped.trail) {
    const { earlier } = cropped.trail;
    const frames = `frames ${formatWhole(earlier + 1)} to ${formatWhole(earlier + frameCount(cropped.trail))}`;
    const warning = `${tooLong} This one keeps only ${frames} of the log, and the tiles around them. The scene file holds everything.`;
    return { link: cropped.link, warning };
  }
  const kept = cropped.thinned ? "around the start and the contacts" : "around the path";
  const warning = `${tooLong} This one keeps only the tiles ${kept}, and gives the same answer. The scene file holds everything.`;
  return { link: cropped.link, warning };
}

/** An offer, or why there is none, with the scene that it is for. */
async function offerWithScene(scene: Scene): Promise<Offer & { scene: Scene }> {
  return { ...(await offerFor(scene).catch((error: unknown) => ({ warning: messageOf(error) }))), scene };
}

export function ShareDialog({ scene: opened }: { scene: Scene }): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [caption, setCaption] = useState(opened.caption);
  const scene = useMemo(() => ({ ...opened, caption: caption.trim() }), [opened, caption]);
  const offer = useSettled(scene, offerWithScene);
  const [embedding, setEmbedding] = useState(false);
  const [field, copyButton] = [useRef<HTMLInputElement>(null), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => {
    if (caption === opened.caption) copyButton.current?.focus();
  }, [!offer]);
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => void (embedding && fold.current?.scrollIntoView()), [embedding]);
  const [{ link, warning }, stale] = [offer ?? ({} as Offer), offer?.scene !== scene];
  const { onCopy, allowed } = useCopy(link ?? "", field);
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

  function writeCaption(text: string): void {
    setCaption(text);
    // Typed words are the user's work, so the scene keeps them, unless they are about a frame of play.
    if (!onScreenOf(store).standIn) store.change({ caption: text.trim() }, { gesture: opened });
  }

  return (
    <Dialog title="Share this scene" onClose={close} wide={embedding}>
      <CaptionField caption={caption} onInput={writeCaption} />
      {!offer && <p>Making the link…</p>}
      {warning && <p class="dialog-note">{warning}</p>}
      {link && !warning && <p>The link itself holds the whole scene, with this tab and step. Nothing is uploaded.</p>}
      {link && (
        <input
          ref={field}
          class="link"
          type="text"
          aria-label="Link"
          aria-busy={stale}
          readOnly
          value={link}
          onClick={() => selectAll(field.current)}
        />
      )}
      {link && isLocal && (
        <p class="aside">
          This address is on your own computer. A teammate pastes the link anywhere on their own gridsweep page.
        </p>
      )}
      <div aria-live="polite">
        {allowed !== undefined && (
          <p class={allowed ? "dialog-note tone-clear" : "dialog-note well"}>
            {allowed ? "Link copied." : COPY_BY_HAND}
          </p>
        )}
      </div>
      <div class="dialog-buttons">
        <button onClick={() => void saveSceneFile(scene)}>Save scene file</button>
        {link && (
          <button ref={copyButton} class="primary" disabled={stale} onClick={onCopy}>
            {warning ? "Copy cropped link" : "Copy link"}
          </button>
        )}
      </div>
      {link && offer && (
        <details
          ref={fold}
          class="fold embed-fold"
          open={embedding}
          onToggle={({ currentTarget }) => setEmbedding(currentTarget.open)}
        >
          <summary>Embed in a web page</summary>
          {embedding && <EmbedOffer {...{ link, stale, isLocal }} caption={offer.scene.caption} />}
        </details>
      )}
    </Dialog>
  );
}
