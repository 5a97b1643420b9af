import { ColorList } from './color-list.ts';
import { buildPalette, type Palette } from './gif-palette.ts';
import type { Grid } from './pack.ts';
import type { Platform } from './platform.ts';
import { type Chunk, COLOR_TYPE, headerChunk, pngFile } from './png-chunks.ts';
import { type Runs, toEntries, writeEntries } from './runs.ts';

/** Soft edges have more blends than opaque ones, so a palette's entries must lie farther apart to cover them. */
const NEAR = 18;

/**
 * Whether this many frames could be too heavy to send losslessly; a palette halves them. A frame's bytes grow with
 * the length of its edges, and so with its side. Any one action at 128 px stays under the line.
 */
export const isHeavy = (frameCount: number, size: number): boolean => frameCount * Math.max(size, 96) > 75 * 128;

/**
 * A palette for pictures with soft transparency, whose runs it turns into runs of its entries. The `flat` pixels stay
 * exactly as they are.
 */
export function softPalette(pictures: readonly Runs[], flat: Iterable<number>): Palette {
  const distinct = new Set(pictures);
  const list = new ColorList();
  for (const runs of distinct) for (let i = 0; i < runs.length; i += 2) runs[i] = list.tally(runs[i], runs[i + 1]);
  const palette = buildPalette(list, flat, NEAR);
  for (const runs of distinct) toEntries(runs, palette.entries);
  return palette;
}

export const softPaletteChunks = ({ colors }: Palette): Chunk[] => [
  ['PLTE', Uint8Array.from(colors.flatMap((pixel) => [pixel, pixel >> 8, pixel >> 16]))],
  ['tRNS', Uint8Array.from(colors, (pixel) => pixel >> 24)],
];

/** A PNG with each picture in its cell. It never holds the sheet as RGBA, which would take 16 MB. */
export function encodeIndexedSheet(
  { width, height, cells }: Grid,
  pictures: readonly Runs[],
  flat: Iterable<number>,
  platform: Platform,
): Uint8Array<ArrayBuffer> {
  const palette = softPalette(pictures, flat);
  // Each row starts with its filter, which is none.
  const stride = 1 + width;
  const rows = new Uint8Array(stride * height);
  for (const [i, cell] of cells.entries()) {
    writeEntries(pictures[i], cell.width, rows.subarray(cell.y * stride + 1 + cell.x), stride);
  }
  const header = headerChunk(width, height, COLOR_TYPE.indexed);
  return pngFile([header, ...softPaletteChunks(palette), ['IDAT', platform.deflate(rows)]], platform);
}
