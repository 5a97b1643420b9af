import type { Bitmap, Rect } from './bitmap.ts';

/** Index 0 is the transparent one, which leaves this many for colours. */
export const MAX_GIF_COLORS = 255;

/** Blended edge colours closer than this (squared, in RGB) share an entry. */
const NEAR = 100;

export interface GifPalette {
  /** 0xBBGGRR; entry 0 is transparent. */
  readonly colors: readonly number[];
  /** From every 0xBBGGRR in the pictures to its entry. */
  readonly indexes: ReadonlyMap<number, number>;
}

/** A GIF pixel is there or not: half alpha decides. */
export const isClear = (pixel: number): boolean => pixel >>> 31 === 0;

function countColors(areas: readonly (readonly [Bitmap, Rect])[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const [{ width, pixels }, area] of areas) {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let at = y * width + area.x, end = at + area.width; at < end; ) {
        const start = at;
        const pixel = pixels[at];
        while (at < end && pixels[at] === pixel) at++;
        if (!isClear(pixel)) counts.set(pixel & 0xffffff, (counts.get(pixel & 0xffffff) ?? 0) + at - start);
      }
    }
  }
  return counts;
}

function distance(a: number, b: number): number {
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a >> 16) - (b >> 16);
  return red * red + green * green + blue * blue;
}

/**
 * One palette for all frames, so nothing flickers. Up to 255 colours are all kept. Past that, the `flat` pixels
 * are kept exactly and the commonest blends fill the rest; gifenc's own quantizer would shift the flat ones.
 */
export function buildGifPalette(areas: readonly (readonly [Bitmap, Rect])[], flat: Iterable<number>): GifPalette {
  const counts = countColors(areas);
  const colors = [0];
  const indexes = new Map<number, number>();
  const keep = (color: number): void => {
    if (counts.has(color) && !indexes.has(color) && colors.length <= MAX_GIF_COLORS) {
      indexes.set(color, colors.push(color) - 1);
    }
  };
  for (const pixel of counts.size <= MAX_GIF_COLORS ? counts.keys() : flat) keep(pixel & 0xffffff);
  for (const [color] of [...counts].sort((a, b) => b[1] - a[1])) {
    if (indexes.has(color)) continue;
    let nearest = 1;
    let least = Infinity;
    for (let index = 1; index < colors.length; index++) {
      const gap = distance(color, colors[index]);
      if (gap < least) [least, nearest] = [gap, index];
    }
    if (least > NEAR) keep(color);
    if (!indexes.has(color)) indexes.set(color, nearest);
  }
  return { colors, indexes };
}
