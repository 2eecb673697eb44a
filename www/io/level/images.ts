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

/** Leaves out the images that are damaged or past a limit, and notes in `faults` why. */
export async function decodeImages(
  blobs: ReadonlyMap<string, Blob>,
  faults = new Map<string, string>(),
): Promise<Bitmaps> {
  const bitmaps = new Map<string, ImageBitmap>();
  let room = MOST_PIXELS;
  for (const [path, blob] of blobs) {
    faults.set(path, "The browser cannot decode them.");
    const image = await measured(blob).catch(() => undefined);
    if (!image) continue;
    const { naturalWidth: width, naturalHeight: height } = image;
    const isTooLong = Math.max(width, height) > LONGEST_SIDE;
    if (isTooLong || width * height > room) {
      faults.set(path, `They are past the limit of ${isTooLong ? "16,384 px on a side" : "2^26 pixels in all"}.`);
      continue;
    }
    room -= width * height;
    const bitmap = await createImageBitmap(image).catch(() => undefined);
    if (bitmap) bitmaps.set(path, bitmap);
  }
  return bitmaps;
}
