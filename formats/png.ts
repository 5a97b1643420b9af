import type { Bitmap } from './bitmap.ts';
import { type Indexed, toIndexed } from './indexed.ts';
import type { Platform } from './platform.ts';
import { COLOR_TYPE, headerChunk, paletteChunks, pngFile } from './png-chunks.ts';
import { fillBytes } from './runs.ts';

/** Fresh memory costs more than the copy into it, so pictures share one buffer: up to 1024 px, or 2048 if indexed. */
const MOST_SHARED_BYTES = 2049 * 2048;
let shared = new Uint8Array(0);

function scratch(length: number): Uint8Array {
  if (length > MOST_SHARED_BYTES) return new Uint8Array(length);
  if (shared.length < length) shared = new Uint8Array(length);
  return shared.subarray(0, length);
}

/** RGBA scanlines, good until the next call. They have no row filter: filters make flat pictures larger. */
function rgbaRows({ width, height, pixels }: Bitmap): Uint8Array {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const length = width * 4;
  const rows = scratch((length + 1) * height);
  for (let y = 0; y < height; y++) {
    rows[y * (length + 1)] = 0;
    rows.set(bytes.subarray(y * length, (y + 1) * length), y * (length + 1) + 1);
  }
  return rows;
}

function indexedRows({ width, height }: Bitmap, { runs }: Indexed, scale: number): Uint8Array {
  const length = width * scale + 1;
  const rows = scratch(length * height * scale);
  for (let y = 0, i = 0, at = 0; y < height; y++) {
    const rowStart = at;
    rows[at++] = 0;
    for (; at < rowStart + length; i += 2) {
      const end = at + runs[i + 1] * scale;
      fillBytes(rows, runs[i], at, end);
      at = end;
    }
    for (let copy = 1; copy < scale; copy++, at += length) rows.copyWithin(at, rowStart, rowStart + length);
  }
  return rows;
}

/** For a reader that takes no palette. */
export const encodeRgbaPng = (bitmap: Bitmap, platform: Platform): Uint8Array<ArrayBuffer> =>
  pngFile(
    [headerChunk(bitmap.width, bitmap.height, COLOR_TYPE.rgba), ['IDAT', platform.deflate(rgbaRows(bitmap))]],
    platform,
  );

/**
 * Nothing, if the colours do not fit a palette. Each pixel becomes a square of `scale` as its row is written, so
 * enlarged pixel art is never held as RGBA, which would take up to 16 MB.
 */
export function encodeIndexedPng(
  bitmap: Bitmap,
  platform: Platform,
  { flat, scale = 1 }: { flat?: readonly number[]; scale?: number },
): Uint8Array<ArrayBuffer> | undefined {
  const indexed = toIndexed(bitmap, flat);
  if (!indexed) return undefined;
  return pngFile(
    [
      headerChunk(bitmap.width * scale, bitmap.height * scale, COLOR_TYPE.indexed),
      ...paletteChunks(indexed.palette),
      ['IDAT', platform.deflate(indexedRows(bitmap, indexed, scale), !!flat)],
    ],
    platform,
  );
}

/**
 * Indexed where the colours allow it, which is smaller and quicker, and RGBA otherwise. It is lossless, unless it is
 * given the `flat` pixels of a smooth drawing: see `toIndexed`.
 */
export const encodePng = (bitmap: Bitmap, platform: Platform, flat?: readonly number[]): Uint8Array<ArrayBuffer> =>
  encodeIndexedPng(bitmap, platform, { flat }) ?? encodeRgbaPng(bitmap, platform);
