import { pack } from "./bytes.js";

/** Fewer bytes than this are packed within a frame. */
const LEAST_WORKER_BYTES = 2 ** 16;

/** `pack`, in a worker where one can be had: a large level takes long enough to stall a drag. */
export async function packAside(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  if (bytes.length < LEAST_WORKER_BYTES) return pack(bytes);
  let worker: Worker | undefined;
  return new Promise<string>((resolve, reject) => {
    worker = new Worker(new URL("./pack-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(bytes);
  })
    .catch(() => pack(bytes))
    .finally(() => worker?.terminate());
}
