import type { Bitmap } from './bitmap.ts';
import { buildPalette, type Palette } from './gif-palette.ts';
import { countColors, paintRuns, type Runs, runsOf, wholeOf } from './runs.ts';

/** Soft edges have more blends than opaque ones, so a palette's entries must lie farther apart to cover them. */
const NEAR = 18;

/**
 * Whether this many frames could be too heavy to send losslessly; a palette halves them. A frame's bytes grow with
 * the length of its edges, and so with its side. Any one action at 128 px stays under the line.
 */
export const isHeavy = (frameCount: number, size: number): boolean => frameCount * Math.max(size, 96) > 75 * 128;

/** A palette for pictures with soft transparency. The `flat` pixels stay exactly as they are. */
export const softPalette = (pictures: readonly Runs[], flat: Iterable<number>): Palette =>
  buildPalette(countColors(pictures), flat, NEAR);

/** Moves the blends along edges, in place, to the nearest of 256 colours. */
export function reduceColors(bitmap: Bitmap, flat: Iterable<number>): void {
  const runs = runsOf(bitmap, wholeOf(bitmap));
  const { colors, indexes } = softPalette([runs], flat);
  paintRuns(runs, bitmap, (pixel) => colors[indexes.get(pixel) as number]);
}
