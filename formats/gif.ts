// Node cannot see the named exports of the package's main file.
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { Bitmap, Frame, Rect } from './bitmap.ts';
import { ColorList } from './color-list.ts';
import { uncovers, writeChanges } from './gif-changes.ts';
import { buildPalette, isClear, type Palette } from './gif-palette.ts';
import { type Runs, runsOf, wholeOf, writeEntries } from './runs.ts';

const DISPOSAL = { keep: 1, clear: 2 };
/** From a later frame's first byte to its left and top: the graphic control block, then the image separator. */
const POSITION_OFFSET = 9;
/** As a pixel, and as a colour's number. */
const CLEAR = 0;
const OPAQUE = 0xff << 24;

/** Ever wider gaps between the blends along an edge, each of which makes a smaller file. */
const COARSER = [20, 32, 48, 72, 110];

/** The gap for `isSmooth`. It takes a fifth off the file, and does not show at four times the size. */
const SMOOTH_GAP = 28;

/** A colour that fills the corners of a square this many pixels wide is taken for an area's, not an edge's. */
const AREA_SIDE = 2;

export interface GifOptions {
  /** Pixels whose colours must come through exactly. */
  flatColors?: Iterable<number>;
  /** It is a smooth drawing, large enough that the blends along its edges may share fewer colours. */
  isSmooth?: boolean;
  /** For ever, by default. */
  loop?: boolean;
  /** Edges give up some of their blends to keep the file within this. */
  maxBytes?: number;
}

/** A see-through shape, such as a glow, fills an area with a colour that the drawing does not name. */
function addAreaColors(colors: Set<number>, runs: Runs, { width, pixels }: Bitmap): void {
  const below = AREA_SIDE * width;
  for (let i = 0, at = 0; at < pixels.length - below; at += runs[i + 1], i += 2) {
    if (runs[i + 1] <= AREA_SIDE) continue;
    const corner = at + below + ((runs[i + 1] - 1 - AREA_SIDE) >> 1);
    if (pixels[corner] === pixels[at] && pixels[corner + AREA_SIDE] === pixels[at]) colors.add(runs[i]);
  }
}

/** Moves the rows of `area` together, at the start of the canvas. */
function crop(canvas: Uint8Array, width: number, area: Rect): Uint8Array {
  for (let row = 0; row < area.height; row++) {
    const start = (area.y + row) * width + area.x;
    canvas.copyWithin(row * area.width, start, start + area.width);
  }
  return canvas.subarray(0, area.width * area.height);
}

/** Takes frames one at a time, and keeps only their runs until the palette is known. */
export class GifWriter {
  readonly #options: GifOptions;
  readonly #frames: { runs: Runs; duration: number }[] = [];
  readonly #colors = new ColorList();
  readonly #flat: Set<number>;
  #whole: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(options: GifOptions = {}) {
    this.#options = options;
    this.#flat = new Set(options.flatColors);
    this.#colors.tally(CLEAR, 0);
  }

  add({ bitmap, duration }: Frame): void {
    const runs = runsOf(bitmap);
    if (this.#options.isSmooth) addAreaColors(this.#flat, runs, bitmap);
    // Edge pixels keep their own colour, blended with no page's, so they leave no fringe on any page.
    for (let i = 0; i < runs.length; i += 2) {
      runs[i] = this.#colors.tally(isClear(runs[i]) ? CLEAR : runs[i] | OPAQUE, runs[i + 1]);
    }
    this.#frames.push({ runs, duration });
    this.#whole = wholeOf(bitmap);
  }

  finish(): Uint8Array<ArrayBuffer> {
    const { isSmooth, maxBytes = Infinity } = this.#options;
    const flat = Array.from(this.#flat, (pixel) => pixel | OPAQUE);
    const gap = isSmooth ? SMOOTH_GAP : undefined;
    let file = this.#write(buildPalette(this.#colors, flat, gap));
    for (const near of COARSER) {
      if (file.length > maxBytes && near > (gap ?? 0)) file = this.#write(buildPalette(this.#colors, flat, near));
    }
    return file;
  }

  #write({ colors, entries }: Palette): Uint8Array<ArrayBuffer> {
    const { loop = true } = this.#options;
    const frames = this.#frames;
    const isSeeThrough = this.#colors.counts[CLEAR] > 0;
    const { width, height } = this.#whole;
    const canvas = new Uint8Array(width * height);
    const gif = GIFEncoder();
    let shown: Runs | undefined;
    let elapsed = 0;
    for (const [i, { runs, duration }] of frames.entries()) {
      // Wiping the canvas is the only way to make a pixel clear again, and a wipe reaches only as far as its frame.
      const isWiped = isSeeThrough && uncovers(runs, frames[(i + 1) % frames.length].runs);
      let area = this.#whole;
      canvas.fill(0);
      if (shown && !isWiped) area = writeChanges(shown, runs, entries, canvas, width);
      else writeEntries(runs, width, entries, canvas, width);
      shown = isWiped ? undefined : runs;

      const start = gif.bytesView().length;
      // Delays are whole hundredths of a second; rounding the running total keeps the whole length true.
      const begins = Math.round(elapsed / 10);
      elapsed += duration;
      gif.writeFrame(crop(canvas, width, area), area.width, area.height, {
        palette: i ? undefined : colors.map((color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255]),
        delay: (Math.round(elapsed / 10) - begins) * 10,
        repeat: loop ? 0 : -1,
        transparent: isSeeThrough || i > 0,
        transparentIndex: 0,
        dispose: isWiped ? DISPOSAL.clear : DISPOSAL.keep,
        colorDepth: Math.max(2, Math.ceil(Math.log2(colors.length))),
      });
      // gifenc puts every frame at 0,0.
      if (i) gif.bytesView().set([area.x & 255, area.x >> 8, area.y & 255, area.y >> 8], start + POSITION_OFFSET);
    }
    gif.finish();
    return gif.bytes();
  }
}
