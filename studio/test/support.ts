import { encodeGif } from '../../formats/gif.ts';
import { runsOf } from '../../formats/runs.ts';

export function gifOf(bitmaps, options) {
  const [{ width, height }] = bitmaps;
  return encodeGif({ width, height, pictures: bitmaps.map(runsOf), durations: bitmaps.map(() => 50) }, options);
}
