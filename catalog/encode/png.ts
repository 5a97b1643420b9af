import type { Bitmap, Rect } from './bitmap.ts';
import type { Platform } from './platform.ts';
import { type Chunk, COLOR_TYPE, headerChunk, pngFile } from './png-chunks.ts';

/** RGBA scanlines with no row filter: filters make flat pictures larger. */
export function rgbaRows({ width, height, pixels }: Bitmap, area: Rect = { x: 0, y: 0, width, height }): Uint8Array {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const length = area.width * 4;
  const rows = new Uint8Array((length + 1) * area.height);
  for (let y = 0; y < area.height; y++) {
    const from = ((area.y + y) * width + area.x) * 4;
    rows.set(bytes.subarray(from, from + length), y * (length + 1) + 1);
  }
  return rows;
}

/** Scanlines of palette indexes, or nothing if the picture has more than 256 colours. */
function indexedRows({ width, height, pixels }: Bitmap): { rows: Uint8Array; palette: number[] } | undefined {
  const rows = new Uint8Array((width + 1) * height);
  const indexes = new Map<number, number>();
  let last = -1;
  let index = 0;
  for (let y = 0, from = 0, to = 1; y < height; y++, to++) {
    for (const end = from + width; from < end; from++, to++) {
      const pixel = pixels[from];
      if (pixel !== last) {
        last = pixel;
        index = indexes.get(pixel | 0) ?? indexes.size;
        if (index > 255) return undefined;
        if (index === indexes.size) indexes.set(pixel | 0, index);
      }
      rows[to] = index;
    }
  }
  return { rows, palette: [...indexes.keys()] };
}

function paletteChunks(palette: readonly number[]): Chunk[] {
  const colors = new Uint8Array(palette.length * 3);
  const alphas = new Uint8Array(palette.length);
  palette.forEach((pixel, i) => {
    colors[i * 3] = pixel;
    colors[i * 3 + 1] = pixel >> 8;
    colors[i * 3 + 2] = pixel >> 16;
    alphas[i] = pixel >> 24;
  });
  return [['PLTE', colors], ...(alphas.some((alpha) => alpha < 255) ? [['tRNS', alphas] as const] : [])];
}

/** Always lossless: indexed where the colours allow it, which is smaller and quicker, and RGBA otherwise. */
export function encodePng(bitmap: Bitmap, platform: Platform): Uint8Array<ArrayBuffer> {
  const indexed = indexedRows(bitmap);
  return pngFile(
    [
      headerChunk(bitmap.width, bitmap.height, indexed ? COLOR_TYPE.indexed : COLOR_TYPE.rgba),
      ...(indexed ? paletteChunks(indexed.palette) : []),
      ['IDAT', platform.deflate(indexed?.rows ?? rgbaRows(bitmap))],
    ],
    platform,
  );
}
