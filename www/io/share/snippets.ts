/** The HTML that puts a scene into someone's page. `docs/embedding.md` describes both kinds. */

import { OPTIONS, type PlateOptions } from "../../figures/Plate.js";
import { webAddress } from "../../ui/address.js";

export interface Embedding {
  /** The address of the site's folder, with its last slash. */
  site: string;
  /** As in a link, after the `#`. */
  scene: string;
  caption: string;
  options: Partial<PlateOptions>;
}

/** A screen reader reads an iframe's title whole. */
const LONGEST_TITLE = 120;

const quoted = (text: string): string =>
  `"${text.replace(/\s+/g, " ").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;

/** The options that differ from their defaults. */
const chosen = ({ options }: Embedding): [string, string][] =>
  Object.entries(options).filter(([name, value]) => value !== OPTIONS[name as keyof PlateOptions][0]);

/** The folder that an address names or is in, or `undefined` if it is no web address. */
export function siteAt(address: string): string | undefined {
  const url = /^https?:\/\/\S+$/i.test(address) ? webAddress(address) : undefined;
  return url && url.origin + url.pathname.replace(/\/[^/]*\.html$|\/?$/, "/");
}

export function frameAddress(embedding: Embedding): string {
  const query = new URLSearchParams(chosen(embedding)).toString();
  return `${embedding.site}embed/${query && `?${query}`}#${embedding.scene}`;
}

export const frameHeight = ({ options }: Embedding): number =>
  options.panel === "full" ? 640 : options.controls === "all" ? 540 : 450;

export function frameSnippet(embedding: Embedding): string {
  const title = [...embedding.caption].slice(0, LONGEST_TITLE).join("") || "A gridsweep figure";
  const size = `width="700" height="${frameHeight(embedding)}" style="border: 0; max-width: 100%"`;
  return `<iframe title=${quoted(title)} ${size} src=${quoted(frameAddress(embedding))}></iframe>`;
}

export function elementSnippet(embedding: Embedding): string {
  const attributes = [...chosen(embedding), ["scene", embedding.scene]].map(
    ([name, value]) => `${name}=${quoted(value)}`,
  );
  return [
    `<script type="module" src=${quoted(`${embedding.site}figure.js`)}></script>`,
    `<gridsweep-figure ${attributes.join(" ")}></gridsweep-figure>`,
  ].join("\n");
}
