import { GifWriter } from '../../formats/gif.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { filmOf, playFilm } from './film.ts';
import { type Animation, loopShots, posesOf } from './timeline.ts';

/** What chat services take as an emoji. */
export const EMOJI = { size: 128, frames: 50, bytes: 128_000 };

/** The actions in turn, looping for ever. */
export async function animationGif(
  animation: Animation,
  platform: Platform,
  progress?: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const shots = loopShots(animation);
  const film = filmOf(animation, posesOf(shots));
  const isEmoji = animation.size <= EMOJI.size && shots.length <= EMOJI.frames;
  const gif = new GifWriter({
    flatColors: film.flat,
    isSmooth: animation.size >= EMOJI.size,
    maxBytes: isEmoji ? EMOJI.bytes : undefined,
  });
  await playFilm(
    film,
    animation.size,
    platform,
    (bitmap, i) => gif.add({ bitmap, duration: shots[i].duration }),
    progress,
  );
  return gif.finish();
}
