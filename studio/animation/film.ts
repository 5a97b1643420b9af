import type { Pose } from '../../catalog/pose/pose.ts';
import { present } from '../../catalog/presentation/present.ts';
import type { PaintedPath } from '../../drawing/picture/picture.ts';
import { markup, svgDocument } from '../../drawing/picture/svg.ts';
import type { Bitmap } from '../../formats/bitmap.ts';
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
 * Shows each frame's bitmap in turn, so that a long film never holds them all. One that repeats the last is not
 * redrawn. `show` must not keep a bitmap: one that lives long waits for a full garbage collection.
 */
export async function playFilm(
  { frames }: Film,
  size: number,
  platform: Platform,
  show: (bitmap: Bitmap, index: number) => void,
  progress?: Progress,
): Promise<void> {
  for (let i = 0; i < frames.length; ) {
    const content = frames[i];
    const bitmap = await platform.rasterize(svgDocument(content, { width: size }));
    while (frames[i] === content) {
      show(bitmap, i++);
      progress?.(i, frames.length);
    }
  }
}
