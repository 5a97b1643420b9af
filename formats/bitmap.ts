/** Rows of pixels, each RGBA in memory order (so 0xAABBGGRR as a number), with straight alpha. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
}

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const createBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  pixels: new Uint32Array(width * height),
});

/** `#rrggbb` or `#rrggbbaa` as a pixel. */
export function toPixel(hex: string): number {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2) || 'ff', 16);
  return (channel(1) | (channel(3) << 8) | (channel(5) << 16) | (channel(7) << 24)) >>> 0;
}

/** Copies `source` over `target` with no blending. It must fit. */
export function paste(target: Bitmap, source: Bitmap, x: number, y: number): void {
  for (let row = 0; row < source.height; row++) {
    const line = source.pixels.subarray(row * source.width, (row + 1) * source.width);
    target.pixels.set(line, (y + row) * target.width + x);
  }
}
