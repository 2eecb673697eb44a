/** Bytes as text: gzip, which brings a CRC-32 with it, in URL-safe base64. */

import { Base64 } from "js-base64";

type Bytes = Uint8Array<ArrayBuffer>;

/** A slice of this size inflates to 8 MB at the most, which bounds the work past a limit. */
const INFLATED_AT_ONCE = 8192;

export async function pack(bytes: Bytes): Promise<string> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  return Base64.fromUint8Array(new Uint8Array(await new Response(packed).arrayBuffer()), true);
}

async function inflate(packed: Bytes, length: number): Promise<Bytes | undefined> {
  let fed = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (source) =>
      fed < packed.length ? source.enqueue(packed.subarray(fed, (fed += INFLATED_AT_ONCE))) : source.close(),
  });
  const reader = slices.pipeThrough(new DecompressionStream("gzip")).getReader();
  const bytes = new Uint8Array(length);
  for (let filled = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return filled === length ? bytes : undefined;
    if (filled + value.length > length) return void (await reader.cancel());
    bytes.set(value, filled);
    filled += value.length;
  }
}

/** `undefined` if the text is damaged, or holds more than `most` bytes. */
export async function unpack(text: string, most: number): Promise<Bytes | undefined> {
  try {
    const packed = new Uint8Array(Base64.toUint8Array(text));
    // A gzip stream ends with the length of its content.
    const length = new DataView(packed.buffer).getUint32(packed.length - 4, true);
    return length > most ? undefined : await inflate(packed, length);
  } catch {
    return undefined;
  }
}
