import { BLINK } from '../../catalog/actions/index.ts';
import { EXPRESSIONS } from '../../catalog/pose/expressions.ts';
import { encodeGif } from '../../formats/gif.ts';
import type { Platform } from '../../formats/platform.ts';
import type { Still } from '../still/png.ts';
import { drawReel, type Film, filmOf } from './film.ts';

const FRAME_COUNT = 12;
const FRAME_MS = 100;

export function blinkFilm(still: Still): Film {
  const rest = EXPRESSIONS[still.config.expression];
  const poses = Array.from({ length: FRAME_COUNT }, (_, i) => BLINK.pose(i * FRAME_MS, rest));
  return filmOf(still, poses);
}

export async function blinkGif(still: Still, platform: Platform): Promise<Uint8Array<ArrayBuffer>> {
  const film = blinkFilm(still);
  const durations = film.frames.map(() => FRAME_MS);
  return encodeGif(await drawReel(film, still.size, durations, platform), { flatColors: film.flat });
}
