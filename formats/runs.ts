import type { Bitmap, Rect } from './bitmap.ts';

/**
 * Pixel, length, pixel, length…, row after row. Flat artwork takes a tenth of the memory this way, so a whole
 * film can wait for its palette, and work on it grows with its edges and not its area. Pixels are signed here.
 */
export type Runs = Int32Array;

/** An animation. Frames that show the same picture share its runs, so that the work on it is done once. */
export interface Reel {
  width: number;
  height: number;
  pictures: readonly Runs[];
  /** Of each picture, in milliseconds. */
  durations: readonly number[];
}

export const wholeOf = ({ width, height }: Pick<Rect, 'width' | 'height'>): Rect => ({ x: 0, y: 0, width, height });

const isAll = (pixel: number, pixels: Uint32Array, at: number): boolean =>
  pixels[at] === pixel && ((pixels[at + 1] ^ pixel) | (pixels[at + 2] ^ pixel) | (pixels[at + 3] ^ pixel)) === 0;

/** Shared by every call, which spares a film megabytes of garbage. */
let scratch = new Int32Array(0);

export function runsOf({ width, height, pixels }: Bitmap): Runs {
  let count = 0;
  for (let y = 0; y < height; y++) {
    if (scratch.length < count + 2 * width) {
      const grown = new Int32Array(2 * (count + 2 * width));
      grown.set(scratch);
      scratch = grown;
    }
    const runs = scratch;
    for (let at = y * width, end = at + width; at < end; ) {
      const start = at;
      const pixel = pixels[at++];
      // Most runs of a large picture are long, so they are passed four pixels at a time.
      while (at + 4 <= end && isAll(pixel, pixels, at)) at += 4;
      while (at < end && pixels[at] === pixel) at++;
      runs[count++] = pixel;
      runs[count++] = at - start;
    }
  }
  return scratch.slice(0, count);
}

/** Puts in the place of each colour number its entry in a palette. */
export function toEntries(runs: Runs, entries: Uint8Array): Runs {
  for (let i = 0; i < runs.length; i += 2) runs[i] = entries[runs[i]];
  return runs;
}

export function fillBytes(bytes: Uint8Array, value: number, start: number, end: number): void {
  // A call to fill costs as much as writing this many bytes.
  if (end - start > 32) bytes.fill(value, start, end);
  else for (let at = start; at < end; at++) bytes[at] = value;
}

/** Writes runs of palette entries into rows that start `stride` apart. The rows must hold zeros. */
export function writeEntries(runs: Runs, width: number, rows: Uint8Array, stride: number): void {
  for (let i = 0, rowStart = 0; i < runs.length; rowStart += stride) {
    for (let at = rowStart; at < rowStart + width; at += runs[i + 1], i += 2) {
      if (runs[i]) fillBytes(rows, runs[i], at, at + runs[i + 1]);
    }
  }
}

/**
 * One picture's palette entries, written over the start of `buffer`. With a `lead` of 1, each row starts with a zero,
 * as a PNG's does.
 */
export function entryRows(runs: Runs, { width, height }: Rect, buffer: Uint8Array, lead = 0): Uint8Array {
  const rows = buffer.subarray(0, (lead + width) * height).fill(0);
  writeEntries(runs, width, rows.subarray(lead), lead + width);
  return rows;
}

/** Writes runs of pixels into a cell of `sheet`, which must be clear. */
export function pasteRuns(sheet: Bitmap, runs: Runs, cell: Rect): void {
  for (let i = 0, rowStart = cell.y * sheet.width + cell.x; i < runs.length; rowStart += sheet.width) {
    for (let at = rowStart; at < rowStart + cell.width; at += runs[i + 1], i += 2) {
      if (runs[i]) for (let x = 0; x < runs[i + 1]; x++) sheet.pixels[at + x] = runs[i];
    }
  }
}

/** A PNG's RGBA rows, written over the start of `buffer`. */
export function rgbaRuns(runs: Runs, area: Rect, buffer: Uint8Array): Uint8Array {
  const view = new DataView(buffer.buffer, buffer.byteOffset);
  let at = 0;
  for (let y = 0, i = 0; y < area.height; y++) {
    buffer[at++] = 0;
    for (const rowEnd = at + 4 * area.width; at < rowEnd; i += 2) {
      for (const end = at + 4 * runs[i + 1]; at < end; at += 4) view.setInt32(at, runs[i], true);
    }
  }
  return buffer.subarray(0, at);
}
