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

/** One picture of an animation. */
export interface Frame {
  readonly bitmap: Bitmap;
  /** Milliseconds. */
  readonly duration: number;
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

/** The smallest rectangle that holds every difference; one pixel where there is none, as a frame cannot be empty. */
export function changedArea(before: Bitmap, after: Bitmap): Rect {
  const { width, height, pixels } = after;
  const old = before.pixels;
  let left = width;
  let right = -1;
  let top = -1;
  let bottom = -1;
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let first = 0;
    while (first < width && pixels[row + first] === old[row + first]) first++;
    if (first === width) continue;
    let last = width - 1;
    while (pixels[row + last] === old[row + last]) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    if (top < 0) top = y;
    bottom = y;
  }
  if (top < 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
