import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { croppedLinkTo, linkTo, LONGEST_LINK } from "../../format/short-link.js";
import { messageOf } from "../../model/errors.js";
import { formatCount, formatWhole } from "../../model/numerals.js";
import type { Scene } from "../../model/scene.js";
import { frameCount } from "../../model/trail.js";
import { copy, COPY_BY_HAND, selectAll } from "../../ui/clipboard.js";
import { Dialog } from "../../ui/Dialog.js";
import { saveSceneFile } from "../../ui/download.js";
import { useCloseOverlay } from "../../ui/overlay.js";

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

export function ShareDialog({ scene }: { scene: Scene }): JSX.Element {
  const close = useCloseOverlay();
  const [offer, setOffer] = useState<Offer>();
  const [copied, setCopied] = useState<boolean>();
  const [field, copyButton] = [useRef<HTMLInputElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => void offerFor(scene).then(setOffer, (error) => setOffer({ warning: messageOf(error) })), [scene]);
  useLayoutEffect(() => copyButton.current?.focus(), [offer]);
  const { link, warning } = offer ?? {};

  async function copyLink(text: string): Promise<void> {
    const allowed = await copy(text);
    setCopied(allowed);
    if (!allowed) selectAll(field.current);
  }

  return (
    <Dialog title="Share this scene" onClose={close}>
      {!offer && <p>Making the link…</p>}
      {warning && <p class="dialog-note">{warning}</p>}
      {link && !warning && <p>The link itself holds the whole scene, with this tab and step. Nothing is uploaded.</p>}
      {link && (
        <input
          ref={field}
          class="link"
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onClick={() => selectAll(field.current)}
        />
      )}
      {link && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) && (
        <p class="aside">
          This address is on your own computer. A teammate pastes the link anywhere on their own gridsweep page.
        </p>
      )}
      <div aria-live="polite">
        {copied !== undefined && (
          <p class={copied ? "dialog-note tone-clear" : "dialog-note"}>{copied ? "Link copied." : COPY_BY_HAND}</p>
        )}
      </div>
      <div class="dialog-buttons">
        <button type="button" onClick={() => void saveSceneFile(scene)}>
          Save scene file
        </button>
        {link && (
          <button ref={copyButton} type="button" class="primary" onClick={() => void copyLink(link)}>
            {warning ? "Copy cropped link" : "Copy link"}
          </button>
        )}
      </div>
    </Dialog>
  );
}
