import type { Scene } from "../../common/scene/scene.js";
import { writeScene } from "../../common/format/file.js";

/** Long enough for any browser to have begun reading. */
const ADDRESS_KEPT_MS = 20_000;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_KEPT_MS);
}

export async function saveSceneFile(scene: Scene): Promise<void> {
  download("gridsweep-scene.json", await writeScene(scene), "application/json");
}
