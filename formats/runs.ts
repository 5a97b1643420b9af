import type { Bitmap, Rect } from './bitmap.ts';
import type { ColorList } from './color-list.ts';

/**
 * Pixel, length, pixel, length…, row after row. Flat artwork takes a tenth of the memory this way, so a whole
 * film can wait for its palette, and work on it grows with its edges and not its area. Pixels are signed here.
 */
export type Runs = Int32Array;

export const wholeOf = ({ width, height }: Bitmap): Rect => ({ x: 0, y: 0, width, height });

/** Shared by every call, which spares a film megabytes of garbage. */
let scratch = new Int32Array(0);

export function runsOf(bitmap: Bitmap, area: Rect = wholeOf(bitmap)): Runs {
  const { width, pixels } = bitmap;
  let count = 0;
  for (let y = area.y; y < area.y + area.height; y++) {
    if (scratch.length < count + 2 * area.width) {
      const grown = new Int32Array(2 * (count + 2 * area.width));
      grown.set(scratch);
      scratch = grown;
    }
    const runs = scratch;
    for (let at = y * width + area.x, end = at + area.width; at < end; ) {
      const start = at;
      const pixel = pixels[at++];
      while (at + 4 <= end && isAll(pixel, pixels, at)) at += 4;
      while (at < end && pixels[at] === pixel) at++;
      runs[count++] = pixel;
      runs[count++] = at - start;
    }
  }
  return scratch.slice(0, count);
}

const isAll = (pixel: number, pixels: Uint32Array, at: number): boolean =>
  pixels[at] === pixel && ((pixels[at + 1] ^ pixel) | (pixels[at + 2] ^ pixel) | (pixels[at + 3] ^ pixel)) === 0;

/** Counts the pixels into `list`, and puts each one's number there in its place. */
export function numberRuns(runs: Runs, list: ColorList): Runs {
  for (let i = 0; i < runs.length; i += 2) runs[i] = list.tally(runs[i], runs[i + 1]);
  return runs;
}

export function fillBytes(bytes: Uint8Array, value: number, start: number, end: number): void {
  // A call to fill costs as much as writing this many bytes.
  if (end - start > 32) bytes.fill(value, start, end);
  else for (let at = start; at < end; at++) bytes[at] = value;
}

/** Writes the palette entry of each numbered run into rows that start `stride` apart. The rows must hold zeros. */
export function writeEntries(runs: Runs, width: number, entries: Uint8Array, rows: Uint8Array, stride: number): void {
  for (let i = 0, rowStart = 0; i < runs.length; rowStart += stride) {
    for (let at = rowStart; at < rowStart + width; at += runs[i + 1], i += 2) {
      const entry = entries[runs[i]];
      if (entry) fillBytes(rows, entry, at, at + runs[i + 1]);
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
