import { type Bitmap, changedArea, type Frame, type Rect } from './bitmap.ts';
import type { Platform } from './platform.ts';
import { type Chunk, COLOR_TYPE, headerChunk, pngFile } from './png-chunks.ts';
import { type Runs, rgbaRuns, runsOf, wholeOf, writeEntries } from './runs.ts';
import { softPalette, softPaletteChunks } from './soft-palette.ts';

/** The part of a frame that differs from the one before. */
export interface Change {
  area: Rect;
  runs: Runs;
  /** Milliseconds. */
  duration: number;
}

export function changeOf({ bitmap, duration }: Frame, before?: Bitmap): Change {
  const area = before ? changedArea(before, bitmap) : wholeOf(bitmap);
  return { area, runs: runsOf(bitmap, area), duration };
}

/** Rows of palette entries, written over the start of `buffer`. Each starts with its filter, which is none. */
function indexedRuns(runs: Runs, { width, height }: Rect, entries: Uint8Array, buffer: Uint8Array): Uint8Array {
  const rows = buffer.subarray(0, (1 + width) * height).fill(0);
  writeEntries(runs, width, entries, rows.subarray(1), 1 + width);
  return rows;
}

/** Big-endian 32-bit numbers, then any other bytes. */
function chunkData(numbers: readonly number[], rest: ArrayLike<number> = []): Uint8Array {
  const data = new Uint8Array(numbers.length * 4 + rest.length);
  const view = new DataView(data.buffer);
  for (const [i, number] of numbers.entries()) view.setUint32(i * 4, number);
  data.set(rest, numbers.length * 4);
  return data;
}

const FOR_EVER = 0;
/** A frame stays under the next, which replaces the pixels of its own area: blending would thicken soft edges. */
const KEEP_AND_REPLACE = [0, 0];

/** An animated PNG that loops for ever. It is lossless, unless given the flat colours to build a palette round. */
export function encodeApng(
  changes: readonly Change[],
  platform: Platform,
  flatColors?: Iterable<number>,
): Uint8Array<ArrayBuffer> {
  const { width, height } = changes[0].area;
  const palette =
    flatColors &&
    softPalette(
      changes.map(({ runs }) => runs),
      flatColors,
    );
  const chunks: Chunk[] = [
    headerChunk(width, height, palette ? COLOR_TYPE.indexed : COLOR_TYPE.rgba),
    ['acTL', chunkData([changes.length, FOR_EVER])],
    ...(palette ? softPaletteChunks(palette) : []),
  ];
  const buffer = new Uint8Array((4 * width + 1) * height);
  let sequence = 0;
  for (const [i, { area, runs, duration }] of changes.entries()) {
    // Two 16-bit numbers: the delay is the first over the second, in seconds.
    const delay = duration * 2 ** 16 + 1000;
    chunks.push(['fcTL', chunkData([sequence++, area.width, area.height, area.x, area.y, delay], KEEP_AND_REPLACE)]);
    const pixels = platform.deflate(
      palette ? indexedRuns(runs, area, palette.entries, buffer) : rgbaRuns(runs, area, buffer),
    );
    chunks.push(i ? ['fdAT', chunkData([sequence++], pixels)] : ['IDAT', pixels]);
  }
  return pngFile(chunks, platform);
}
