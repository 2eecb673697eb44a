import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Select } from "../../ui/choices.js";
import { Copyable } from "./Copyable.js";
import { elementSnippet, type Embedding, frameAddress, frameHeight, frameSnippet, siteAt } from "./snippets.js";

const CHOICES = {
  controls: { label: "Controls", texts: { steps: "Steps", none: "Only dragging", all: "All" } },
  panel: { label: "Text", texts: { short: "A sentence", none: "None", full: "The whole panel" } },
  theme: { label: "Theme", texts: { auto: "The reader's", light: "Light", dark: "Dark" } },
};

interface Props {
  link: string;
  caption: string;
  /** Whether a newer link is being made. */
  stale: boolean;
  /** Whether nobody else can reach this page's address. */
  isLocal: boolean;
}

/** Both snippets for a link's scene, their options, and a preview. */
export function EmbedOffer({ link, caption, stale, isLocal }: Props): JSX.Element {
  const here = new URL(".", link).href;
  const [options, setOptions] = useState<Embedding["options"]>({ controls: "steps", panel: "short", theme: "auto" });
  const [address, setAddress] = useState(here);
  const [site, id] = [siteAt(address.trim()), useId()];
  // The preview comes from this site, which is sure to be there.
  const previewed = { site: here, scene: link.split("#")[1], caption, options };
  const preview = frameAddress(previewed);
  return (
    <div class="embed-offer">
      <div class="row">
        {Object.entries(CHOICES).map(([name, { label, texts }]) => (
          <Select
            key={name}
            label={label}
            value={options[name as keyof typeof CHOICES] ?? ""}
            options={Object.entries(texts)}
            onChange={(value) => setOptions({ ...options, [name]: value })}
          />
        ))}
      </div>
      {/* A new frame each time, since a change of address would add to the browser's history. */}
      <iframe key={preview} title="Preview" src={preview} height={frameHeight(previewed)} />
      <label class="field">
        <span class="field-label">Hosted at</span>
        <input
          type="text"
          inputMode="url"
          spellcheck={false}
          value={address}
          aria-invalid={site ? undefined : true}
          aria-describedby={`${id}-note`}
          onInput={({ currentTarget }) => setAddress(currentTarget.value)}
        />
      </label>
      <p id={`${id}-note`} class={site ? "aside" : "field-error"}>
        {!site
          ? "Give the address of a copy of this site, beginning with https://."
          : isLocal && site === here
            ? "Readers cannot reach your own computer. Put the site's files on any static host, and give that address."
            : "The figure loads from this copy of the site."}
      </p>
      {site && (
        <>
          <Copyable
            label="Element"
            hint="For a page that can load a script."
            text={elementSnippet({ ...previewed, site })}
            stale={stale}
          />
          <Copyable
            label="Iframe"
            hint="For one that cannot."
            text={frameSnippet({ ...previewed, site })}
            stale={stale}
          />
        </>
      )}
    </div>
  );
}
