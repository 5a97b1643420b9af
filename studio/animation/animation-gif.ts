import { encodeGif } from '../../formats/gif.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { drawReel, filmOf } from './film.ts';
import { type Animation, durationsOf, loopShots, posesOf } from './timeline.ts';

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
  const { size } = animation;
  const isEmoji = size <= EMOJI.size && shots.length <= EMOJI.frames;
  return encodeGif(await drawReel(film, size, durationsOf(shots), platform, progress), {
    flatColors: film.flat,
    isSmooth: size >= EMOJI.size,
    maxBytes: isEmoji ? EMOJI.bytes : undefined,
  });
}
