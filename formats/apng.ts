import { changeOf } from './changes.ts';
import type { Platform } from './platform.ts';
import { type Chunk, COLOR_TYPE, headerChunk, pngFile } from './png-chunks.ts';
import { entryRows, type Reel, rgbaRuns, wholeOf } from './runs.ts';
import { softPalette, softPaletteChunks } from './soft-palette.ts';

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

/**
 * An animated PNG that loops for ever. It is lossless, unless given the flat colours to build a palette round. It uses
 * up the reel's runs.
 */
export function encodeApng(reel: Reel, platform: Platform, flatColors?: Iterable<number>): Uint8Array<ArrayBuffer> {
  const { width, height, pictures, durations } = reel;
  const palette = flatColors && softPalette(pictures, flatColors);
  const chunks: Chunk[] = [
    headerChunk(width, height, palette ? COLOR_TYPE.indexed : COLOR_TYPE.rgba),
    ['acTL', chunkData([pictures.length, FOR_EVER])],
    ...(palette ? softPaletteChunks(palette) : []),
  ];
  const buffer = new Uint8Array((4 * width + 1) * height);
  let sequence = 0;
  for (const [i, picture] of pictures.entries()) {
    const { area, runs } = changeOf(pictures[i - 1], picture, wholeOf(reel));
    // Two 16-bit numbers: the delay is the first over the second, in seconds.
    const delay = durations[i] * 2 ** 16 + 1000;
    chunks.push(['fcTL', chunkData([sequence++, area.width, area.height, area.x, area.y, delay], KEEP_AND_REPLACE)]);
    const pixels = platform.deflate(palette ? entryRows(runs, area, buffer, 1) : rgbaRuns(runs, area, buffer));
    chunks.push(i ? ['fdAT', chunkData([sequence++], pixels)] : ['IDAT', pixels]);
  }
  return pngFile(chunks, platform);
}
