import type { Bitmap } from './bitmap.ts';
import { ColorList } from './color-list.ts';
import { type Runs, runsOf } from './runs.ts';

const MOST_COLORS = 256;

/** The most colours that may give way, as a share of the pixels. */
const MOST_MOVED = 0.02;

/** Ever coarser grids of colour, in steps of a channel. No pixel moves by as much as the step that was needed. */
const STEPS = [8, 14, 20, 28];

/** More than any count of pixels, so that a flat colour owns its cell. */
const FLAT_WEIGHT = 2 ** 30;

/** A picture as runs of palette entries: entry, length, entry, length… */
export interface Indexed {
  readonly palette: readonly number[];
  readonly runs: Runs;
}

/** Which cell of the grid a colour is in. It is premultiplied, as the colour of a faint pixel counts for little. */
function cellOf(pixel: number, step: number): number {
  const alpha = pixel >>> 24;
  const scale = alpha / 255 / step;
  // What is solid stays solid, and what is clear stays clear.
  const level = alpha === 255 ? 63 : Math.ceil(alpha / step);
  return (
    ((pixel & 255) * scale) |
    ((((pixel >> 8) & 255) * scale) << 6) |
    ((((pixel >> 16) & 255) * scale) << 12) |
    (level << 18)
  );
}

/**
 * For each colour, the one that stands for it. The rarest blends give way to a commoner colour in their cell, on the
 * finest grid that frees enough entries.
 */
function standIns(
  colors: readonly number[],
  counts: readonly number[],
  flat: ReadonlySet<number>,
): number[] | undefined {
  const weights = counts.map((count, i) => (flat.has(colors[i] >>> 0) ? FLAT_WEIGHT : count));
  const excess = colors.length - MOST_COLORS;
  for (const step of STEPS) {
    const list = new ColorList();
    const cells = colors.map((color) => list.numberOf(cellOf(color, step)));
    const owners: number[] = [];
    for (const [i, cell] of cells.entries())
      if (cell === owners.length || weights[i] > weights[owners[cell]]) owners[cell] = i;
    const spare = [...cells.keys()].filter((i) => owners[cells[i]] !== i && weights[i] !== FLAT_WEIGHT);
    if (spare.length < excess) continue;
    const chosen = colors.map((_, i) => i);
    for (const i of spare.sort((a, b) => weights[a] - weights[b] || b - a).slice(0, excess))
      chosen[i] = owners[cells[i]];
    return chosen;
  }
}

/**
 * The picture in 256 colours, or nothing if it has more. Given the `flat` pixels of a smooth drawing, which stay exact,
 * the rarest blends along its edges may move a little to fit.
 */
export function toIndexed(bitmap: Bitmap, flat?: readonly number[]): Indexed | undefined {
  const runs = runsOf(bitmap);
  const list = new ColorList();
  const { colors, counts } = list;
  for (let at = 0; at < runs.length; at += 2) {
    runs[at] = list.tally(runs[at], runs[at + 1]);
    if (!flat && colors.length > MOST_COLORS) return undefined;
  }
  // In a small picture, blends are not rare.
  if (colors.length - MOST_COLORS > bitmap.pixels.length * MOST_MOVED) return undefined;
  const chosen = colors.length > MOST_COLORS ? standIns(colors, counts, new Set(flat)) : colors.map((_, i) => i);
  if (!chosen) return undefined;
  // A PNG lists alphas only as far as the last colour that has one, so those come first.
  const palette: number[] = [];
  const places: number[] = new Array(colors.length);
  for (const solid of [false, true]) {
    for (let i = 0; i < colors.length; i++)
      if (chosen[i] === i && (colors[i] >>> 24 === 255) === solid) places[i] = palette.push(colors[i]) - 1;
  }
  for (let at = 0; at < runs.length; at += 2) runs[at] = places[chosen[runs[at]]];
  return { palette, runs };
}

/** Gives a smooth drawing, in place, the very pixels that its PNG has. */
export function snapBlends(bitmap: Bitmap, flat: readonly number[]): Bitmap {
  const { palette = [], runs = [] } = toIndexed(bitmap, flat) ?? {};
  for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2) {
    const pixel = palette[runs[i]] >>> 0;
    if (bitmap.pixels[at] !== pixel) bitmap.pixels.fill(pixel, at, at + runs[i + 1]);
  }
  return bitmap;
}
