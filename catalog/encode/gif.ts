import { GIFEncoder } from 'gifenc';
import { type Bitmap, changedArea, type Frame, type Rect } from './bitmap.ts';
import { buildGifPalette, type GifPalette, isClear } from './gif-palette.ts';

const DISPOSAL = { keep: 1, clear: 2 };
/** From a later frame's first byte to its left and top: the graphic control block, then the image separator. */
const POSITION_OFFSET = 9;

export interface GifOptions {
  /** Pixels whose colours must come through exactly. */
  flatColors?: Iterable<number>;
  /** Frames have clear pixels, so each replaces the last whole. Opaque frames store only what changed. */
  transparent?: boolean;
  /** For ever, by default. */
  loop?: boolean;
}

function indexArea({ width, pixels }: Bitmap, area: Rect, palette: GifPalette, before?: Bitmap): Uint8Array {
  const indexes = new Uint8Array(area.width * area.height);
  let last = -1;
  let index = 0;
  for (let y = 0, to = 0; y < area.height; y++) {
    for (let at = (area.y + y) * width + area.x, end = at + area.width; at < end; at++, to++) {
      const pixel = pixels[at];
      // An unchanged pixel may be clear or itself; whichever continues the run compresses better.
      if (pixel === before?.pixels[at] && pixel !== last) {
        last = -1;
        continue;
      }
      if (pixel !== last) index = isClear(pixel) ? 0 : (palette.indexes.get(pixel & 0xffffff) as number);
      last = pixel;
      indexes[to] = index;
    }
  }
  return indexes;
}

export function encodeGif(frames: readonly Frame[], options: GifOptions = {}): Uint8Array<ArrayBuffer> {
  const { flatColors = [], transparent = false, loop = true } = options;
  const { width, height } = frames[0].bitmap;
  const under = (i: number): Bitmap | undefined => (transparent ? undefined : frames[i - 1]?.bitmap);
  const areas = frames.map(({ bitmap }, i): [Bitmap, Rect] => {
    const before = under(i);
    return [bitmap, before ? changedArea(before, bitmap) : { x: 0, y: 0, width, height }];
  });
  const palette = buildGifPalette(areas, flatColors);
  const gif = GIFEncoder();
  let elapsed = 0;
  areas.forEach(([bitmap, area], i) => {
    const start = gif.bytesView().length;
    // Delays are whole hundredths of a second; rounding the running total keeps the whole length true.
    const shown = Math.round(elapsed / 10);
    elapsed += frames[i].duration;
    gif.writeFrame(indexArea(bitmap, area, palette, under(i)), area.width, area.height, {
      palette: i ? undefined : palette.colors.map((color) => [color & 255, (color >> 8) & 255, color >> 16]),
      delay: (Math.round(elapsed / 10) - shown) * 10,
      repeat: loop ? 0 : -1,
      transparent: transparent || i > 0,
      transparentIndex: 0,
      dispose: transparent ? DISPOSAL.clear : DISPOSAL.keep,
      colorDepth: Math.max(2, Math.ceil(Math.log2(palette.colors.length))),
    });
    // gifenc puts every frame at 0,0.
    if (i) gif.bytesView().set([area.x & 255, area.x >> 8, area.y & 255, area.y >> 8], start + POSITION_OFFSET);
  });
  gif.finish();
  return gif.bytes();
}
