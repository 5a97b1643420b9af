import type { Pose } from '../../catalog/pose/pose.ts';
import { present } from '../../catalog/presentation/present.ts';
import type { PaintedPath } from '../../drawing/picture/picture.ts';
import { markup, svgDocument } from '../../drawing/picture/svg.ts';
import { type Bitmap, createBitmap } from '../../formats/bitmap.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { flatColors } from '../raster/flat-colors.ts';
import type { Still } from '../still/png.ts';

/** Pictures that are ready to rasterize. As text, they are far less for the collector to keep than their scenes. */
export interface Film {
  /** The markup of each. */
  frames: string[];
  /** Every colour that they name, as pixels. */
  flat: number[];
}

export function filmOf({ config, presentation }: Still, poses: readonly Pose[]): Film {
  const { picture } = present(config, presentation, poses);
  const written = new Map<PaintedPath, string>();
  const frames = poses.map((pose) => markup(picture(pose), written));
  return { frames, flat: flatColors({ children: [...written.keys()] }) };
}

/**
 * Each frame's bitmap in turn, so that a long film never holds them all. One that repeats the last is not redrawn.
 * Two bitmaps take turns, so only the previous one stays as it was: the rasterizer's own would otherwise live long
 * enough to wait for a full garbage collection.
 */
export async function* playFilm(
  { frames }: Film,
  size: number,
  platform: Platform,
  progress?: Progress,
): AsyncGenerator<[index: number, bitmap: Bitmap]> {
  const bitmaps = [createBitmap(size, size), createBitmap(size, size)];
  for (const [i, content] of frames.entries()) {
    if (content !== frames[i - 1]) {
      bitmaps.reverse()[0].pixels.set((await platform.rasterize(svgDocument(content, { width: size }))).pixels);
    }
    yield [i, bitmaps[0]];
    progress?.(i + 1, frames.length);
  }
}
