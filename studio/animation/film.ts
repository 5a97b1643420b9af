import type { Pose } from '../../catalog/pose/pose.ts';
import { present } from '../../catalog/presentation/present.ts';
import type { PaintedPath } from '../../drawing/picture/picture.ts';
import { markup, svgDocument } from '../../drawing/picture/svg.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { type Reel, type Runs, runsOf } from '../../formats/runs.ts';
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

/** Each frame as runs, since a long film could not hold their bitmaps. One that comes again is not redrawn. */
export async function drawFilm(
  { frames }: Film,
  size: number,
  platform: Platform,
  progress?: Progress,
): Promise<Runs[]> {
  const drawn = new Map<string, Runs>();
  const pictures: Runs[] = [];
  for (const content of frames) {
    const runs = drawn.get(content) ?? runsOf(await platform.rasterize(svgDocument(content, { width: size })));
    drawn.set(content, runs);
    pictures.push(runs);
    progress?.(pictures.length, frames.length);
  }
  return pictures;
}

/** The film for a format that plays it. `durations` are in milliseconds, one a frame. */
export async function drawReel(
  film: Film,
  size: number,
  durations: readonly number[],
  platform: Platform,
  progress?: Progress,
): Promise<Reel> {
  return { width: size, height: size, pictures: await drawFilm(film, size, platform, progress), durations };
}
