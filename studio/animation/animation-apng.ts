import { encodeApng } from '../../formats/apng.ts';
import type { Platform, Progress } from '../../formats/platform.ts';
import { isHeavy } from '../../formats/soft-palette.ts';
import { drawReel, filmOf } from './film.ts';
import { type Animation, durationsOf, loopShots, posesOf } from './timeline.ts';

/** The actions in turn, looping for ever, with true transparency. */
export async function animationApng(
  animation: Animation,
  platform: Platform,
  progress?: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const shots = loopShots(animation);
  const film = filmOf(animation, posesOf(shots));
  const { size } = animation;
  const reel = await drawReel(film, size, durationsOf(shots), platform, progress);
  return encodeApng(reel, platform, isHeavy(shots.length, size) ? film.flat : undefined);
}
