import { encodeGif } from '../../formats/gif.ts';
import { runsOf } from '../../formats/runs.ts';

export function reelOf(bitmaps) {
  const [{ width, height }] = bitmaps;
  return { width, height, pictures: bitmaps.map(runsOf), durations: bitmaps.map(() => 50) };
}

export const gifOf = (bitmaps, options) => encodeGif(reelOf(bitmaps), options);
