/** A level's images, decoded within limits. */

/** For all of a level's images together. */
export const MOST_IMAGE_BYTES = 64 * 2 ** 20;
const MOST_PIXELS = 2 ** 26;
const LONGEST_SIDE = 16_384;

export type Bitmaps = ReadonlyMap<string, ImageBitmap>;

/** An image element knows its size before it decodes any pixels. */
async function measured(blob: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Leaves out the images that are damaged or past a limit. */
export async function decodeImages(blobs: ReadonlyMap<string, Blob>): Promise<Bitmaps> {
  const bitmaps = new Map<string, ImageBitmap>();
  let room = MOST_PIXELS;
  for (const [path, blob] of blobs) {
    const image = await measured(blob).catch(() => undefined);
    if (!image) continue;
    const { naturalWidth: width, naturalHeight: height } = image;
    if (Math.max(width, height) > LONGEST_SIDE || width * height > room) continue;
    room -= width * height;
    const bitmap = await createImageBitmap(image).catch(() => undefined);
    if (bitmap) bitmaps.set(path, bitmap);
  }
  return bitmaps;
}
