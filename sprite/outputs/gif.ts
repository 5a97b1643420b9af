import { playOrder } from '../../formats/atlas.ts';
import type { Bitmap } from '../../formats/bitmap.ts';
import { encodeGif } from '../../formats/gif.ts';
import { isClear, MAX_GIF_COLORS } from '../../formats/gif-palette.ts';
import { runsOf } from '../../formats/runs.ts';
import { SPRITE_LIMITS, tooLarge } from '../canvas/limits.ts';
import { colorsOf, scaled } from '../engine/compose.ts';
import { framesIn } from '../engine/plan.ts';
import { framePixels, type Output, toReduce } from './output.ts';

/** Browsers slow any shorter frame to 100 ms. */
const SHORTEST_MS = 20;

function warningsFor(colors: number[], durations: number[]): string[] {
  const warnings: string[] = [];
  if (new Set(colors.filter((pixel) => !isClear(pixel)).map((pixel) => pixel & 0xffffff)).size > MAX_GIF_COLORS) {
    warnings.push(`a GIF holds ${MAX_GIF_COLORS} colours, so the rarer ones were changed; a sheet keeps them all`);
  }
  if (colors.some((pixel) => pixel >>> 24 < 255)) {
    warnings.push(
      'a GIF has no partial alpha, so pixels under half became clear and the rest opaque; a sheet keeps it',
    );
  }
  if (durations.some((duration) => duration % 10 || duration < SHORTEST_MS)) {
    warnings.push(`a GIF's frames last ${SHORTEST_MS} ms or more, in steps of 10, so durations were rounded`);
  }
  return warnings;
}

function countRuns(bitmaps: Bitmap[]): number {
  let count = 0;
  for (const { pixels } of bitmaps)
    for (let at = 1; at < pixels.length; at++) if (pixels[at] !== pixels[at - 1]) count++;
  return count;
}

export const gif: Output = {
  isStill: false,
  pixels: (plan) => framePixels(plan) * playOrder(plan.selection).length,
  write(drawn) {
    const { request, sprite, selection, picture, throwIfCancelled } = drawn;
    const { scale = 1 } = request;
    const order = playOrder(selection);
    const pictures = framesIn(selection).map(picture);
    const colors = [...colorsOf(pictures, SPRITE_LIMITS.gifColors)];
    if (colors.length > SPRITE_LIMITS.gifColors) {
      throw tooLarge(`a GIF may be made from ${SPRITE_LIMITS.gifColors} colours; use fewer, or format sheet`);
    }
    if (countRuns(order.map((frame) => pictures[frame - selection.from])) * scale > SPRITE_LIMITS.gifRuns) {
      throw tooLarge(`a GIF's rows may change colour ${SPRITE_LIMITS.gifRuns} times in all; reduce ${toReduce(drawn)}`);
    }
    const runs = pictures.map((bitmap) => {
      throwIfCancelled();
      return runsOf(scaled(bitmap, scale));
    });
    const [width, height] = [pictures[0].width * scale, pictures[0].height * scale];
    const durations = order.map((frame) => sprite.durations[frame]);
    const reel = {
      width,
      height,
      pictures: order.map((frame) => runs[frame - selection.from]),
      durations: durations.map((duration) => Math.max(SHORTEST_MS, duration)),
    };
    return {
      type: 'gif',
      bytes: encodeGif(reel, { flatColors: sprite.palette.values() }),
      width,
      height,
      warnings: warningsFor(colors, durations),
    };
  },
};
