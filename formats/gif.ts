// Node cannot see the named exports of the package's main file.
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { changeOf, uncovers } from './changes.ts';
import { ColorList } from './color-list.ts';
import { buildPalette, isClear, type Palette } from './gif-palette.ts';
import { entryRows, type Reel, type Runs, toEntries, wholeOf } from './runs.ts';

const DISPOSAL = { keep: 1, clear: 2 };
/** From a later frame's first byte to its left and top: the graphic control block, then the image separator. */
const POSITION_OFFSET = 9;
const FOR_EVER = 0;
/** As a pixel, a colour's number and a palette entry. */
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
  /** Edges give up some of their blends to keep the file within this. */
  maxBytes?: number;
}

/** A see-through shape, such as a glow, fills an area with a colour that the drawing does not name. */
function addAreaColors(colors: Set<number>, runs: Runs, width: number): void {
  let below = 0;
  let belowEnd = runs[1];
  for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2) {
    if (runs[i + 1] <= AREA_SIDE) continue;
    const corner = at + AREA_SIDE * width + ((runs[i + 1] - 1 - AREA_SIDE) >> 1);
    while (belowEnd <= corner) {
      below += 2;
      if (below === runs.length) return;
      belowEnd += runs[below + 1];
    }
    if (runs[below] === runs[i] && corner + AREA_SIDE < belowEnd) colors.add(runs[i]);
  }
}

/** The reel's runs are of colour numbers. */
function writeGif(reel: Reel, { colors, entries }: Palette, isSeeThrough: boolean): Uint8Array<ArrayBuffer> {
  const { width, height, pictures, durations } = reel;
  const buffer = new Uint8Array(width * height);
  const gif = GIFEncoder();
  let shown: Runs | undefined;
  let elapsed = 0;
  for (const [i, numbered] of pictures.entries()) {
    const picture: Runs = shown && numbered === pictures[i - 1] ? shown : toEntries(numbered.slice(), entries);
    // Wiping the canvas is the only way to make a pixel clear again, and a wipe reaches only as far as its frame.
    const isWiped = isSeeThrough && uncovers(numbered, pictures[(i + 1) % pictures.length]);
    const { area, runs } = changeOf(isWiped ? undefined : shown, picture, wholeOf(reel), true);
    shown = isWiped ? undefined : picture;

    const start = gif.bytesView().length;
    // Delays are whole hundredths of a second; rounding the running total keeps the whole length true.
    const begins = Math.round(elapsed / 10);
    elapsed += durations[i];
    gif.writeFrame(entryRows(runs, area, buffer), area.width, area.height, {
      palette: i ? undefined : colors.map((color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255]),
      delay: (Math.round(elapsed / 10) - begins) * 10,
      repeat: FOR_EVER,
      transparent: isSeeThrough || i > 0,
      transparentIndex: CLEAR,
      dispose: isWiped ? DISPOSAL.clear : DISPOSAL.keep,
      colorDepth: Math.max(2, Math.ceil(Math.log2(colors.length))),
    });
    // gifenc puts every frame at 0,0.
    if (i) gif.bytesView().set([area.x & 255, area.x >> 8, area.y & 255, area.y >> 8], start + POSITION_OFFSET);
  }
  gif.finish();
  return gif.bytes();
}

/** A GIF that loops for ever. It uses up the reel's runs. */
export function encodeGif(
  reel: Reel,
  { flatColors, isSmooth, maxBytes = Infinity }: GifOptions = {},
): Uint8Array<ArrayBuffer> {
  const areas = new Set(flatColors);
  const list = new ColorList();
  list.tally(CLEAR, 0);
  for (const runs of new Set(reel.pictures)) {
    if (isSmooth) addAreaColors(areas, runs, reel.width);
    // Edge pixels keep their own colour, blended with no page's, so they leave no fringe on any page.
    for (let i = 0; i < runs.length; i += 2)
      runs[i] = list.tally(isClear(runs[i]) ? CLEAR : runs[i] | OPAQUE, runs[i + 1]);
  }
  const flat = Array.from(areas, (pixel) => pixel | OPAQUE);
  const write = (near?: number): Uint8Array<ArrayBuffer> =>
    writeGif(reel, buildPalette(list, flat, near), list.counts[CLEAR] > 0);
  const gap = isSmooth ? SMOOTH_GAP : undefined;
  let file = write(gap);
  for (const near of COARSER) if (file.length > maxBytes && near > (gap ?? 0)) file = write(near);
  return file;
}
