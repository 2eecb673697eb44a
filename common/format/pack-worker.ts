import { pack } from "./bytes.js";

addEventListener("message", ({ data }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
  pack(data).then((text) => postMessage(text), reportError);
});
