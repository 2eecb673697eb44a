/** The part of gifenc that this project uses. It comes without types. */
declare module "gifenc" {
  type Palette = number[][];
  interface FrameOptions {
    /** Without one, a frame has the first frame's. */
    palette?: Palette;
    /** In milliseconds. */
    delay: number;
    /** Whether the palette's first colour lets the frame before show through, which needs `dispose: 1`. */
    transparent?: boolean;
    dispose?: number;
  }
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
